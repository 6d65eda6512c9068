// A box for each seat's range, with the square of the hands that it holds.

function combinations({ every, left }) {
  return `${every.toLocaleString("en")} combination${every === 1 ? "" : "s"}` + (left < every ? `, ${left.toLocaleString("en")} left` : "");
}

/** Pairs on the diagonal and suited hands above it. Each cell fills as far as its hands are left. */
function rangeSquare(ranks, { classes }) {
  const cell = (one, row) => (two, column) => {
    const [name, all] = row === column ? [one + two, 6] : row < column ? [`${one}${two}s`, 4] : [`${two}${one}o`, 12];
    const [had, left] = classes[name] ?? [0, 0];
    return make("i", {
      "data-pair": row === column, "data-in": had > 0, style: had > 0 && `--left: ${(100 * left) / all}%; --had: ${(100 * had) / all}%`,
      title: had > 0 && `${name}: ${combinations({ every: had, left })}`,
    }, name);
  };
  return make("span", { class: "pl-square", style: `--columns: ${ranks.length}`, "aria-hidden": "true" },
    ranks.flatMap((one, row) => ranks.map(cell(one, row))));
}

class RangeBox {
  constructor(seat, send) {
    this.seat = seat;
    this.name = make("b");
    this.input = make("input", {
      type: "text", placeholder: seat ? "A range, such as QQ+, AKs, 76s-54s" : "A range, or cards such as Ah Kh",
      autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go",
      onchange: () => submit(),
      onkeydown: ({ key }) => (key === "Enter" ? submit() : key === "Escape" && this.reset()),
    });
    const submit = () => {
      if (this.input.value === this.sent) return;
      if (this.input.value === this.text && this.sent == null) return this.reset();
      this.sent = this.input.value;
      send("hand", [seat, this.sent]);
    };
    this.count = make("span", { class: "pl-faint" });
    this.error = make("div", { class: "pl-error", role: "alert" });
    this.square = button("", () => (this.square.ariaExpanded = this.element.toggleAttribute("data-large")), { class: "pl-zoom", "aria-expanded": "false" });
    this.element = make("div", { class: "pl-range" }, make("label", {}, this.name, this.input), this.count, this.square, this.error);
  }

  reset() {
    [this.input.value, this.error.textContent, this.input.ariaInvalid, this.sent] = [this.text, "", null, null];
  }

  show(frame) {
    const { seat, input } = this, range = frame.ranges[seat], text = range?.text ?? "";
    const changed = text !== this.text, fresh = frame.stamp !== this.stamp;
    const typing = document.activeElement === input && input.value !== (this.sent ?? this.text) && !input.ariaInvalid;
    Object.assign(this, { text, stamp: frame.stamp });
    if (frame.refused?.seat === seat) [this.error.textContent, input.ariaInvalid, this.sent] = [frame.refused.why, true, null];
    // A refused range stays in its box to be mended, whatever else changes.
    else if (!typing && (changed || (fresh && this.sent != null))) this.reset();
    this.name.textContent = who(frame, seat, "Seat");
    input.ariaLabel = `Range for ${who(frame, seat)}`;
    this.square.hidden = this.count.hidden = !range;
    if (!range) return;
    this.count.textContent = frame.folded.includes(seat) ? "Folded, so its range is not dealt." : `${combinations(range)} · ${percent(range.share)} of hands`;
    if (range.left < range.every) this.count.append(make("span", { class: "pl-blocked" }, ". Known cards block the pale parts."));
    this.square.ariaLabel = this.square.title = `Enlarge the square of ${whose(frame, seat)} range`;
    this.square.replaceChildren(rangeSquare(frame.ranks, range));
  }
}

class RangeBoxes {
  constructor(send) {
    Object.assign(this, { send, boxes: [] });
    this.element = make("section", { class: "pl-ranges", "aria-label": "Ranges" }, make("h4", {}, "Ranges"));
  }

  show(frame) {
    const { boxes, element } = this;
    element.hidden = !frame.takes_ranges;
    while (boxes.length > frame.players) boxes.pop().element.remove();
    while (boxes.length < frame.players) {
      boxes.push(new RangeBox(boxes.length, this.send));
      element.append(boxes.at(-1).element);
    }
    for (const box of boxes) box.show(frame);
  }

  focus(seat) {
    this.boxes[seat].input.focus();
    this.boxes[seat].input.select();
  }
}
