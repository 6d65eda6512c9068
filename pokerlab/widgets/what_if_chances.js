// The odds under the stepper's table.

export default {
  render({ model, el }) {
    const toggle = (label, name) => button(label, () => (model.set(name, !model.get(name)), model.save_changes()));
    const toggles = { bar: toggle("Live equity", "bar"), chart: toggle("Chart the chances", "chart") };
    const shut = button("Close What if", () => model.send({ do: "shut" }));
    const status = make("p", { class: "pl-status" });
    const [shares, chart] = ["pl-follows", "pl-chart"].map((name) => make("div", { class: name }));
    const assumed = make("details"), notes = make("div");
    assumed.append(make("summary", { class: "pl-faint" }, "What this assumes"), notes);
    const root = widgetRoot("pl-live",
      make("div", { class: "pl-bar" }, Object.values(toggles), button("Open in What if", () => model.send({ do: "open" })), shut, status),
      shares, chart, assumed);

    const show = () => {
      const { equity, folded, position = null, chart: svg, charted, said, error, notice } = model.get("answer");
      const wanted = model.get("bar") || model.get("chart"), working = position === null && !error;
      for (const [name, control] of Object.entries(toggles)) control.setAttribute("aria-pressed", model.get(name));
      shut.hidden = !model.get("opened");
      status.textContent = error || (wanted && (said || notice || (working ? "Working it out…" : method(equity)))) || "";
      status.classList.toggle("pl-error", Boolean(error));
      shares.hidden = !model.get("bar") || !equity;
      shares.ariaBusy = position === null;
      chart.hidden = !model.get("chart") || !svg;
      assumed.hidden = !wanted || !equity;
      chart.innerHTML = svg ?? "";
      refill(shares, equity && bars(equity, { folded, brief: true }));
      refill(notes, equity && sentences(equity.assumptions));
      Object.assign(root.dataset, { position, charted: Boolean(charted) });
    };
    el.append(root);
    follow(model, { bar: show, chart: show, opened: show, answer: show });
    model.on("msg:custom", () => setTimeout(() => root.scrollIntoView({ block: "start", behavior: "smooth" }), 300));
  },
};
