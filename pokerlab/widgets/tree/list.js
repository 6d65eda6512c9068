// The games as an outline that folds.

const ROW = matchMedia("(pointer: coarse)").matches ? 36 : 26;
const PILL = ROW - 2;
const INDENT = 15;
const MARGIN = 6;
const NARROWEST = 150; // a row is cut to the list's width, but not below this
const SVG = "http://www.w3.org/2000/svg";
const NOTES = { unplayable: "cannot be played", missing: "missing" };

const tool = (text, label, action) => button(text, action, { title: label, "aria-label": label, "data-repeats": true });

/** As `make`, for a part of a picture. */
function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) if (value != null) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}

const ruler = document.createElement("canvas").getContext("2d");

/** Measures names in bold type of one pixel. */
function rulerFor(element) {
  const font = `600 100px ${getComputedStyle(element).fontFamily || "sans-serif"}`;
  if (ruler.font !== font) ruler.font = font;
  return (text) => ruler.measureText(text).width / 100;
}

/** Do what a key stands for, if anything, and keep it from the notebook. */
function onKey(event, actions) {
  const action = !event.ctrlKey && !event.metaKey && !event.altKey && actions[event.key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

class List {
  constructor(tree) {
    this.tree = tree;
    this.scale = 1;
    this.links = shape("path");
    this.trail = shape("path", { class: "pl-tree-trail" });
    this.items = make("div", { role: "tree", "aria-label": "Family tree of games" });
    this.sheet = make("div", { class: "pl-tree-sheet", style: `--pill:${PILL}px` }, shape("svg", { "aria-hidden": "true" }, this.links, this.trail), this.items);
    this.extent = make("div", { class: "pl-tree-extent" }, this.sheet);
    this.view = make("div", { class: "pl-tree-view", tabindex: "-1" }, this.extent);
    this.empty = make("p", { class: "pl-faint", hidden: true }, "No game matches. Try fewer letters or filters.");
    const tools = make("div", { class: "pl-bar pl-tree-tools" },
      tool("Open all", "Open all branches", () => this.foldAll(true)),
      tool("Close all", "Close all branches", () => this.foldAll(false)),
      tool("−", "Zoom out", () => this.zoom(this.scale / 1.25)),
      tool("+", "Zoom in", () => this.zoom(this.scale * 1.25)),
      tool("Fit", "Fit the tree in view", () => this.fit()));
    this.element = make("div", { class: "pl-tree-list" }, tools, this.empty, this.view);
    this.listen();
  }

  listen() {
    this.items.addEventListener("click", (event) => {
      const node = event.target.closest("[role=treeitem]")?.node;
      if (!node) return;
      if (event.target.closest(".pl-tree-fold")) this.fold(node);
      else this.choose(node);
      this.focus(node);
    });
    this.items.addEventListener("keydown", (event) => event.target.node && this.press(event));
    this.view.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const box = this.view.getBoundingClientRect();
      this.zoom(this.scale * wheelFactor(event), event.clientX - box.left, event.clientY - box.top);
    }, { passive: false });
    this.extent.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse" && !event.button && !event.target.closest("[role=treeitem]"))
        this.extent.setPointerCapture(event.pointerId);
    });
    this.extent.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && this.extent.hasPointerCapture(event.pointerId))
        this.view.scrollBy(-event.movementX, -event.movementY);
    });
  }

  /** A game's `above` is its parent, or the heading that keeps many missing parents out of the way. */
  load() {
    this.nodes = [...this.tree.games];
    for (const node of this.nodes) node.above = node.parent;
    this.roots = this.tree.founders;
    const lost = this.roots.filter((node) => !isReal(node));
    if (lost.length > 5 && lost.length < this.roots.length) {
      const size = lost.reduce((sum, node) => sum + node.size, 0);
      const heading = { name: "Missing parents", state: "heading", above: null, children: lost, size };
      for (const node of lost) node.above = heading;
      this.roots = [...this.roots.filter(isReal), heading];
      this.nodes.push(heading);
    }
    // Open with as many founders' children as fill the view.
    this.unfiltered = new Set();
    let rows = this.roots.length;
    for (const root of this.roots) {
      if (rows + root.children.length <= 22 || this.roots.length === 1) {
        this.unfiltered.add(root);
        rows += root.children.length;
      }
    }
    this.focused = null;
  }

  /** Prune to the games that match and the ancestors that lead to them. */
  filter() {
    const { finder: { found, best, search }, chosen } = this.tree;
    this.kept = new Set(found ? [] : this.nodes);
    for (const node of found ?? []) this.keep(node);
    this.open = found ? new Set(this.kept) : this.unfiltered;
    if (!found) this.openTo(chosen);
    this.draw();
    this.view.scrollTo(0, 0);
    if (!found || search.value.trim()) this.reveal(found ? best : chosen); // a filter alone has no best match
  }

  keep(node) {
    for (; node && !this.kept.has(node); node = node.above) this.kept.add(node);
  }

  openTo(node) {
    for (let above = node?.above; above; above = above.above) this.open.add(above);
  }

  select() {
    const { chosen } = this.tree;
    this.keep(chosen);
    this.openTo(chosen);
    this.focused = chosen ?? this.focused;
    this.draw();
    this.reveal(chosen);
  }

  below(node) {
    return node.children.filter((child) => this.kept.has(child));
  }

  place() {
    const measure = rulerFor(this.element), room = this.element.clientWidth - 14; // less a scroll bar
    this.shown = [];
    const waiting = this.roots.filter((root) => this.kept.has(root)).reverse();
    while (waiting.length) {
      const node = waiting.pop(), below = this.below(node), alias = this.tree.finder.aliasFound(node);
      node.label = alias ? `${node.name} (${alias})` : node.name;
      node.level = node.above ? node.above.level + 1 : 1;
      node.x = MARGIN + INDENT * (node.level - 1);
      node.y = MARGIN + ROW * this.shown.length;
      const whole = 13 * measure(node.label) + (below.length ? 42 + 12 * measure(`+ ${node.size}`) : 35);
      node.width = Math.ceil(Math.min(whole, Math.max(room / this.scale - node.x - MARGIN, NARROWEST)));
      node.drawn = this.open.has(node) ? below : [];
      this.shown.push(node);
      for (const child of node.drawn.toReversed()) waiting.push(child);
    }
    this.width = this.shown.reduce((most, node) => Math.max(most, node.x + node.width), 0) + MARGIN;
    this.height = this.shown.length * ROW + 2 * MARGIN;
  }

  draw() {
    const hadFocus = this.items.contains(document.activeElement);
    this.place();
    const { chosen } = this.tree;
    const visible = new Set(this.shown);
    if (!visible.has(this.focused)) this.focused = visible.has(chosen) ? chosen : this.shown[0];
    const items = document.createDocumentFragment();
    for (const node of this.shown) items.append(this.item(node, node === chosen));
    this.items.replaceChildren(items);
    this.empty.hidden = this.shown.length > 0;
    const lineage = [];
    for (let node = chosen; node; node = node.above) if (visible.has(node)) lineage.push(node);
    this.links.setAttribute("d", this.shown.map(hook).join(""));
    this.trail.setAttribute("d", lineage.map(hook).join(""));
    this.resize();
    if (hadFocus) this.focused?.element.focus({ preventScroll: true });
  }

  item(node, chosen) {
    const called = [node.name, NOTES[node.state]].filter(Boolean).join(", ");
    const element = make("div", {
      role: "treeitem",
      tabindex: node === this.focused ? "0" : "-1",
      title: [called, ...(node.aliases ?? [])].join("\n"),
      "aria-label": called,
      "aria-level": node.level,
      "aria-selected": String(chosen),
      "data-state": node.state,
      style: `left:${node.x}px;top:${node.y}px;width:${node.width}px;--family:${node.colour ?? "gray"}`,
    }, make("i"), make("span", { class: "pl-tree-name" }, node.label));
    if (this.tree.finder.found) element.dataset.match = this.tree.finder.found.has(node);
    if (this.below(node).length) {
      const open = node.drawn.length > 0;
      element.setAttribute("aria-expanded", open);
      element.append(make("span", {
        class: "pl-tree-fold", title: `${open ? "Close" : "Open"} this branch of ${node.size}`,
      }, `${open ? "−" : "+"} ${node.size}`));
    }
    element.node = node;
    node.element = element;
    return element;
  }

  resize() {
    Object.assign(this.sheet.style, {
      width: `${this.width}px`, height: `${this.height}px`, transform: `scale(${this.scale})`,
    });
    this.extent.style.width = `${this.width * this.scale}px`;
    this.extent.style.height = `${this.height * this.scale}px`;
  }

  zoom(scale, x = 0, y = this.view.clientHeight / 2) {
    const ratio = Math.max(0.25, Math.min(2.5, scale)) / this.scale;
    const { scrollLeft, scrollTop } = this.view;
    this.scale *= ratio;
    this.draw();
    this.view.scrollTo((scrollLeft + x) * ratio - x, (scrollTop + y) * ratio - y);
  }

  fit() {
    const { clientWidth, clientHeight } = this.view;
    this.zoom(Math.min(clientWidth / this.width, clientHeight / this.height, 1.25));
  }

  fold(node) {
    if (!this.open.delete(node)) this.open.add(node);
    this.draw();
  }

  foldAll(open) {
    this.open.clear();
    if (open) for (const node of this.nodes) this.open.add(node);
    this.draw();
    this.reveal(this.focused);
  }

  // Scrolls the list alone: scrollIntoView would move the notebook too.
  reveal(node) {
    if (!this.shown.includes(node)) return;
    const { view, scale } = this;
    const [left, right, y] = [node.x * scale, (node.x + node.width) * scale, node.y * scale];
    if (y < view.scrollTop || y + ROW * scale > view.scrollTop + view.clientHeight)
      view.scrollTop = y - view.clientHeight / 2;
    view.scrollLeft = Math.min(right + MARGIN - view.clientWidth, left - MARGIN);
  }

  focus(node) {
    this.focused?.element.setAttribute("tabindex", "-1");
    this.focused = node;
    node.element.setAttribute("tabindex", "0");
    node.element.focus({ preventScroll: true });
    this.reveal(node);
  }

  choose(node) {
    if (node.state === "heading") this.fold(node);
    else this.tree.choose(node);
  }

  press(event) {
    const { node } = event.target, { search } = this.tree.finder;
    const at = this.shown.indexOf(node);
    const go = (other) => other && this.focus(other);
    onKey(event, {
      ArrowDown: () => go(this.shown[at + 1]),
      ArrowUp: () => (at ? go(this.shown[at - 1]) : search.focus()),
      ArrowRight: () => (this.below(node).length && !node.drawn.length ? this.fold(node) : go(node.drawn[0])),
      ArrowLeft: () => (node.drawn.length ? this.fold(node) : go(node.above)),
      Home: () => go(this.shown[0]),
      End: () => go(this.shown.at(-1)),
      Enter: () => this.choose(node),
      " ": () => this.choose(node),
      "+": () => this.zoom(this.scale * 1.25),
      "-": () => this.zoom(this.scale / 1.25),
      "/": () => search.focus(),
    });
  }
}

function hook({ above, x, y }) {
  if (!above) return "";
  const spine = above.x + 13, middle = y + PILL / 2;
  return `M${spine} ${above.y + PILL}V${middle - 4}Q${spine} ${middle} ${spine + 4} ${middle}H${x + 6}`;
}

const wheelFactor = (event) => Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 200);
