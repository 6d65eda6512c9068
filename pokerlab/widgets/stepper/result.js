// How a deal came out: the pots, the rules that decided it, the review and the hands.

class ResultPane {
  constructor(model, send) {
    Object.assign(this, { model, send });
    this.account = make("div", { class: "pl-account" });
    this.review = make("section", { class: "pl-review", "aria-live": "polite" });
    this.hands = make("div", { class: "pl-hands" });
    this.element = make("div", { class: "pl-outcome" }, this.account, this.review, this.hands);
  }

  show({ result, hands, focus, names, form }) {
    const key = JSON.stringify(result);
    if (key !== this.key) {
      this.key = key;
      refill(this.account, result && this.accounted(result));
      this.element.scrollTop = 0;
      // It draws on every hand, so between people it waits to be asked for.
      if (result && form.humans.length === 1) this.ask();
    }
    this.showHands(hands, focus, names);
    this.showReview();
  }

  ask() {
    this.model.send({ review: true });
  }

  accounted({ pots, rules }) {
    const texts = this.model.get("sheet").rules;
    const pot = ({ name, amount, winners }) =>
      make("li", {}, make("b", {}, explained(name)), make("b", { class: "pl-chips" }, amount.toLocaleString("en")), make("span", {}, winners));
    return [
      make("ul", { class: "pl-pots", "aria-label": "Pots" }, pots.map(pot)),
      rules.length > 0 && make("section", {}, make("h4", {}, "Decided by"),
        make("ol", { class: "pl-deciding" }, rules.map((number) => make("li", { value: number }, explained(texts[number - 1][0]))))),
    ];
  }

  showReview() {
    const review = this.model.get("review"), key = JSON.stringify(review);
    if (key === this.reviewKey) return;
    this.reviewKey = key;
    const { asked, text, position } = review;
    if (!asked) return refill(this.review, button("Review this deal", () => this.ask()));
    refill(this.review, make("h4", {}, "What mattered most"), !text ? awaited(review) :
      make("p", {}, explained(text, { names: this.model.get("frame").names }), " ", position != null && button("Show me", () => this.recall(text, position))));
  }

  /** Go to the moment that the review speaks of. This pane closes there, so its words go along. */
  recall(text, position) {
    this.recalling = { text, stamp: this.model.get("frame").stamp + 1 };
    this.send("recall", position, { stamp: this.recalling.stamp - 1 });
  }

  recalled(stamp) {
    return this.recalling?.stamp === stamp ? this.recalling.text : "";
  }

  showHands(hands, focus, names) {
    const key = JSON.stringify([hands, focus, names]);
    if (key === this.handsKey) return;
    this.handsKey = key;
    const row = ({ side, seat, won, name, cards }) => {
      const who = seat === null ? "The table" : names[seat] || `Seat ${seat}`;
      const words = make("span", {}, make("b", {}, who, won && " ✓"), make("span", {}, name));
      return button([drawn(cards, { class: "pl-cards" }, "span"), words], () => this.send("focus", seat), {
        "aria-pressed": String(seat !== null && seat === focus), "data-won": won, "data-key": `${side} ${seat}`, title: "Light this hand on the table",
      });
    };
    const sides = [...new Set(hands.map((hand) => hand.side))];
    refill(this.hands, sides.map((side) => make("section", {}, make("h4", {}, `${side} hands`), hands.filter((hand) => hand.side === side).map(row))));
  }
}
