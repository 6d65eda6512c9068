// The "who wins?" quiz. The answer stays in the kernel until a guess is sent.

const RESIZE_MS = 60;

function render({ model, el }) {
  const top = make("div", { class: "pl-bar" });
  const picture = make("div", { class: "pl-picture" });
  const asking = make("div", { class: "pl-quiz-asking" });
  const verdict = make("div", { class: "pl-quiz-verdict", "aria-live": "polite" });
  const score = make("div", { class: "pl-quiz-score" });
  const lights = make("div", { class: "pl-bar", role: "group", "aria-label": "Show the best hand of" });
  const rules = make("div", { class: "pl-quiz-rules" });
  const error = make("p", { class: "pl-error", role: "alert" });
  const side = make("div", { class: "pl-quiz-side" }, asking, make("div", { class: "pl-quiz-told" }, verdict, lights), rules);
  const root = widgetRoot("pl-quiz", error, make("div", { class: "pl-quiz-panes" }, top, score, picture, side));
  el.append(root);

  let frame = {};
  let picks = []; // for each question: the seats picked, [] for nobody, or null for nothing yet
  const send = (what, value) => model.send({ do: what, value, number: frame.number });

  // The table is drawn to the shape of its holder, whose size does not depend on it.
  let room, resizing;
  const resized = new ResizeObserver(() => {
    const size = [picture.clientWidth, picture.clientHeight];
    clearTimeout(resizing);
    if (size[0] && String(size) !== String(room)) resizing = setTimeout(() => send("room", (room = size)), RESIZE_MS);
  });
  resized.observe(picture);

  function pick(question, seat) {
    const had = picks[question];
    const seats = had?.includes(seat) ? had.filter((x) => x !== seat) : [...(had ?? []), seat];
    picks[question] = seat === null ? (had?.length === 0 ? null : []) : seats.length ? seats : null;
    showAsking();
  }

  picture.addEventListener("click", (event) => {
    const seat = Number(event.target.closest("[data-seat]")?.dataset.seat);
    if (!frame.seats.includes(seat)) return;
    if (frame.answer) send("focus", seat === frame.answer.focus ? null : seat);
    else pick(picks.includes(null) ? picks.indexOf(null) : picks.length - 1, seat);
  });

  function menu(label, key, options, chosen, onchange) {
    const items = options.map(([value, text]) => make("option", { value, selected: value === chosen }, text));
    return make("label", {}, label, make("select", { "data-key": key, onchange: (event) => onchange(event.target.value) }, items));
  }

  function showTop() {
    const names = model.get("games");
    const all = frame.chosen && !names.includes(frame.chosen) ? [frame.chosen, ...names] : names;
    const games = [["", "Any game"], ...all.map((name) => [name, name])];
    const [players, least, most] = frame.players;
    const counts = Array.from({ length: most - least + 1 }, (_, i) => [least + i, least + i]);
    const onchange = (event) => send("four_colour", event.target.checked);
    refill(
      top,
      frame.picker && menu("Game", "game", games, frame.chosen ?? "", (name) => send("game", name || null)),
      menu("Players", "players", counts, players, (count) => send("players", Number(count))),
      make("label", {}, make("input", { type: "checkbox", "data-key": "colours", checked: frame.four_colour, onchange }), "Four colours"),
    );
    const [streak, best] = frame.streak;
    score.replaceChildren(
      make("strong", { class: "pl-quiz-streak", "data-running": streak > 0, title: "Right answers in a row" }, `Streak: ${streak}`), " ",
      make("span", {}, `Best: ${best}`), " ",
      make("span", {}, `Score: ${frame.score[0]} of ${frame.score[1]}`),
    );
  }

  function showAsking() {
    const toggle = (label, key, pressed, onclick) => button(label, onclick, { "data-key": key, "aria-pressed": String(pressed) });
    const main = (label, onclick, ready = true) =>
      button(label, () => ready && onclick(), { class: "pl-primary", "data-key": "main", "aria-disabled": String(!ready) });
    const { answer } = frame;
    lights.parentElement.hidden = !answer;
    if (answer) {
      const light = (seat) => toggle(frame.names[seat] ?? "Winners", `light ${seat}`, seat === answer.focus, () => send("focus", seat));
      refill(lights, make("span", { class: "pl-faint pl-quiz-ask" }, "Show the best hand of"), [null, ...frame.seats].map(light));
      const mark = answer.sides.every((x) => x.right) ? "✓" : "✗";
      return refill(
        asking,
        make("div", { class: "pl-bar" }, make("h3", { "data-mark": mark }, `${mark} ${answer.title}`), main("Next deal", () => send("next"))),
      );
    }
    const questions = frame.asks.map(({ text, nobody }, i) =>
      make(
        "div",
        { class: "pl-bar", role: "group", "aria-label": text },
        make("strong", { class: "pl-quiz-ask" }, explained(text)),
        frame.seats.map((seat) => toggle(frame.names[seat], `${i} ${seat}`, Boolean(picks[i]?.includes(seat)), () => pick(i, seat))),
        nobody && toggle("Nobody", `${i} nobody`, picks[i]?.length === 0, () => pick(i, null)),
      ),
    );
    refill(
      asking,
      !frame.chosen && make("h3", {}, frame.name),
      frame.declared && make("p", {}, explained(frame.declared, { names: frame.names })),
      questions,
      make("div", { class: "pl-bar pl-quiz-go" },
        main("Answer", () => send("answer", picks), !picks.includes(null)), button("Skip", () => send("next"), { "data-key": "skip" }),
        make("small", { class: "pl-faint" }, "If hands tie, pick everyone who shares.")),
    );
  }

  function showVerdict() {
    const sides = frame.answer?.sides ?? [], passage = { names: frame.names, seen: new Set() };
    const figure = ({ title, svg }) => make("figure", {}, drawn(svg), make("figcaption", {}, title));
    const parts = sides.map(({ text, right, said, hands }) =>
      make(
        "div",
        {},
        make("p", {}, make("strong", {}, `${right ? "✓" : "✗"} ${text} `), explained(said, passage)),
        make("div", { class: "pl-quiz-hands" }, (right ? [] : hands).map(figure)),
      ),
    );
    verdict.replaceChildren(...parts, ...(frame.answer ? [make("p", { class: "pl-quiz-why" }, explained(frame.answer.why, passage))] : []));
  }

  /** With the answer, the rules that decided it come first. */
  function showRules() {
    const decided = frame.answer?.decided ?? [], others = frame.rules.filter((rule) => !decided.includes(rule));
    const seen = new Set();
    const list = (title, texts, attributes) => (texts.length ? [make("h4", {}, title), make("ul", attributes, explainedEach("li", texts, { seen }))] : []);
    refill(rules,
      list(`Decided by ${decided.length > 1 ? "these rules" : "this rule"}`, decided, { class: "pl-quiz-decided" }),
      list(decided.length ? "Other rules that count" : `Rules that count in ${frame.name}`, others));
    rules.scrollTop = 0;
  }

  function show() {
    const fresh = model.get("frame").number !== frame.number, answered = !frame.answer && model.get("frame").answer;
    frame = model.get("frame");
    if (fresh) picks = frame.asks.map(() => null);
    showPicture(picture, frame.svg);
    error.textContent = frame.error;
    const used = root.contains(document.activeElement);
    showTop();
    showAsking();
    showVerdict();
    if (!fresh && !answered) return;
    showRules();
    // In one column the answer lies below the table, and the next deal above the answer.
    if (used) (fresh ? picture : side).scrollIntoView({ block: "nearest" });
  }

  follow(model, { frame: show, games: showTop });
  return () => resized.disconnect();
}

export default { render };
