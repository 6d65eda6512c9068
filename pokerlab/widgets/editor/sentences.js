// How each sentence was read, with the ways to mend one that was not.

const STATUSES = {
  rule: ["✓", "Rule"], restates: ["=", "Restates"], remark: ["“", "Remark"], unread: ["✗", "Unread"],
  flagged: ["!", "Not obeyed"], idle: ["!", "Cannot act"], unplayable: ["✗", "Cannot be played"],
};
const NEEDY = ["unread", "unplayable", "flagged", "idle"]; // the gravest first
const LEAST_FOLDED = 3, LONG_SHEET = 12, LONG_TEXT = 40;

class Sentences {
  /** `desk` has the text: it can `ask` Python about it, and `select` a part of it. */
  constructor(model, desk) {
    Object.assign(this, { desk, rows: [], unfolded: new Set(), building: null });
    this.list = make("ol", { class: "pl-sentences", "aria-label": "How each sentence was read" });
    this.menus = new Menus(model, "Use this", (to) => this.mend(this.building, to), button("Cancel", () => this.build(null)));
    this.element = make("section", {}, make("h4", {}, "How it was read"), this.list);
  }

  mend({ text, span }, to) {
    this.desk.ask({ mend: text, at: span[0], to });
    this.build(null);
  }

  build(sentence) {
    this.building = sentence;
    this.menus.element.hidden = true; // until Python has set them from the sentence's words
    this.asked = sentence && ((sentence.status === "rule" && sentence.means) || sentence.text);
    if (sentence) this.desk.ask({ menus: this.asked });
    this.show(this.rows);
  }

  setMenus(guess) {
    if (guess.menus !== this.asked) return;
    this.menus.set(guess.rules);
    this.menus.element.hidden = false;
    this.menus.element.querySelector("select").focus({ preventScroll: true });
    this.menus.element.scrollIntoView({ block: "nearest" });
  }

  show(rows) {
    const { building } = this, away = (row) => Math.abs(row.span[0] - building.span[0]);
    this.building = rows.filter((row) => row.text === building?.text).sort((a, b) => away(a) - away(b))[0] ?? null;
    this.rows = rows;
    this.element.hidden = !rows.length;
    // What needs no second look is folded away: remarks, and rules in the rule language itself.
    const plain = (row) => row.status !== "rule" || row.plain;
    const long = rows.length > (rows.every(plain) ? LONG_SHEET : LONG_TEXT);
    const quiet = (row) => long && plain(row) && !NEEDY.includes(row.status);
    const runs = [];
    rows.forEach((row, at) => (at && quiet(row) && quiet(rows[at - 1]) ? runs.at(-1).push(row) : runs.push([row])));
    refill(this.list, runs.flatMap((run, at) => (run.length < LEAST_FOLDED ? run.map((row) => this.item(row)) : this.folded(run, at))));
  }

  folded(run, at) {
    const inside = make("ol"), fill = () => inside.children.length || inside.append(...run.map((row) => this.item(row)));
    const counts = [["rule", "rule"], ["restates", "restatement"], ["remark", "remark"]]
      .map(([status, noun]) => [run.filter((row) => row.status === status).length, noun]).filter(([count]) => count);
    const fold = make("details", { open: this.unfolded.has(at), ontoggle: () => (fold.open ? (this.unfolded.add(at), fill()) : this.unfolded.delete(at)) },
      make("summary", { "data-key": `fold ${at}` }, counts.map(([count, noun]) => counted(count, noun) + (noun === "rule" ? " read as written" : "")).join(", ")), inside);
    if (fold.open) fill();
    return make("li", { class: "pl-fold" }, fold);
  }

  item(row) {
    const { text, status, means, why, span, suggestions = [] } = row, [sign, name] = STATUSES[status];
    const key = (what) => ({ "data-key": `${what} ${span[0]}` }), open = row === this.building, needy = NEEDY.includes(status);
    const menus = (label, style) => button(label, () => this.build(open ? null : row), { ...key("menus"), class: style, "aria-expanded": String(open) });
    // A tap on a poker word asks what it means, and must not bring up the keyboard.
    const find = (event) => (event.target.matches(".pl-term") && matchMedia("(hover: none)").matches) || this.desk.select(span);
    return make("li", { class: "pl-sentence", "data-status": status },
      make("span", { class: "pl-sign", "aria-hidden": "true" }, sign),
      make("div", {},
        make("p", {}, make("small", { class: "pl-tag" }, row.title ? "Title" : name), !needy && !row.title && menus("Change", "pl-reword"),
          make("span", { class: "pl-typed", title: "Find it in the text", onclick: find }, status === "rule" && !means ? explained(text) : text)),
        means && !["unread", "flagged"].includes(status) ? make("p", { class: "pl-means" }, explained(means)) : null,
        why && needy ? make("p", { class: "pl-because" }, why) : null,
        suggestions.length > 0 && make("div", { class: "pl-suggestions" }, make("span", { class: "pl-faint" }, "Reword it as"),
          suggestions.map((words) => button(words, () => this.mend(row, words), { class: "pl-suggestion" }))),
        (needy || open) && make("div", { class: "pl-bar" },
          status === "flagged" && button("Make it a rule", () => this.mend(row, text), { title: "Add it to the end of the rules" }),
          needy && menus("Build it from menus"),
          status !== "remark" && button("Set aside", () => this.mend(row, null), { ...key("aside"), title: "Keep it as a remark, which changes nothing" })),
        open && this.menus.element));
  }
}

function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
