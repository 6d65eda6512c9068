// The deck as a grid to choose from.

const TOUCH = matchMedia("(pointer: coarse)").matches;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Cards in rows of suits, with one tab stop. `cell` makes each card's button. */
function cardGrid(deck, cell, attributes = {}) {
  const columns = Math.max(...deck.map(({ place }) => place[1])) + 1;
  const buttons = deck.map((entry) => {
    const element = cell(entry);
    element.style.gridArea = `${entry.place[0] + 1} / ${entry.place[1] + 1}`;
    Object.assign(element.dataset, { card: entry.card, key: entry.card });
    element.tabIndex = -1;
    return element;
  });
  (buttons.find((element) => element.ariaCurrent) ?? buttons[0]).tabIndex = 0;
  const onkeydown = (event) => {
    const move = ARROWS[event.key], from = deck[buttons.indexOf(event.target)]?.place;
    if (!move || !from) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[deck.findIndex(({ place }) => place[0] === from[0] + move[0] && place[1] === from[1] + move[1])]?.focus();
  };
  return make("div", { class: "pl-grid", role: "group", style: `--columns: ${columns}`, onkeydown, ...attributes }, buttons);
}

const isYou = ({ names }, seat) => names[seat]?.toLowerCase() === "you";

/** A player's name, or else "seat 2". `word` is "Seat" at the start of a sentence. */
function who(frame, seat, word = "seat") {
  if (isYou(frame, seat)) return word === "Seat" ? "You" : "you";
  return frame.names[seat] || `${word} ${seat}`;
}

const whose = (frame, seat) => (isYou(frame, seat) ? "your" : `${who(frame, seat)}'s`);

function slotName(slot, frame) {
  const { lie } = frame;
  const [zone, first, second] = slot.split(":");
  if (zone !== "seat") return `${zone === "common" ? "Common" : "Table"} card ${Number(first) + 1}`;
  return `${isYou(frame, first) ? "Your" : `${who(frame, first, "Seat")},`} card ${Number(second) + 1}` + (second < lie.length ? `, dealt face ${lie[second] ? "up" : "down"}` : "");
}

/** Chooses the card for a slot or, with no slot, the dead cards. */
class DeckDialog {
  constructor(model, send, typeRange) {
    Object.assign(this, { model, send, typeRange });
    this.element = make("div", {
      class: "pl-deck", role: "dialog", hidden: true, tabindex: -1,
      onkeydown: (event) => this.pressed(event),
      onfocusout: ({ relatedTarget }) => relatedTarget && !this.element.contains(relatedTarget) && (this.element.hidden = true),
    });
  }

  /** `opener` finds the control that it belongs to, which may have been drawn afresh. */
  open(slot, opener) {
    Object.assign(this, { slot, opener, rank: "" });
    this.element.hidden = false;
    this.show();
    const { element } = this, room = element.parentElement.getBoundingClientRect(), from = opener().getBoundingClientRect();
    const within = (at, most) => `${Math.max(0, Math.min(at, most))}px`;
    const fitsBelow = from.bottom + element.offsetHeight + 30 < Math.min(innerHeight, room.bottom);
    const fitsAbove = from.top - element.offsetHeight > Math.max(room.top, 90);
    const side = [from.right + 8, from.left - element.offsetWidth - 8].find((x) => x >= room.left && x + element.offsetWidth <= room.right);
    let [left, top] = [from.left + (from.width - element.offsetWidth) / 2, fitsBelow || !fitsAbove ? from.bottom + 8 : from.top - element.offsetHeight - 8];
    // In a low window it goes beside the card, so that the page need not scroll.
    if (!fitsBelow && !fitsAbove && side !== undefined) [left, top] = [side, Math.min(from.top, innerHeight - element.offsetHeight - 36)];
    element.style.left = within(left - room.left, room.width - element.offsetWidth);
    element.style.top = within(top - room.top, room.height - element.offsetHeight);
    element.querySelector(".pl-grid [tabindex='0']").focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  close() {
    this.element.hidden = true;
    this.opener()?.focus({ preventScroll: true });
  }

  choose(card) {
    if (this.slot) this.finish("card", [this.slot, card]);
    else this.send("dead", card);
  }

  finish(what, value) {
    this.send(what, value);
    this.close();
  }

  show() {
    if (this.element.hidden) return;
    const { slot } = this, frame = this.model.get("frame"), { cards, dead, more, folded } = frame, held = cards[slot];
    const places = Object.fromEntries(Object.entries(cards).map(([at, card]) => [card, at]));
    const title = slot ? slotName(slot, frame) : "Dead cards", zone = slot?.replace(/:\d+$/, "");
    const seat = slot?.startsWith("seat") ? Number(slot.split(":")[1]) : null;
    const cell = ({ card, name, svg }) => {
      const at = places[card], gone = dead.includes(card), [kind, number] = at?.split(":") ?? [];
      const where = gone ? "dead" : at && at !== slot && (kind === "seat" ? who(frame, number) : kind === "common" ? "board" : "table");
      return button([drawn(svg, { "aria-hidden": "true" }, "span"), where ? make("small", {}, where) : null].filter(Boolean), () => this.choose(card), {
        "aria-label": name + (where ? ` (${where})` : ""), "data-used": Boolean(where),
        "aria-current": card === held && "true", "aria-pressed": !slot && String(gone),
      });
    };
    this.element.ariaLabel = title;
    refill(this.element,
      make("div", { class: "pl-bar" }, make("h3", {}, title), button(slot ? "Cancel" : "Done", () => this.close(), { "data-key": "close" })),
      cardGrid(this.model.get("deck"), cell, { "aria-label": "The deck" }),
      slot && make("div", { class: "pl-bar" },
        button("Make it unknown", () => this.choose("??"), { disabled: !held }),
        button("Mark it dead", () => this.finish("dead", held), { disabled: !held, title: "Out of play: nobody can be dealt it" }),
        seat !== null && button(`${folded.includes(seat) ? "Bring back" : "Fold"} ${isYou(frame, seat) ? "your hand" : who(frame, seat)}`, () => this.finish("fold", seat)),
        seat !== null && frame.takes_ranges && button("Type a range", () => ((this.element.hidden = true), this.typeRange(seat))),
        zone in more && slot !== `${zone}:${more[zone]}` &&
          button("Add a card", () => this.open(`${zone}:${more[zone]}`, this.opener), { title: "One that comes by a draw, a bonus or a repeat" })),
      make("p", { class: "pl-faint" }, TOUCH ? "Tap a card." : "Click a card, or type it: Q then H.", slot ? " One that is in use moves here." : " Again brings it back.",
        seat in frame.ranges && " It takes the place of this seat's range."));
  }

  pressed(event) {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const typed = this.model.get("deck").find(({ card }) => card.toLowerCase() === this.rank + key);
    if (key === "escape") this.close();
    else if (typed) this.choose(typed.card);
    else if (this.slot && ["?", "delete", "backspace"].includes(key)) this.choose("??");
    else if (/^[0-9tjqka]$/.test(key)) this.rank = "01".includes(key) ? "t" : key;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
