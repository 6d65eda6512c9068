// The odds beside the stepper's table, and their chart below it.

class ChancesPanel {
  constructor(model, send) {
    this.model = model;
    const toggle = (label, name) => button(label, () => (model.set(name, !model.get(name)), model.save_changes()));
    this.toggles = { bar: toggle("Live equity", "bar"), chart: toggle("Chart the chances", "chart") };
    this.shut = button("Close What if", () => send("shut"));
    this.status = make("p", { class: "pl-status" });
    this.shares = make("div", { class: "pl-follows" });
    this.chart = make("div", { class: "pl-chart" });
    this.notes = make("div");
    this.assumed = make("details", {}, make("summary", { class: "pl-faint" }, "What this assumes"), this.notes);
    this.element = make("div", { class: "pl-live" }, this.shares,
      make("div", { class: "pl-bar" }, Object.values(this.toggles), button("Open in What if", () => send("what_if")), this.shut),
      this.status, this.assumed);
    const show = () => this.show();
    follow(model, { bar: show, chart: show, opened: show, answer: show });
    const below = () => this.element.closest(".widget-vbox")?.querySelector(".pl-what-if");
    model.on("msg:custom", ({ show }) => show && setTimeout(() => below()?.scrollIntoView({ block: "nearest", behavior: "smooth" }), 400));
  }

  start() {
    if (!this.model.get("bar") && !this.model.get("chart")) this.toggles.bar.click();
  }

  show() {
    const { model, status, shares, chart } = this;
    const { equity, folded, position = null, chart: svg, charted, peeks, said, error, notice } = model.get("answer");
    const wanted = model.get("bar") || model.get("chart");
    for (const [name, control] of Object.entries(this.toggles)) control.setAttribute("aria-pressed", model.get(name));
    this.shut.hidden = !model.get("opened");
    const found = () => method(equity) + (peeks ? " Face-down cards count as known: choose a seat's view to hide them." : "");
    status.textContent = wanted ? error || said || notice || (position === null ? "Working it out…" : found()) : "";
    status.classList.toggle("pl-error", Boolean(error));
    shares.hidden = !model.get("bar") || !equity;
    shares.ariaBusy = position === null;
    chart.hidden = !model.get("chart") || !svg;
    this.assumed.hidden = !wanted || !equity;
    if (svg !== this.svg) chart.innerHTML = (this.svg = svg) ?? "";
    // It opens below the controls, where it would go unnoticed.
    if (!chart.hidden && !this.charted && this.element.contains(document.activeElement)) chart.scrollIntoView({ block: "nearest" });
    this.charted = model.get("chart") && (this.charted || !chart.hidden);
    refill(shares, equity && bars(equity, { folded, brief: true }));
    refill(this.notes, equity && sentences(equity.assumptions));
    Object.assign(this.element.dataset, { at: position, charted: Boolean(charted) });
  }
}
