// The rule card as it is read on a screen. The downloads are the printed page.

function ruleCard({ name, seats, summary, aliases, rules, hands }) {
  // Each kind of hand is a passage of its own, so that none goes unmarked.
  const column = (items, apart) => {
    const holder = make("div");
    let seen;
    for (const { text, label, heading } of items) {
      if (heading) {
        seen = apart ? undefined : new Set();
        holder.append(make("h4", {}, text));
      } else if (label) {
        const tag = label === "•" ? "ul" : "ol";
        if (holder.lastChild?.localName !== tag) holder.append(make(tag));
        holder.lastChild.append(make("li", {}, explained(text, { seen })));
      } else holder.append(make("p", {}, explained(text, { seen })));
    }
    return holder;
  };
  return [
    make("header", {},
      make("p", {}, make("strong", {}, name), " ", make("span", { class: "pl-faint" }, seats)),
      summary ? make("p", {}, explained(summary)) : null,
      aliases.length > 0 && make("p", { class: "pl-faint" }, `Also known as ${aliases.join("; ")}.`)),
    column(rules, false),
    column(hands, true),
  ];
}
