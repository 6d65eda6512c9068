// The "who wins?" quiz. The answer stays in the kernel until a guess is sent.

function render({ model, el }) {
  const top = make("div", { class: "pl-bar" });
  const picture = make("div", { class: "pl-picture" });
  const asking = make("div", { class: "pl-quiz-asking" });
  const verdict = make("div", { class: "pl-quiz-verdict", "aria-live": "polite" });
  const rules = make("div", { class: "pl-quiz-rules" });
  const error = make("p", { class: "pl-error", role: "alert" });
  const side = make("div", { class: "pl-quiz-side" }, asking, rules);
  const root = widgetRoot("pl-quiz", top, error, make("div", { class: "pl-quiz-panes" }, picture, side), verdict);
  el.append(root);

  let frame = {};
  let picks = []; // for each question: the seats picked, [] for nobody, or null for nothing yet
  const send = (what, value) => model.send({ do: what, value, number: frame.number });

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
      make("strong", { class: "pl-quiz-score" }, `Score: ${frame.score[0]} of ${frame.score[1]}`),
    );
  }

  function showAsking() {
    const toggle = (label, key, pressed, onclick) => button(label, onclick, { "data-key": key, "aria-pressed": String(pressed) });
    const main = (label, onclick, ready = true) =>
      button(label, () => ready && onclick(), { class: "pl-primary", "data-key": "main", "aria-disabled": String(!ready) });
    const { answer } = frame;
    if (answer) {
      const lights = [null, ...frame.seats].map((seat) =>
        toggle(seat === null ? "Winners" : `Seat ${seat}`, `light ${seat}`, seat === answer.focus, () => send("focus", seat)),
      );
      const mark = answer.sides.every((x) => x.right) ? "✓" : "✗";
      return refill(
        asking,
        make("div", { class: "pl-bar" }, make("h3", { "data-mark": mark }, `${mark} ${answer.title}`), main("Next deal", () => send("next"))),
        make("div", { class: "pl-bar", role: "group", "aria-label": "Show the best hand of" }, make("span", { class: "pl-faint pl-quiz-ask" }, "Show the best hand of"), lights),
      );
    }
    const questions = frame.asks.map(({ text, nobody }, i) =>
      make(
        "div",
        { class: "pl-bar", role: "group", "aria-label": text },
        make("strong", { class: "pl-quiz-ask" }, text),
        frame.seats.map((seat) => toggle(`Seat ${seat}`, `${i} ${seat}`, Boolean(picks[i]?.includes(seat)), () => pick(i, seat))),
        nobody && toggle("Nobody", `${i} nobody`, picks[i]?.length === 0, () => pick(i, null)),
      ),
    );
    refill(
      asking,
      make("h3", {}, frame.name),
      frame.declared && make("p", {}, frame.declared),
      questions,
      make("p", { class: "pl-faint" }, "If hands tie, pick every seat that shares."),
      make("div", { class: "pl-bar" }, main("Answer", () => send("answer", picks), !picks.includes(null)), button("Skip", () => send("next"), { "data-key": "skip" })),
    );
  }

  function showVerdict() {
    const sides = frame.answer?.sides ?? [];
    const figure = ({ title, svg }) => make("figure", {}, drawn(svg), make("figcaption", {}, title));
    const parts = sides.map(({ text, right, said, hands }) =>
      make(
        "div",
        {},
        make("p", {}, make("strong", {}, `${right ? "✓" : "✗"} ${text} `), said),
        make("div", { class: "pl-quiz-hands" }, (right ? [] : hands).map(figure)),
      ),
    );
    verdict.replaceChildren(...parts, ...(frame.answer ? [make("p", { class: "pl-panel" }, frame.answer.why)] : []));
  }

  function show() {
    const fresh = model.get("frame").number !== frame.number;
    frame = model.get("frame");
    if (fresh) picks = frame.asks.map(() => null);
    showPicture(picture, frame.svg);
    error.textContent = frame.error;
    const title = frame.answer ? `Rules that count in ${frame.name}` : "Rules that count";
    rules.replaceChildren(make("h4", {}, title), make("ul", {}, frame.rules.map((text) => make("li", {}, text))));
    showTop();
    showAsking();
    showVerdict();
  }

  follow(model, { frame: show, games: showTop });
}

export default { render };
