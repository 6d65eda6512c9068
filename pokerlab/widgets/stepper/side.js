// The column beside the table: the rules and the coach, the result, the log and the odds.

class SidePanes {
  constructor(model, send, chances) {
    Object.assign(this, { model, send, chances, logged: [] });
    this.about = make("header");
    this.rules = make("ol", { class: "pl-rules", "aria-label": "Rules", tabindex: 0 });
    this.notes = make("details");
    this.scroller = make("div", { class: "pl-rulebook" }, this.about, this.rules, this.notes);
    this.coach = new CoachCard(model, send);
    this.result = new ResultPane(model, send);
    this.history = make("ol", { class: "pl-history", tabindex: 0, "aria-label": "This deal so far" });
    this.extra = make("div", { class: "pl-bar pl-extra" });
    this.panes = {
      Rules: make("div", { class: "pl-rules-pane" }, this.coach.element, this.scroller),
      Log: this.history,
      Odds: chances.element,
      Result: this.result.element,
    };
    this.tabs = make("div", { class: "pl-panes", role: "group", "aria-label": "Beside the table" },
      Object.keys(this.panes).map((name) => button(name, () => this.open(name))));
    this.element = make("aside", { class: "pl-side" }, this.tabs, Object.values(this.panes), this.extra);
    this.open("Rules");
    // The rule in hand must stay in sight when the coach takes its room, too.
    new ResizeObserver(() => this.lit && keepInSight(this.scroller, this.lit)).observe(this.scroller);
  }

  open(name) {
    if (name === "Odds" && this.pane !== name) this.chances.start();
    this.pane = name;
    for (const [other, pane] of Object.entries(this.panes)) pane.hidden = other !== name;
    for (const tab of this.tabs.children) tab.setAttribute("aria-pressed", tab.textContent === name);
    if (name === "Log") this.showHistory(true);
  }

  showSheet() {
    const { name, summary, facts, rules, notes } = this.model.get("sheet");
    const once = { seen: new Set() };
    this.about.replaceChildren(make("h3", {}, name), make("p", {}, explained(summary)),
      make("p", { class: "pl-faint" }, explained(facts[0].toUpperCase() + facts.slice(1))));
    this.rules.replaceChildren(...rules.map(([text, standing]) =>
      make("li", {}, make("span", {}, explained(text, once), standing && make("small", { class: "pl-faint" }, " throughout")))));
    this.notes.hidden = !notes.length;
    this.notes.replaceChildren(make("summary", {}, "Notes"), make("ul", {}, explainedEach("li", notes)));
    this.scroller.scrollTop = 0;
    this.showRule();
  }

  showButtons() {
    const labels = this.model.get("buttons");
    this.extra.hidden = !labels.length;
    this.extra.replaceChildren(...labels.map((label, at) => button(label, () => this.send("button", at))));
  }

  show(frame) {
    const ended = Boolean(frame.result), tab = this.tabs.lastElementChild;
    // The result comes up by itself, unless the log or the odds are being followed.
    if (ended && !this.ended && this.pane === "Rules") this.open("Result");
    if (!ended && this.pane === "Result") this.open("Rules");
    tab.hidden = !(this.ended = ended);
    this.result.show(frame);
    this.coach.show();
    this.showRule();
    if (this.pane === "Log") this.showHistory();
  }

  showRule() {
    const row = this.rules.children[this.model.get("frame").rule - 1] ?? null;
    if (row === this.lit) return;
    this.lit?.removeAttribute("aria-current");
    this.lit = row;
    row?.setAttribute("aria-current", "step");
    if (row) keepInSight(this.scroller, row);
  }

  /** The log follows the deal, unless someone has scrolled back to read it. */
  showHistory(opening = false) {
    const { history, names } = this.model.get("frame"), list = this.history;
    const differs = this.logged.findIndex((line, at) => line !== history[at]);
    const kept = differs < 0 ? this.logged.length : differs;
    const reading = kept === this.logged.length && list.scrollHeight - list.scrollTop - list.clientHeight > 40;
    while (list.children.length > kept) list.lastElementChild.remove();
    list.append(...history.slice(kept).map((line) => make("li", {}, explained(line, { names }))));
    this.logged = history;
    if (opening || !reading) list.scrollTop = list.scrollHeight;
  }
}
