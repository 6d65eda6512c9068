// The stepper's Options.

const PACES = [[1700, "Slow"], [850, "Normal"], [250, "Fast"]];

function choices(select, options) {
  const wanted = JSON.stringify(options);
  if (select.dataset.options === wanted) return select;
  select.dataset.options = wanted;
  select.replaceChildren(...options.map(([value, label]) => make("option", { value: String(value) }, label)));
  return select;
}

class SettingsForm {
  constructor(send, open) {
    this.send = send;
    this.fields = {};
    const field = (name, label, size, attributes = {}, tag = "input") => {
      const onchange = ({ target: { value } }) =>
        value !== String(this.values[name]) && send(name === "deals" ? "until" : name, value);
      // Outside a form, Enter does not always count as a change.
      const onkeydown = tag === "input" && ((event) => event.key === "Enter" && onchange(event));
      const style = size && `width: ${size}em`;
      this.fields[name] = make(tag, { "aria-label": label, style, onchange, onkeydown, ...attributes });
      return make("label", {}, label, this.fields[name]);
    };
    const select = (name, label, options, attributes) => {
      const labelled = field(name, label, null, attributes, "select");
      choices(this.fields[name], options);
      return labelled;
    };
    this.sit = button("", () => send("humans", this.form.humans.length ? [] : [0]), { class: "pl-sit" });
    this.again = button("New deal", () => send("seed", ""));
    this.more = button("Options", () => this.open(this.panel.hidden), { "aria-expanded": "false" });
    this.pace = choices(make("select", { "aria-label": "Speed" }), PACES);
    this.pace.value = PACES[1][0];
    this.viewer = make("select", { "aria-label": "View", onchange: () => send("view", JSON.parse(this.viewer.value)) });
    this.file = fileInput("Saved game or hand history", (file) => (this.open(false), open(file)));
    // New deal and Take a seat stand in the row of controls until people need the room.
    this.restart = button("Start again", () => send("seed", ""));
    this.inRow = make("span", { class: "pl-bar" }, this.restart);
    this.inPanel = make("span", { class: "pl-bar" });
    this.people = make("span", { class: "pl-bar", role: "group", "aria-label": "Seats played by people" });
    this.colours = make("input", { type: "checkbox", onchange: () => send("four_colour", this.colours.checked) });
    this.usual = button("Usual stakes", () => send("usual"));
    const matches = [["", "One pot"], ["two pots", "Two Pots to Win"], ["freezeout", "Freezeout"], [10, "A run of deals"]];
    const row = (title, ...parts) => [make("h4", {}, title), make("div", { class: "pl-bar" }, ...parts)];
    this.panel = make("div", { class: "pl-panel pl-options", role: "group", "aria-label": "Options", hidden: true },
      row("Deal", field("players", "Seats", 3.8, { type: "number" }), field("seed", "Seed", 6.2, { inputmode: "numeric" }), this.inPanel),
      row("People", this.people),
      row("Names", field("names", "", 16, { "aria-label": "Names", placeholder: "Zoë, Ben" }), select("policy", "Bots", [])),
      row("Show", make("label", {}, "View", this.viewer), make("label", {}, "Speed", this.pace), make("label", {}, this.colours, "Four-colour deck")),
      row("Match", select("until", "Play for", matches),
        field("deals", "Deals", 5, { type: "number", min: 1 })),
      row("Stakes",
        select("limit", "Limit", [["fixed", "Fixed"], ["pot", "Pot"], ["no", "No limit"]]),
        field("bets", "Bets", 6, { title: "One size, or one for each round, such as 2/2/4/4" }),
        field("raises", "Raises", 3.8, { placeholder: "any" }),
        field("stacks", "Stacks", 6, { title: "One size, or one for each seat" }), this.usual),
      row("Forced bets",
        field("ante", "Ante", 3.4),
        field("blinds", "Blinds", 5, { placeholder: "none", title: "One blind, or small and big, and any straddles, such as 1/2/4" }),
        field("button_blind", "Button blind", 4, { placeholder: "none" }),
        field("big_blind_ante", "Big blind ante", 4, { placeholder: "none" }),
        field("bring_in", "Bring-in", 4, { placeholder: "none", title: "In stud, paid by the worst up card" })),
      row("File", button("Save", () => send("save", "json"), { title: "The rules, cards and choices so far, hidden cards too" }),
        button("Save as a hand history", () => send("save", "phh"), { title: "In the PHH format, for the games that it covers" }),
        button("Open…", () => this.file.click(), { title: "A saved game, or a PHH hand history" }), this.file));
  }

  open(wanted) {
    if (!wanted && this.panel.contains(document.activeElement)) this.more.focus({ preventScroll: true });
    this.panel.hidden = !wanted;
    this.more.setAttribute("aria-expanded", wanted);
  }

  show({ form, views, viewer, error, question, out, over }) {
    const failed = Boolean(error || question);
    const { fields } = this, counted = typeof form.until === "number";
    const before = this.values ?? {};
    this.form = form;
    this.values = { ...form, until: counted ? 10 : form.until, deals: form.until };
    choices(this.viewer, views).value = String(viewer);
    const home = form.humans.length ? this.inPanel : this.inRow;
    if (this.again.parentElement !== home) home.append(this.again, this.sit);
    this.restart.hidden = !out || over;
    this.inRow.hidden = home !== this.inRow && this.restart.hidden;
    const policies = form.policies.map((name) => [name, name]);
    choices(fields.policy, form.policy ? policies : [["", "your own"], ...policies]);
    for (const [name, input] of Object.entries(fields)) {
      // Cards go on being dealt while someone types.
      const typing = input === document.activeElement && this.values[name] === before[name] && !failed;
      if (!typing && (name !== "deals" || counted)) input.value = this.values[name];
      // A real hand's amounts are long, and the start of one would read as another.
      if (input.type === "text") input.style.minWidth = `min(${input.value.length + 3}ch, 60vw)`;
    }
    [fields.players.min, fields.players.max] = form.seats;
    fields.players.title = `From ${form.seats[0]} to ${form.seats[1]}`;
    fields.seed.placeholder = form.withheld;
    fields.deals.parentElement.hidden = !counted;
    fields.raises.parentElement.hidden = form.limit !== "fixed";
    this.usual.hidden = form.usual;
    this.colours.checked = form.four_colour;
    this.sit.textContent = form.humans.length ? "Just watch" : "Take a seat";
    if (this.people.children.length !== form.players) {
      const seats = Array.from({ length: form.players }, (_, seat) => seat);
      this.people.replaceChildren(...seats.map((seat) => button("", () => this.toggle(seat))));
    }
    [...this.people.children].forEach((seat, at) => {
      seat.textContent = form.called[at];
      seat.setAttribute("aria-pressed", form.humans.includes(at));
    });
  }

  toggle(seat) {
    const { humans } = this.form;
    // Kept here too, so that a second click need not wait for the first to be answered.
    this.form.humans = humans.includes(seat) ? humans.filter((other) => other !== seat) : [...humans, seat];
    this.send("humans", this.form.humans);
  }
}
