// Shared by the lab's own scripts.

/** Hand the user a file that is made in the page. */
function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

function fileName(name, ending) {
  return `${name.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 60) ?? "game"}.${ending}`;
}

/** One of our own SVG pictures in an element of its own. */
function drawn(svg, attributes = {}, tag = "div") {
  const holder = make(tag, attributes);
  holder.innerHTML = svg;
  return holder;
}

/** Replace an element's children, keeping the keyboard on the control with the same data-key. */
function refill(holder, ...children) {
  const key = holder.contains(document.activeElement) && document.activeElement.dataset.key;
  holder.replaceChildren(...children.flat().filter(Boolean));
  if (key) [...holder.querySelectorAll("[data-key]")].find((x) => x.dataset.key === key)?.focus({ preventScroll: true });
}

/** Call a view's method now, and whenever one of these traits changes. */
function follow(model, shows) {
  watchKernel(model.widget_manager);
  for (const [name, show] of Object.entries(shows)) {
    model.on(`change:${name}`, show);
    show();
  }
}

/** JupyterLab marks its widgets as disconnected after a restart, but not after a shutdown. */
function watchKernel(manager) {
  manager?.kernel?.disposed?.connect(manager.disconnect, manager);
}
