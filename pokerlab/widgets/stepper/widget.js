// The stepper's screen. It shows the frames that Python sends, and sends back what was pressed.

const KEYS = { ArrowRight: "next", ArrowLeft: "back", ArrowDown: "rule", End: "end", p: "play" };
const STEPS = ["next", "back", "rule"]; // the moves that may be made in a quick run

class Screen {
  constructor(model) {
    this.model = model;
    const send = (this.send = (what, value = null, more = {}) => {
      this.saving ||= what === "save";
      model.send({ do: what, value, ...more });
    });
    // These are never `disabled`: that would drop the keyboard, and keys typed ahead of a frame.
    const move = (label, what, key, attributes) =>
      button(label, () => this.move(what), { title: `Key: ${key}`, "data-repeats": STEPS.includes(what), ...attributes });
    this.moves = {
      back: move("Back", "back", "←"),
      next: move("Next card", "next", "→", { class: "pl-primary" }),
      rule: move("Next rule", "rule", "↓"),
      end: move("To the end", "end", "End"),
      play: move("Play", "play", "P", { class: "pl-play" }),
    };
    this.timeline = make("input", { type: "range", min: 0, step: 1, "aria-label": "Timeline", oninput: () => this.scrub() });
    this.error = make("p", { class: "pl-error", role: "alert" });
    this.notice = make("p", { class: "pl-caution", role: "status" });
    this.question = make("div", { class: "pl-bar pl-caution pl-question", role: "alertdialog", "aria-label": "End the game in play?", tabindex: -1 });
    this.said = make("p", { class: "pl-said", "aria-live": "polite" });
    this.why = make("p", { class: "pl-why" });
    this.hint = make("p", { class: "pl-hint", role: "status" });
    this.unsure = make("p", { class: "pl-faint pl-unsure" }, "Not sure? Press Coach.");
    this.table = make("div", { class: "pl-picture pl-table", onclick: (event) => this.clicked(event) });
    this.picker = new Picker(model, send);
    this.settings = new SettingsForm(send, async (file) => (this.error.textContent = (await sendFile(model, file, model.get("frame").most_bytes)) ?? ""));
    this.turn = new TurnPanel(this.table, send);
    this.chances = new ChancesPanel(model, send);
    this.side = new SidePanes(model, send, this.chances);
    const { back, ...onward } = this.moves, { settings } = this;
    this.onward = make("div", { class: "pl-bar pl-moves" }, Object.values(onward), this.timeline);
    this.area = make("div", { class: "pl-area" }, this.picker.element,
      make("div", { class: "pl-main" }, make("div", { class: "pl-narration" }, this.said, this.why, this.hint), this.table),
      make("div", { class: "pl-foot" }, this.error, this.notice, this.question,
        make("div", { class: "pl-bar pl-controls" }, back, this.onward, this.unsure, this.turn.element,
          make("span", { class: "pl-bar" }, settings.inRow, this.side.coach.toggle, settings.more)),
        settings.panel));
    this.stage = make("div", { class: "pl-stage" }, this.area, this.side.element);
    this.root = widgetRoot("pl-stepper", this.stage, this.chances.chart);
    this.root.tabIndex = -1;
    this.root.addEventListener("keydown", (event) => this.pressed(event));
    this.root.addEventListener("click", ({ target }) => target.closest(".pl-options, .pl-question") || target === settings.more || !target.isConnected || settings.open(false));
    this.root.addEventListener("pl-view", () => this.measure());
    this.root.addEventListener("pl-reveal", () => this.reveal());
  }

  /** What has to be in view together. The side column is no part of it once it has gone below. */
  get screenful() {
    return this.area.offsetHeight ? this.area : this.stage;
  }

  reveal() {
    if (!this.root.offsetWidth) return;
    for (const part of [headerOf(this.root), this.screenful]) part?.scrollIntoView({ block: "nearest" });
  }

  /** Come into view when this cell has just been run, and stay there when a sidebar opens or a phone is turned. */
  keepInView() {
    const { root, width } = this, cell = root.closest(".jp-Cell");
    this.width = root.offsetWidth;
    if (width === undefined && !headerOf(root) && [cell, cell?.nextElementSibling].some((x) => x?.matches(".jp-mod-active")))
      for (const wait of [50, 400]) setTimeout(() => this.reveal(), wait); // JupyterLab scrolls too
    if (!width || Math.abs(width - this.width) < 30) return; // a scroll bar has come or gone
    const { top, bottom } = this.screenful.getBoundingClientRect();
    if (top < innerHeight / 2 && bottom > innerHeight / 2) this.reveal();
  }

  /** Tell Python the table's room, less only what is always there, so that the seats keep still. */
  measure() {
    // In the app nothing else wants the keys, so they work before the first click.
    if (!this.width && document.activeElement.matches("body[data-voila]")) this.root.focus({ preventScroll: true });
    this.keepInView();
    const { screenful } = this, picker = screenful === this.area ? this.picker.element.offsetHeight : 0;
    const around = picker + parseInt(getComputedStyle(this.stage).getPropertyValue("--around"));
    const room = [this.table.clientWidth, screenful.clientHeight - around].map((length) => 10 * Math.floor(length / 10));
    if (!room[0] || String(room) === String(this.model.get("room"))) return;
    this.model.set("room", room);
    this.model.save_changes();
  }

  move(what) {
    const { playing, live, position, length } = this.model.get("frame");
    if (what === "end" && live) position < length ? this.send("goto", length) : this.send("skip");
    else this.send(what, what === "play" ? !playing : null);
  }

  showQuestion({ question, stamp }) {
    const fresh = question && this.question.hidden;
    const answer = (label, what, attributes) => button(label, () => this.send(what, null, { stamp }), { "data-key": what, ...attributes });
    this.question.hidden = !question;
    refill(this.question, question && [make("p", {}, question.said),
      answer("Keep playing", "keep", { class: "pl-primary" }), answer(`End the ${question.kind}`, "abandon")]);
    if (fresh) this.question.focus();
  }

  showFrame() {
    const frame = this.model.get("frame"), { root, turn } = this;
    const focused = root.contains(document.activeElement);
    this.settings.show(frame);
    this.picker.show(frame.form.game);
    this.picker.element.hidden = !frame.form.picker;
    this.showQuestion(frame);
    this.error.textContent = frame.error;
    this.notice.textContent = frame.notice;
    this.narrate(frame);
    showMoving(this.table, frame.table, frame.position === Number(root.dataset.position) + 1);
    turn.show(frame);
    this.showMoves(frame);
    this.showTimeline(frame);
    this.side.show(frame);
    this.showAdvice();
    // The keyboard stays in the stepper when the button that had it goes.
    if (focused && !(root.contains(document.activeElement) && document.activeElement.checkVisibility?.() !== false))
      (turn.element.hidden ? root : turn.element).focus({ preventScroll: true });
    Object.assign(root.dataset, { position: frame.position, stamp: frame.stamp });
    clearTimeout(this.timer);
    const tick = () => this.send("tick", null, { stamp: frame.stamp });
    if (frame.playing) this.timer = setTimeout(tick, this.settings.pace.value * (frame.brisk ? 0.3 : 1));
  }

  narrate({ said, why, hint, call, turn, names, stamp }) {
    const write = (line, lead, text) => {
      if (line.textContent !== lead + text) refill(line, lead && make("b", {}, lead), explained(text, { names }));
    };
    write(this.said, "", said === why ? "The hands are compared." : said);
    write(this.why, "", why || this.side.result.recalled(stamp));
    write(this.hint, call && `${call} `, turn ? turn.prompt + (turn.pick ? " Click the cards to choose." : "") : hint);
    this.hint.toggleAttribute("data-asks", Boolean(call));
  }

  showMoves({ position, length, stuck, over, playing, live, waits }) {
    const { back, next, rule, end, play } = this.moves;
    this.onward.hidden = !this.turn.element.hidden;
    back.ariaDisabled = !position;
    next.ariaDisabled = rule.ariaDisabled = end.ariaDisabled = stuck;
    play.ariaDisabled = stuck && !over;
    end.textContent = live && position < length ? "Return to the game" : waits ? "Skip to my turn" : "To the end";
    play.textContent = playing ? "Pause" : over ? "Replay" : !live ? "Play" : position ? "Go on" : "Deal";
    next.classList.toggle("pl-primary", !live && !over);
    this.settings.again.classList.toggle("pl-primary", over && this.settings.inRow.contains(this.settings.again));
    play.classList.toggle("pl-primary", live && !playing);
    this.onward.toggleAttribute("data-live", live);
  }

  showAdvice() {
    this.side.coach.show();
    this.turn.advise(this.model.get("advice"));
    this.unsure.hidden = !this.model.get("frame").turn || this.model.get("coached");
  }

  // While the timeline is dragged, one request is out at a time and the latest place wins.
  scrub() {
    if (this.asked != null) return;
    this.asked = Number(this.timeline.value);
    this.send("goto", this.asked);
  }

  showTimeline({ position, length }) {
    const moved = this.asked != null && this.asked !== Number(this.timeline.value);
    this.asked = null;
    this.timeline.max = length;
    this.timeline.ariaValueText = `Step ${position} of ${length}`;
    if (moved) this.scrub();
    else this.timeline.value = position;
  }

  clicked(event) {
    const seat = event.target.closest("[data-seat]")?.dataset.seat;
    if (seat && this.model.get("frame").hands.length) this.send("focus", Number(seat));
  }

  pressed(event) {
    if (event.key === "Escape") this.settings.open(false);
    if (event.target.matches("input, select, ol") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Home") this.send("goto", 0);
    else if (!KEYS[event.key]) return;
    else if (!event.repeat || STEPS.includes(KEYS[event.key])) this.move(KEYS[event.key]);
    event.preventDefault();
    event.stopPropagation();
  }
}

export default {
  render({ model, el }) {
    const screen = new Screen(model);
    el.append(screen.root);
    const { side } = screen;
    follow(model, {
      sheet: () => side.showSheet(),
      buttons: () => side.showButtons(),
      frame: () => screen.showFrame(),
      advice: () => screen.showAdvice(),
      coached: () => (model.get("coached") && !side.ended && side.open("Rules"), screen.showAdvice()),
      review: () => side.result.showReview(),
    });
    // Only the view that asked saves the file, of several that may show this stepper.
    model.on("msg:custom", ({ file, text }) => {
      if (!file || !screen.saving) return;
      screen.saving = false;
      download(file, text, "application/octet-stream");
    });
    return () => clearTimeout(screen.timer);
  },
};
