// What if. Python sends a frame at once for each change, and its answer when that is known.

class Board {
  constructor(model) {
    this.model = model;
    const send = (this.send = (what, value = null) => model.send({ do: what, value }));
    const id = `pl-ideas-${Math.random().toString(36).slice(2)}`;
    const reseat = () => send("players", Number(this.seats.value));
    this.seats = make("input", { type: "number", style: "width: 3.8em", onchange: reseat, onkeydown: ({ key }) => key === "Enter" && (this.seats.blur(), this.seats.focus()) });
    this.undo = button("Undo", () => send("undo"), { "data-repeats": true });
    this.keep = button("Keep to compare", () => send("keep"), { class: "pl-primary" });
    this.copy = button("Copy as code", () => send("code"));
    this.ideas = make("datalist", { id });
    this.rule = make("input", {
      type: "text", list: id, "aria-label": "House rule", placeholder: "A house rule: Deuces are wild · Three hole cards instead of two",
      title: "Add, change or remove a rule", autocomplete: "off",
      onfocus: () => send("ideas"), onkeydown: (event) => event.key === "Enter" && this.addRule(this.rule.value),
    });
    this.colours = make("input", { type: "checkbox", "data-key": "colours", onchange: () => send("four_colour", this.colours.checked) });
    this.colouring = make("label", { class: "pl-colours" }, this.colours, "Four-colour deck");
    this.rules = make("div", { class: "pl-bar pl-house" });
    this.sheet = make("div");
    this.changes = make("div", { class: "pl-changes" });
    this.error = make("div", { class: "pl-error", role: "alert" });
    this.origin = make("div", { class: "pl-origin" });
    this.code = make("div", { class: "pl-panel pl-code", hidden: true });
    this.title = make("h3");
    this.table = make("div", { class: "pl-picture" });
    this.dead = make("div", { class: "pl-bar pl-dead" });
    this.status = make("p", { class: "pl-status", role: "status" });
    this.equity = make("div", { class: "pl-follows" });
    this.kept = make("section", { class: "pl-kept", "aria-label": "Kept scenario" });
    this.hands = make("section", { class: "pl-follows pl-chances" });
    this.outs = make("section", { class: "pl-follows pl-outs" });
    this.assumed = make("section", { class: "pl-follows" });
    this.ranges = new RangeBoxes(send);
    this.questions = new QuestionBox(model, send);
    this.dialog = new DeckDialog(model, send, (seat) => this.ranges.focus(seat));
    onSlot(this.table, (slot) => this.dialog.open(slot, () => this.table.querySelector(`[data-slot="${slot}"]`)));
    this.tools = make("div", { class: "pl-bar pl-tools" },
      make("div", { class: "pl-bar pl-ruling" }, this.rule, this.ideas, button("Apply rule", () => this.addRule(this.rule.value))),
      button("Ask a question", () => this.questions.focus()), this.copy, this.keep);
    this.top = make("div", { class: "pl-bar pl-top" }, make("label", {}, "Seats", this.seats),
      button("Random cards", () => send("random")), button("Clear", () => send("clear")), this.undo, this.tools);
    this.root = widgetRoot("pl-what-if", this.top, this.error, this.code,
      make("div", { class: "pl-scenes" }, this.kept,
        make("section", { class: "pl-scene", "aria-label": "This scenario" },
          make("div", {}, make("header", { class: "pl-bar" }, this.title, this.rules), this.table, this.dead),
          make("div", {}, make("h4", {}, "Equity: share of the pot"), this.equity, this.status, this.changes, this.origin, this.ranges.element,
            make("details", { class: "pl-sheet", open: true }, make("summary", {}, make("h4", {}, "Rules")), this.sheet)))),
      this.questions.element, make("div", { class: "pl-figures" }, this.hands, this.outs), this.assumed, this.dialog.element);
    this.root.addEventListener("pointerdown", ({ target }) => this.dialog.element.contains(target) || (this.dialog.element.hidden = true));
    this.root.addEventListener("pl-view", () => this.measure());
  }

  /** Tell Python the table's room, which the style sheet sets. */
  measure() {
    if (this.root.clientWidth) this.placeTools();
    const room = [this.table.clientWidth, this.table.clientHeight].map((length) => 10 * Math.floor(length / 10));
    if (!room[0] || String(room) === String(this.model.get("room"))) return;
    this.model.set("room", room);
    this.model.save_changes();
  }

  // On a phone the table and its equities come first, and the other tools after them.
  placeTools() {
    const below = this.root.clientWidth < 520, { top, tools, error, code } = this;
    if (below === (tools.parentElement !== top)) return;
    if (below) this.status.after(error, tools, code);
    else top.append(tools), top.after(error, code);
  }

  addRule(text) {
    this.adding = true;
    this.send("rule", text);
  }

  showFrame() {
    const frame = this.model.get("frame"), { send } = this;
    this.title.textContent = frame.name;
    this.root.style.setProperty("--seats", frame.players);
    this.root.toggleAttribute("data-crowded", frame.players > 5);
    [this.seats.min, this.seats.max] = frame.seats;
    if (frame.error || document.activeElement !== this.seats) this.seats.value = frame.players;
    this.undo.ariaDisabled = !frame.undo;
    this.colours.checked = frame.four_colour;
    if (this.adding && !frame.error) this.rule.value = "";
    this.adding = false;
    refill(this.error, frame.error, frame.fixes?.length > 0 && make("div", { class: "pl-bar pl-fixes" }, "Did you mean:",
      frame.fixes.map((fix) => button(fix, () => this.addRule(fix)))));
    refill(this.rules, frame.rules.map((rule) =>
      button(`${rule} ✕`, () => send("unrule", rule), { "aria-label": `Take back the house rule: ${rule}` })));
    this.showSheet(frame);
    this.ranges.show(frame);
    this.placeRanges();
    showPicture(this.table, frame.table);
    const art = (card) => this.model.get("deck").find((entry) => entry.card === card);
    const opener = () => this.dead.querySelector("button");
    refill(this.dead,
      button("Dead cards…", () => this.dialog.open(null, opener), { "data-key": "dead" }),
      frame.dead.map((card) => art(card) && drawn(art(card).svg, {}, "span")),
      !frame.dead.length && make("span", { class: "pl-faint" }, `${TOUCH ? "Tap" : "Click"} a card to change it.`), this.colouring);
    const seen = frame.seat === null ? `with all ${frame.real ? "its recorded " : ""}cards known` : `as ${who(frame, frame.seat)} ${isYou(frame, frame.seat) ? "see" : "sees"} it`;
    refill(this.origin, frame.lost && make("p", {}, frame.lost), frame.simplified.length > 0 && [
      make("b", {}, frame.own ? `These are the deal's own odds, ${seen}. Any change simplifies it:` : "Simplified from the deal:"),
      sentences(frame.simplified)]);
    if (frame.stamp !== this.stamp) this.code.hidden = true;
    this.stamp = frame.stamp;
    this.dialog.show();
    this.showAnswer();
  }

  // Beside the table there is room for a few seats' ranges. More go under it.
  placeRanges() {
    const { element } = this.ranges, under = this.model.get("frame").players > 3 && !this.model.get("kept").table;
    if (under !== element.parentElement.matches(".pl-scene")) under ? element.closest(".pl-scene").append(element) : this.origin.after(element);
  }

  showSheet({ sheet, changes, assumed, names }) {
    const shown = JSON.stringify([sheet, changes, assumed]);
    if (shown === this.listed) return; // a change of card leaves the list scrolled as it was
    this.listed = shown;
    const seen = new Set();
    const list = make("ol", { tabindex: 0, "aria-label": "The game's rules" }, sheet.map(({ number, text, kind }) =>
      make("li", { "data-kind": kind || null }, make("span", {}, number ? `${number}.` : ""),
        make("span", {}, number ? make("span", {}, explained(text, { names, seen })) : make("del", {}, text), kind ? make("small", {}, kind) : null))));
    refill(this.sheet, list);
    refill(this.changes, changes.length > 0 && [make("h4", {}, "What the house rules changed"),
      make("ul", {}, [...changes, ...assumed].map((change) => make("li", {}, change)))]);
    list.scrollTop = (list.querySelector("[data-kind]")?.offsetTop ?? 0) - 44;
  }

  showKept() {
    const kept = this.model.get("kept");
    this.root.toggleAttribute("data-compared", Boolean(kept.table));
    this.placeRanges();
    this.keep.textContent = kept.table ? "Keep this instead" : "Keep to compare";
    refill(this.kept, kept.table && [
      make("div", {},
        make("header", { class: "pl-bar" }, make("h3", {}, `Kept: ${kept.name}`), make("span", {}, kept.rules.join(" "))),
        drawn(kept.table, { class: "pl-picture" }),
        make("div", { class: "pl-bar pl-dead" }, button("Go back to this", () => this.send("restore")), button("Forget it", () => this.send("forget")),
          kept.dead.length > 0 && `Dead: ${kept.dead.join(" ")}`)),
      make("div", {}, make("h4", {}, "Equity when kept"), bars(kept.equity), make("p", { class: "pl-status" }, method(kept.equity)),
        Object.entries(kept.ranges).map(([seat, range]) => make("p", {}, make("b", {}, `${who(kept, seat, "Seat")}: `), `${range.text} `,
          make("span", { class: "pl-faint" }, `(${combinations(range)})`))))]);
    this.showAnswer();
  }

  // Until an answer arrives the last one stays, greyed, so that the page does not jump.
  showAnswer() {
    const frame = this.model.get("frame"), kept = this.model.get("kept"), sent = this.model.get("answer");
    const { equity, hands, outs, rough, error, notice } = sent.stamp === frame.stamp ? sent : {};
    this.root.dataset.stamp = frame.stamp;
    this.root.dataset.state = error ? "failed" : outs ? "done" : equity && !rough ? "odds" : "working";
    this.keep.ariaDisabled = !equity || rough;
    this.status.textContent = error || notice || (!equity ? "Working it out…" : rough ? `${equity.method} Refining…` : method(equity));
    this.status.classList.toggle("pl-error", Boolean(error));
    for (const [part, ready] of [[this.equity, equity], [this.hands, hands], [this.assumed, equity], [this.outs, outs]]) {
      part.ariaBusy = !ready && !error;
      part.inert = !ready && !(part === this.outs && outs === null); // another seat's are on their way
      if (error && !ready) part.replaceChildren();
    }
    if (!equity) return;
    const changed = kept.table && kept.stamp !== frame.stamp;
    refill(this.equity, bars(equity, { before: changed ? kept.equity : null, folded: frame.folded }),
      kept.table && !changed && make("p", { class: "pl-origin" }, "Now change a card, the seats or the rules to see the difference."));
    refill(this.assumed, make("h4", {}, "What this assumes"),
      make("ul", { class: "pl-assumed" }, explainedEach("li", [...equity.assumptions, equity.meaning], { names: frame.names })));
    this.showHands(hands, changed ? kept.hands : null, frame.folded);
    if (outs) this.showOuts(outs, frame);
  }

  showHands({ sides, seats, margin: error }, before, folded) {
    seats = seats.filter((seat) => !folded.includes(seat));
    const table = ([side, rows]) => {
      const old = before?.sides[side] && Object.fromEntries(before.sides[side]);
      const lost = (before?.sides[side] ?? []).filter(([name]) => !rows.some(([now]) => now === name)).map(([name]) => [name, {}]);
      const cell = (name, seat, chance = 0) => make("td", { style: `--share: ${Math.min(80 * chance, 50)}%` }, chance ? percent(chance) : "–",
        old && before.seats.includes(seat) && make("small", {}, signed(chance - (old[name]?.[seat] ?? 0))));
      return make("table", {},
        make("tr", {}, make("th", { scope: "col" }, Object.keys(sides).length > 1 ? `For ${side}` : "Hand"), seats.map((seat) => make("th", { scope: "col" }, who(this.model.get("frame"), seat, "Seat")))),
        [...rows, ...lost].map(([name, chances]) => make("tr", {}, make("th", { scope: "row" }, name), seats.map((seat) => cell(name, seat, chances[seat])))));
    };
    refill(this.hands, make("h4", {}, "Chance of each final hand"),
      make("div", { class: "pl-scroll", tabindex: 0 }, Object.entries(sides).map(table)),
      make("p", { class: "pl-faint" }, error ? `Each is within ${margin(error)} points (95%).` : "",
        before && ` Small figures are the change from the kept scenario${error + before.margin ? `, within ${margin(error + before.margin)}` : ""}.`));
  }

  showOuts(outs, frame) {
    if (outs.none) return refill(this.outs, make("h4", {}, "Outs"), make("p", { class: "pl-faint" }, outs.none));
    const { seat } = outs, mine = outs.seats[seat], widest = Math.max(...Object.values(mine.margins));
    const chooser = make("select", { "aria-label": "Whose outs", "data-key": "whose", onchange: () => this.send("outs", Number(chooser.value)) },
      outs.choices.map((other) => make("option", { value: other, selected: other === seat }, who(frame, other, "Seat"))));
    const told = make("p", { class: "pl-faint pl-told" });
    const usual = `Each card shows ${whose(frame, seat)} equity after it, in %: ${outs.method}${widest ? `, each within ${margin(widest)}, so a close call may fall either way` : ""}.`;
    const cell = ({ card, name, svg }) => {
      const after = mine.equity[card], out = mine.outs.includes(card), hand = mine.hands[card];
      const missing = widest && ![...Object.values(frame.cards), ...frame.dead].includes(card) ? "did not come up" : "cannot come";
      const words = after === undefined ? `${name}: ${missing}` : `${name}: ${hand ? `${hand}, ` : ""}equity ${estimate(after, mine.margins[card])}${out ? ", an out" : ""}`;
      const tell = () => (told.textContent = `${words[0].toUpperCase()}${words.slice(1)}.`);
      return button([drawn(svg, { "aria-hidden": "true" }, "span"), make("small", {}, after === undefined ? "" : percent(after, 0).slice(0, -1))],
        () => after !== undefined && outs.slot && this.outs.ariaBusy !== "true" && this.send("card", [outs.slot, card]),
        { "aria-label": words, "aria-disabled": after === undefined && "true", "data-out": out, onpointerenter: tell, onfocus: tell });
    };
    const count = mine.outs.length;
    told.textContent = usual;
    refill(this.outs, make("h4", {}, `Outs: ${outs.place}`),
      make("p", {}, chooser, ` ${isYou(frame, seat) ? "are" : "is"} the favourite after `, widest && count ? "about " : "", make("b", {}, `${count} of ${Object.keys(mine.equity).length} cards`), count ? ` (ringed, ${estimate(...mine.chance)}).` : "."),
      cardGrid(this.model.get("deck"), cell, { "aria-label": "Each card that could come", onpointerleave: () => (told.textContent = usual) }), told);
  }

  async showCode(code) {
    const text = make("textarea", { readonly: true, rows: Math.min(code.split("\n").length, 16), "aria-label": "Python for this scenario", spellcheck: "false" }, code);
    const said = make("span", { role: "status" });
    refill(this.code, make("div", { class: "pl-bar" }, said, make("span", { class: "pl-gap" }),
      button("Close", () => ((this.code.hidden = true), this.copy.focus()))), text);
    this.code.hidden = false;
    said.textContent = await copy(text, "these odds");
  }
}

/** Copy a text box's program, or else select it. Returns what to tell the user. */
async function copy(text, gives) {
  const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
  if (!copied) text.focus(), text.select();
  return copied ? `Copied. Paste it into a notebook to get ${gives}.` : "Press Ctrl+C to copy this, and paste it into a notebook.";
}

export default {
  render({ model, el }) {
    const board = new Board(model);
    el.append(board.root);
    follow(model, {
      frame: () => board.showFrame(), kept: () => board.showKept(), answer: () => board.showAnswer(),
      reply: () => board.questions.show(), examples: () => board.questions.showExamples(),
      ideas: () => board.ideas.replaceChildren(...model.get("ideas").map((value) => make("option", { value }))),
    });
    model.on("msg:custom", ({ code }) => board.showCode(code));
    board.send("shown");
  },
};
