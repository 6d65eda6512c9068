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

const PIECE = 1 << 20;

/** A hidden file input, which hands over each file that is chosen. */
function fileInput(label, chosen) {
  const onchange = () => {
    const [file] = input.files;
    input.value = ""; // so that the same file can be chosen again
    if (file) chosen(file);
  };
  const input = make("input", { type: "file", hidden: true, "aria-label": label, onchange });
  return input;
}

/** Send a file in pieces, since the server drops a connection for a large message. Says why, if it cannot. */
async function sendFile(model, file, most) {
  const { name, size } = file;
  if (size > most) return `${name} is over the limit of ${most / 1e6} MB. Split it into smaller files.`;
  try {
    const content = await file.arrayBuffer();
    for (let at = 0; !at || at < size; at += PIECE)
      model.send({ do: "upload", value: { name, size, at } }, undefined, size ? [content.slice(at, at + PIECE)] : []);
  } catch (error) {
    return `The browser could not read ${name}: ${error.message}`;
  }
}
