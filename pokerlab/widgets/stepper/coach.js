// The coach's advice, above the rules.

/** What to say while an answer is being worked out, or if it could not be. */
function awaited({ error, notice }) {
  return make("p", { class: error ? "pl-error" : "pl-faint" }, error || notice || "Working it out…");
}

class CoachCard {
  constructor(model, send) {
    Object.assign(this, { model, send });
    this.element = make("section", { class: "pl-coach", "aria-label": "Coach", "aria-live": "polite" });
    this.toggle = button("Coach", () => (model.set("coached", !model.get("coached")), model.save_changes()),
      { title: "Advice at each of your turns" });
  }

  show() {
    const { turn, form } = this.model.get("frame"), advice = this.model.get("advice"), on = this.model.get("coached");
    this.toggle.hidden = !form.humans.length;
    this.toggle.setAttribute("aria-pressed", on);
    this.element.hidden = !on || !form.humans.length;
    const key = JSON.stringify([Boolean(turn), advice]);
    if (key === this.key) return;
    this.key = key;
    this.element.toggleAttribute("data-ready", Boolean(turn && advice.why));
    if (!turn) this.element.replaceChildren(make("p", { class: "pl-faint" }, "The coach speaks at your turn."));
    else this.element.replaceChildren(...(advice.why ? this.contents(advice) : [awaited(advice)]));
    this.element.scrollTop = 0;
  }

  contents({ action, label, why, close, options, assumptions }) {
    const once = { names: this.model.get("frame").names, seen: new Set() };
    const obey = () => this.send("act", action, { stamp: this.model.get("frame").stamp });
    return [
      make("div", { class: "pl-bar" },
        make("p", {}, make("b", {}, `Coach: ${label} `), close && make("span", { class: "pl-close" }, "it is close")),
        button("Do that", obey, { class: "pl-primary" })),
      make("p", { class: "pl-advice" }, explained(why, once)),
      make("ul", { class: "pl-meanings" }, options.map(([name, meaning]) => make("li", {}, make("b", {}, `${name}: `), explained(meaning, once)))),
      make("details", {}, make("summary", {}, "What this assumes"), make("ul", {}, explainedEach("li", assumptions, once))),
    ];
  }
}
