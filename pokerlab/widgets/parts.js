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
  const asleep = make("p", { class: "pl-asleep", role: "alert" },
    make("b", {}, "The lab has stopped, so this cannot answer. "), "To wake it, choose Run in the menu, then Run All Cells.");
  const root = make("div", attributes, asleep, ...children);
  actOnce(root);
  measureView(root);
  return root;
}

const SHORT_VIEW = 450; // in a window shorter than this, the lab's header is left to scroll away

/** The lab's header, if a widget is in the lab. */
function headerOf(root) {
  return root.closest(".widget-vbox:has(> * > .pl-lab)")?.querySelector(".pl-lab");
}

/** Keep `--view` at the height that a widget can fill without scrolling, and send it "pl-view" when its size may have changed. */
function measureView(root) {
  let watched = [];
  const measure = () => {
    const shown = root.offsetWidth > 0;
    const notebook = root.closest(".jp-WindowedPanel-outer");
    const header = headerOf(root), output = root.closest(".jp-Cell-outputArea");
    // A widget that has gone must not be kept alive by what it watches.
    const wanted = shown ? [notebook, header, output].filter((x) => x && x !== root) : [];
    watched.filter((x) => !wanted.includes(x)).forEach((x) => observer.unobserve(x));
    wanted.filter((x) => !watched.includes(x)).forEach((x) => observer.observe(x));
    watched = wanted;
    window[shown ? "addEventListener" : "removeEventListener"]("resize", measure);
    if (!shown) return;
    // An editor's output frame grows with what is in it, and so says nothing of the window.
    const whole = notebook?.clientHeight ?? (window === window.top ? document.documentElement.clientHeight : 0.7 * screen.availHeight);
    const most = Math.min(whole, (output && parseFloat(getComputedStyle(output).maxHeight)) || whole); // a scrolled output has a limit
    const above = header && header !== root && most >= SHORT_VIEW ? header.offsetHeight : 0;
    root.style.setProperty("--view", `${Math.round(most - above - 12)}px`);
    root.dispatchEvent(new Event("pl-view"));
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(root);
}

const CONTROLS = "button, summary, label, [role=button], [role=option], [role=treeitem], [data-seat], [data-place]";
const FIELDS = "textarea, select, input:not([type=checkbox])";
const DOUBLE_MS = 500, DOUBLE_PX = 12;

/**
 * A double click, a double tap or a held key acts once, whatever has come up under it since.
 * Only a control marked data-repeats, such as Next card, may be pressed in a run.
 */
function actOnce(root) {
  let last = null; // the latest press
  let again = false, stepping = false; // whether it was the second of a pair, or one of a run
  const drop = (event) => (event.preventDefault(), event.stopImmediatePropagation());
  const listen = (type, listener) => root.addEventListener(type, listener, { capture: true });
  // A pointer event does not say that it is a second press, and on some phones a click does not.
  listen("pointerdown", (event) => {
    const { timeStamp: at, clientX: x, clientY: y } = event, control = event.target.closest(CONTROLS);
    const near = last !== null && Math.hypot(x - last.x, y - last.y) < DOUBLE_PX;
    stepping = near && control === last.control && Boolean(control?.hasAttribute("data-repeats"));
    again = near && at - last.at < DOUBLE_MS && last.control !== null && !stepping;
    last = { at, x, y, control: again ? last.control : control, touch: event.pointerType === "touch" };
    if (again) event.stopImmediatePropagation();
  });
  listen("mousedown", (event) => again && event.detail > 1 && drop(event));
  listen("click", (event) => {
    const second = event.detail > 1 || (event.detail === 1 && again && last.touch);
    if (second && !stepping && !event.target.closest(FIELDS)) drop(event);
  });
  listen("keydown", (event) => {
    const presses = event.key === "Enter" ? !event.target.matches("textarea") : event.key === " " && !event.target.matches(FIELDS);
    if (event.repeat && presses && !event.target.matches("[data-repeats]")) drop(event);
  });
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
