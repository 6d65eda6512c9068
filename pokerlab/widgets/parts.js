// Shared by the widgets' scripts. Strings always go in as text, never as markup.

/** An element. Attributes named on... are listeners; those that are false or null are left out. */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child !== false && child != null));
  return element;
}

function button(label, onclick, attributes = {}) {
  return make("button", { type: "button", onclick, ...attributes }, label);
}

/** A widget's outermost element. JupyterLab's one-key shortcuts do not fire inside it. */
function widgetRoot(name, ...children) {
  const attributes = { class: `pl-widget ${name}`, "data-lm-suppress-shortcuts": "true" };
  return make("div", attributes, ...children);
}

/** Call back with a slot's name and element when its card is clicked, or pressed by key. */
function onSlot(holder, chosen) {
  const pressed = (event) => {
    const slot = event.target.closest("[data-slot][role=button]");
    if (!slot || (event.type === "keydown" && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
    chosen(slot.dataset.slot, slot);
  };
  holder.addEventListener("click", pressed);
  holder.addEventListener("keydown", pressed);
}

/** Put one of our own SVG pictures in an element, keeping the keyboard on the same slot. */
function showPicture(holder, svg) {
  const slot = holder.contains(document.activeElement) && document.activeElement.dataset.slot;
  const template = make("template");
  template.innerHTML = svg;
  const [old, next] = [holder.firstElementChild, template.content.firstElementChild];
  if (old && old.getAttribute("viewBox") === next?.getAttribute("viewBox")) {
    // Laying out text is the slow part, so whatever has not changed stays where it is.
    for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    const parts = [...next.children];
    [...old.children].forEach((part, at) => part.isEqualNode(parts[at]) || part.replaceWith(...parts.slice(at, at + 1)));
    old.append(...parts.slice(old.children.length));
  } else holder.replaceChildren(template.content);
  holder.style.setProperty("--height", `${holder.firstElementChild?.getAttribute("height") ?? 0}px`);
  if (slot) holder.querySelector(`[data-slot="${slot}"]`)?.focus({ preventScroll: true });
}
