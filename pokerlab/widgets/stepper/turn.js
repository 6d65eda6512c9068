// What the row of controls asks of people: a choice, a hand-over, or what to do after the deal.

class TurnPanel {
  constructor(table, send) {
    Object.assign(this, { table, send, chosen: [], key: null });
    this.element = make("div", { class: "pl-bar pl-turn", role: "group", "aria-label": "Your choices", tabindex: -1 });
    onSlot(table, (slot) => this.toggle(slot));
  }

  show(frame) {
    const { turn, form, seat, settled } = frame;
    // Rebuilt only when its contents change, or a click could fall between two buttons.
    const key = JSON.stringify([seat === null || frame.position, seat, turn, settled, frame.over, form]);
    this.frame = frame;
    this.element.hidden = seat === null && !(settled && form.humans.length);
    if (key !== this.key) {
      const focused = this.element.contains(document.activeElement);
      Object.assign(this, { key, chosen: [], confirm: null, suggest: null });
      this.element.dataset.kind = turn?.kind ?? (frame.seat === null ? "" : "hand-over");
      this.element.toggleAttribute("data-shared", form.humans.length > 1 && frame.seat !== null);
      this.element.replaceChildren(...(this.element.hidden ? [] : this.contents(frame).filter(Boolean)));
      // The keyboard stays here, but not on a button that a second press would set off unread.
      if (focused) this.element.focus({ preventScroll: true });
    }
    this.mark();
  }

  contents({ turn, seat, names, over }) {
    const primary = { class: "pl-primary" };
    if (turn) {
      const plain = this.choices(turn.buttons);
      if (turn.pick) this.confirm = button(turn.pick.label, () => this.answer("pick", this.chosen), primary);
      return [...plain, this.confirm, turn.amount && this.amount(turn.amount)];
    }
    if (seat !== null) return [button(`Show ${names[seat] || `seat ${seat}`}'s cards`, () => this.answer("screen"), primary)];
    return [button("Rewind with all cards showing", () => this.send("rewind")),
      over ? button("Deal again", () => this.answer("seed", ""), primary) : button("Next deal", () => this.answer("play", true), primary)];
  }

  /** In a long run, such as "Name twos" to "Name aces", the first word is written once. */
  choices(buttons) {
    const verb = `${buttons[buttons.length >> 1]?.label.split(" ")[0]} `;
    const run = buttons.filter(({ label }) => label.startsWith(verb));
    return buttons.flatMap((choice) => {
      const { label, answer } = choice, short = run.length > 4 && run.includes(choice);
      return [short && choice === run[0] && make("b", { "aria-hidden": "true" }, verb),
        button(short ? label.slice(verb.length) : label, () => this.answer("act", answer), { "data-answer": answer, "aria-label": short && label })];
    });
  }

  /** Mark the button or the cards that the coach would choose. */
  advise({ action, slots = [] }) {
    this.advised = action;
    if (action) this.suggest?.(action);
    for (const control of this.element.querySelectorAll("[data-answer]")) control.toggleAttribute("data-advised", control.dataset.answer === action);
    for (const slot of this.table.querySelectorAll("[data-slot][role=button]")) slot.toggleAttribute("data-advised", slots.includes(slot.dataset.slot));
  }

  answer(what, value) {
    this.send(what, value, { stamp: this.frame.stamp });
  }

  amount({ label, verb, top, least, most }) {
    const range = { min: least, max: most, value: least, step: 1 };
    const set = (value, typed) => {
      slider.value = value;
      if (!typed) box.value = value;
      wager.dataset.answer = `${verb} ${Number(box.value)}`;
      wager.toggleAttribute("data-advised", wager.dataset.answer === this.advised);
      wager.disabled = !box.value || !box.validity.valid;
      wager.textContent = wager.disabled ? `${label} ${least} to ${most}` : `${label} ${Number(box.value)}`;
    };
    const wager = button(`${label} ${least}`, () => this.answer("act", wager.dataset.answer), { "data-answer": `${verb} ${least}` });
    const slider = make("input", { type: "range", "aria-label": "Amount slider", ...range, oninput: () => set(slider.value) });
    const box = make("input", {
      type: "number", "aria-label": "Amount", ...range,
      oninput: () => set(box.value, true),
      onkeydown: (event) => event.key === "Enter" && wager.click(),
    });
    const group = make("span", { class: "pl-bar pl-amount" }, slider, box, button(top, () => set(most)), wager);
    // The coach's amount is filled in once, and not under the hand of someone who is choosing their own.
    this.suggest = (action) => {
      this.suggest = null;
      if (action.startsWith(`${verb} `) && Number(box.value) === least && !group.matches(":hover, :focus-within")) set(action.slice(verb.length + 1));
    };
    return group;
  }

  toggle(slot) {
    const most = Math.max(...this.frame.turn.pick.sizes);
    if (this.chosen.includes(slot)) this.chosen = this.chosen.filter((other) => other !== slot);
    else this.chosen = [...this.chosen, slot].slice(-most);
    this.mark();
  }

  mark() {
    const pick = this.frame.turn?.pick, count = this.chosen.length;
    if (!pick) return;
    for (const slot of this.table.querySelectorAll("[data-slot][role=button]"))
      slot.setAttribute("aria-pressed", this.chosen.includes(slot.dataset.slot));
    const keepsAce = pick.aces.some((slot) => !this.chosen.includes(slot));
    this.confirm.disabled = !(pick.counts.includes(count) || (pick.sizes.includes(count) && keepsAce));
    this.confirm.textContent = count > 1 ? `${pick.label} ${count}` : pick.label;
  }
}
