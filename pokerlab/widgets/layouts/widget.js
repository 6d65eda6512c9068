// The layout of one game, or the atlas. Lighting is done here, so it never waits for the kernel.

const FEW_GAMES = 5;
const figure = (number) => number.toLocaleString("en");

function choose(n, k) {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return Math.round(ways);
}

/** The choice of `count` places that stands at `index` in dictionary order. */
function nthChoice(places, count, index) {
  if (!count) return [];
  const withFirst = choose(places.length - 1, count - 1);
  return index < withFirst
    ? [places[0], ...nthChoice(places.slice(1), count - 1, index)]
    : nthChoice(places.slice(1), count, index - withFirst);
}

/** A group's hand at `index`, and the term of its sum that counts that hand. */
function nthHand(group, index) {
  for (const term of group.terms) {
    const sizes = term.takes.map(([places, count]) => choose(places.length, count));
    const hands = sizes.reduce((a, b) => a * b, 1);
    if (index >= hands) {
      index -= hands;
      continue;
    }
    const places = [];
    for (let i = sizes.length - 1; i >= 0; i--) {
      places.unshift(...nthChoice(...term.takes[i], index % sizes[i]));
      index = Math.floor(index / sizes[i]);
    }
    return { term, places };
  }
}

function inWords(places) {
  const zones = { own: "your cards", common: "commons" };
  const numbers = (zone) => places.filter((x) => x.startsWith(zone)).map((x) => Number(x.split(":")[1]) + 1);
  return Object.entries(zones)
    .filter(([zone]) => numbers(zone).length)
    .map(([zone, title]) => `${title} ${numbers(zone).join(", ")}`)
    .join("; ");
}

/** A line of working. If it must break, it does so before the first equals sign. */
function sum(text) {
  const [words, ...figures] = text.split(" = ");
  return make("p", { class: "pl-layout-sum" }, make("span", {}, words), " ", figures.length > 0 && make("span", {}, `= ${figures.join(" = ")}`));
}

function downloads(model, root, title, want, kinds) {
  // The group goes along, since a busy kernel hears of a changed trait after a later message.
  const ask = (kind) => model.send({ want, kind, group: model.get("group"), asker: root.dataset.view });
  const buttons = kinds.map((kind) =>
    button(kind.toUpperCase(), () => ask(kind), {
      "aria-label": `Download the ${title.toLowerCase()} as ${kind.toUpperCase()}`,
    }),
  );
  return make("span", { class: "pl-bar" }, make("span", { class: "pl-faint" }, `${title} ↓`), buttons);
}

/** Build one game's view in `root`. Returns what to call when the chosen group changes. */
function showDiagram(model, root, shown) {
  const { groups } = shown;
  const several = groups.length > 1;
  let chosen = model.get("group");
  const picture = drawn(shown.svg, { class: "pl-layout-picture" });
  const cards = [...picture.querySelectorAll("[data-place]")];
  const detail = make("div", { class: "pl-layout-detail", "aria-live": "polite" });
  const slider = make("input", { type: "range", min: 0, value: 0, oninput: () => (chosen == null ? select(0, slider.value) : paint()) });

  const select = (index, hand = 0) => {
    chosen = index;
    slider.value = hand;
    paint();
    model.set("group", index);
    model.save_changes();
  };
  const step = (by) => select(chosen == null ? (by > 0 ? 0 : groups.length - 1) : (chosen + by + groups.length) % groups.length);

  const rows = groups.map((group, index) =>
    make(
      "button",
      {
        type: "button",
        onclick: () => select(chosen === index ? null : index),
        onmouseenter: () => paint(index),
        onmouseleave: () => paint(),
        onkeydown: (event) => {
          const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
          if (!by) return;
          event.preventDefault();
          select((index + by + groups.length) % groups.length);
          rows[chosen].focus();
        },
      },
      make("span", {}, group.label),
      make("span", {}, `${figure(group.hands)} hand${group.hands === 1 ? "" : "s"}`),
      several && make("span", {}, `${figure(group.new)} new`),
    ),
  );

  function paint(pointed = chosen) {
    slider.max = groups[chosen ?? 0].hands;
    const number = pointed === chosen ? Number(slider.value) : 0;
    const group = groups[pointed];
    const hand = number ? nthHand(group, number - 1) : null;
    const lit = hand?.places ?? group?.places;
    for (const card of cards) card.dataset.lit = lit ? lit.includes(card.dataset.place) : "";
    rows.forEach((row, index) => {
      row.setAttribute("aria-pressed", index === chosen);
      row.classList.toggle("pl-pointed", index === pointed);
    });
    const title = hand ? `Hand ${figure(number)} of ${figure(group.hands)}: ${inWords(hand.places)}` : group?.name;
    slider.setAttribute("aria-valuetext", hand ? title : "the whole group");
    const terms = hand ? [hand.term] : several && group ? group.terms : [];
    detail.replaceChildren(
      group ? make("strong", {}, title) : make("span", { class: "pl-faint" }, "Pick a group or a common card, or step through the hands."),
      ...terms.map((term) => sum(term.text)),
    );
  }

  for (const card of cards.filter((card) => card.dataset.place.startsWith("common"))) {
    const { place } = card.dataset;
    const holding = [...groups.keys()].filter((index) => groups[index].places.includes(place));
    if (!holding.length) continue;
    // Of several groups, the one with this card nearest its middle comes first.
    const offCentre = (index) => {
      const commons = groups[index].places.filter((x) => x.startsWith("common"));
      return Math.abs(commons.indexOf(place) - (commons.length - 1) / 2);
    };
    holding.sort((a, b) => offCentre(a) - offCentre(b));
    card.classList.add("pl-layout-live");
    card.addEventListener("mouseenter", () => paint(holding.includes(chosen) ? chosen : holding[0]));
    card.addEventListener("mouseleave", () => paint());
    card.addEventListener("click", () => select(holding[(holding.indexOf(chosen) + 1) % holding.length]));
  }

  const page = make("article", { class: "pl-layout-card", "aria-label": "Rule card", "data-terms": true, hidden: true });
  let card;
  const opener = button(
    "Show the rule card",
    () => {
      page.hidden = !page.hidden;
      opener.textContent = `${page.hidden ? "Show" : "Hide"} the rule card`;
      opener.setAttribute("aria-expanded", !page.hidden);
      if (!model.get("card").name) model.send({ want: "card" });
    },
    { "aria-expanded": "false" },
  );
  const seen = new Set();
  const lines = (texts, attributes) => texts.filter(Boolean).map((text) => make("p", attributes, explained(text, { seen })));
  const counting = make(
    "div",
    { class: "pl-layout-count" },
    lines(shown.limits, {}),
    shown.sums.length > 0 && make("div", { class: "pl-layout-sums" }, shown.sums.map(sum)),
    lines(shown.caveats, { class: "pl-layout-caveat" }),
    make("h4", {}, several ? `${groups.length} legal groups, by position` : "One legal group"),
    make("div", { class: "pl-layout-groups", role: "group", "aria-label": "Legal groups" }, rows),
    lines([shown.overlap], { class: "pl-faint" }),
  );
  const lone = !several && groups[0].hands === 1; // nothing to step through
  const stepping = make(
    "div",
    { class: "pl-bar" },
    several && button("‹ Group", () => step(-1), { "aria-label": "Previous group", "data-repeats": true }),
    several && button("Group ›", () => step(1), { "aria-label": "Next group", "data-repeats": true }),
    make("label", { class: "pl-layout-slider" }, "Hand by hand", slider),
  );
  root.replaceChildren(
    root.querySelector(".pl-asleep"),
    make("div", { class: "pl-bar pl-layout-files" }, make("h3", { tabindex: -1 }, `${shown.name}: ${shown.headline}`), opener),
    page,
    make("div", { class: "pl-layout-panes" }, make("div", { class: "pl-layout-side" }, picture, lone ? [] : [stepping, detail]), counting),
    make(
      "div",
      { class: "pl-bar pl-layout-files" },
      downloads(model, root, "Diagram", "diagram", ["svg", "png"]),
      downloads(model, root, "Rule card", "card", ["pdf", "svg", "png"]),
    ),
  );
  root.dataset.game = shown.name;
  paint();
  return () => {
    if (card !== model.get("card")) {
      card = model.get("card");
      page.replaceChildren(...(card.name ? ruleCard(card) : []));
    }
    if (chosen === model.get("group")) return;
    chosen = model.get("group") < groups.length ? model.get("group") : null;
    slider.value = 0;
    paint();
  };
}

function showAtlas(model, root, { title, shapes }) {
  const link = (game) => button(game, () => model.send({ want: "game", game, asker: root.dataset.view }));
  const tile = ({ name, svg, games }) => {
    const rest = games.length > FEW_GAMES + 1 ? games.slice(FEW_GAMES) : [];
    return make(
      "section",
      { "aria-label": name },
      drawn(svg),
      make("strong", {}, name),
      make("div", {}, games.slice(0, games.length - rest.length).map(link)),
      rest.length > 0 && make("details", {}, make("summary", {}, `${rest.length} more`), rest.map(link)),
    );
  };
  const key = "Commons are blue. Table cards, which no player uses, are red with a stroke. Choose a game to open it.";
  root.replaceChildren(
    root.querySelector(".pl-asleep"),
    make("div", { class: "pl-bar pl-layout-files" }, make("h3", {}, title), downloads(model, root, "Atlas", "atlas", ["svg", "png"])),
    make("p", { class: "pl-faint" }, explained(key)),
    make("div", { class: "pl-atlas-tiles" }, shapes.map(tile)),
  );
  return () => {};
}

/** Bring a game's diagram into view below the atlas, as soon as it has been drawn. */
function reveal(box, game) {
  const watcher = new MutationObserver(look);
  function look() {
    const diagram = [...box.querySelectorAll(".pl-layout")].find((x) => x.dataset.game === game);
    if (!diagram) return;
    watcher.disconnect();
    diagram.querySelector("h3").focus({ preventScroll: true });
    requestAnimationFrame(() => diagram.scrollIntoView({ block: "start" }));
  }
  watcher.observe(box, { childList: true, subtree: true });
  look();
}

function render({ model, el }) {
  const isAtlas = "shapes" in model.get("shown");
  const root = widgetRoot(isAtlas ? "pl-atlas" : "pl-layout");
  root.dataset.view = Math.random();
  let update;
  el.append(root);
  follow(model, {
    shown: () => (update = (isAtlas ? showAtlas : showDiagram)(model, root, model.get("shown"))),
    group: () => update(),
    card: () => update(),
  });
  model.on("msg:custom", (message, buffers) => {
    // A widget shown twice hears this twice, and only the view that asked should act.
    if (message.asker !== root.dataset.view) return;
    if (message.show) reveal(el.parentElement, message.show);
    else download(fileName(message.name, message.kind), buffers[0], message.type);
  });
}

export default { render };
