// The family tree. Folding, zoom, search and filters all happen here, so none waits for the kernel.

const ROW = 28;
const GAP = 34;
const INDENT = 28;
const MARGIN = 14;
const LONGEST = 230;
const SVG = "http://www.w3.org/2000/svg";
const NUMBERS = ["", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const SPELLINGS = new Map([
  ...NUMBERS.map((word, digit) => [String(digit), word || String(digit)]),
  ["hi", "high"], ["lo", "low"], ["hilo", "highlow"], ["&", "and"], ["the", ""],
]);

const words = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").match(/[\p{L}\p{N}]+|&/gu) ?? [];

const tool = (text, label, action) => button(text, action, { title: label, "aria-label": label, "data-repeats": true });

// Link the records into trees. Many missing parents go under one heading, out of the way.
function grow(records) {
  const nodes = records.map((record) => ({
    ...record,
    children: [],
    // The name's spellings, then each alias's.
    spellings: [record.name, ...record.aliases].map((n, i) => [record.keys[i], words(n).join("")]),
  }));
  for (const node of nodes) {
    node.parent = nodes[node.parent] ?? null;
    node.parent?.children.push(node);
  }
  let roots = nodes.filter((node) => !node.parent);
  const lost = roots.filter((node) => node.state === "missing");
  if (lost.length > 5 && lost.length < roots.length) {
    const heading = { name: "Missing parents", state: "heading", parent: null, children: lost };
    for (const node of lost) node.parent = heading;
    roots = [...roots.filter((node) => !node.parent), heading];
    nodes.unshift(heading);
  }
  for (const node of nodes.toReversed()) {
    node.size = node.children.reduce((sum, c) => sum + c.size + (c.state !== "missing"), 0);
  }
  return { nodes, roots };
}

class Tree {
  constructor(model, el) {
    this.model = model;
    this.scale = 1;
    this.ruler = document.createElement("canvas").getContext("2d");
    this.search = make("input", {
      type: "search", placeholder: "Search games", "aria-label": "Search games",
    });
    this.filters = Object.fromEntries(
      ["Tag", "Seats", "Mechanism"].map((name) => [name, make("select", { "aria-label": name })]),
    );
    this.playable = make("input", { type: "checkbox" });
    this.onlyPlayable = make("label", {}, this.playable, "Playable only");
    this.status = make("span", { class: "pl-tree-status", role: "status" });
    this.key = make("span", { class: "pl-tree-key" });
    this.links = document.createElementNS(SVG, "path");
    this.trail = document.createElementNS(SVG, "path");
    this.trail.classList.add("pl-tree-trail");
    this.picture = document.createElementNS(SVG, "svg");
    this.picture.setAttribute("aria-hidden", "true");
    this.picture.append(this.links, this.trail);
    this.items = make("div", { role: "tree", "aria-label": "Family tree of games" });
    this.sheet = make("div", { class: "pl-tree-sheet" }, this.picture, this.items);
    this.extent = make("div", { class: "pl-tree-extent" }, this.sheet);
    this.view = make("div", { class: "pl-tree-view", tabindex: "-1" }, this.extent);
    this.details = make("section", {
      class: "pl-tree-details", tabindex: "0", "aria-label": "The chosen game",
    });
    const controls = make("div", { class: "pl-bar pl-tree-filters" },
      this.search, ...Object.values(this.filters), this.onlyPlayable);
    const tools = make("div", { class: "pl-bar pl-tree-tools" },
      tool("−", "Zoom out", () => this.zoom(this.scale / 1.25)),
      tool("+", "Zoom in", () => this.zoom(this.scale * 1.25)),
      tool("Fit", "Fit the tree in view", () => this.fit()),
      tool("Open all", "Open all branches", () => this.foldAll(true)),
      tool("Close all", "Close all branches", () => this.foldAll(false)),
      this.status);
    const map = make("div", { class: "pl-tree-map" }, tools, this.view, this.key);
    this.root = widgetRoot("pl-tree",
      controls, make("div", { class: "pl-tree-panes" }, map, this.details));
    el.append(this.root);
    this.listen(controls);
  }

  listen(controls) {
    controls.addEventListener("input", () => this.filter());
    this.search.addEventListener("keydown", (event) => {
      const best = this.best ?? this.shown[0];
      if (event.key === "Enter" && this.best) this.choose(this.best);
      if (event.key === "ArrowDown" && best) this.focus(best);
    });
    this.items.addEventListener("click", (event) => {
      const node = event.target.closest("[role=treeitem]")?.node;
      if (!node) return;
      if (event.target.closest(".pl-tree-fold") || node.state === "heading") this.fold(node);
      else this.choose(node);
      this.focus(node);
    });
    this.items.addEventListener("keydown", (event) => this.press(event));
    this.details.addEventListener("click", (event) => {
      const { game, play } = event.target.closest("button")?.dataset ?? {};
      if (play !== undefined) this.model.send({ play });
      if (this.named.has(game)) {
        this.choose(this.named.get(game));
        this.details.focus({ preventScroll: true });
      }
    });
    this.view.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const box = this.view.getBoundingClientRect();
      const factor = Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 200);
      this.zoom(this.scale * factor, event.clientX - box.left, event.clientY - box.top);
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

  load() {
    Object.assign(this, grow(this.model.get("games")));
    this.games = this.nodes.filter((node) => node.state !== "heading");
    this.named = new Map(this.games.map((node) => [node.name, node]));
    const values = (field) => [...new Set(this.games.flatMap((node) => node[field]))].sort();
    const most = this.games.reduce((top, node) => Math.max(top, node.seats?.[1] ?? 0), 1);
    const seats = Array.from({ length: most - 1 }, (_, index) => index + 2);
    const offer = (name, any, options, label = String) => this.filters[name].replaceChildren(
      new Option(any, ""), ...options.map((value) => new Option(label(value), value)));
    offer("Tag", "Any tag", values("tags"));
    offer("Seats", "Any seats", seats, (count) => `${count} players`);
    offer("Mechanism", "Any mechanism", values("mechanisms"));
    const states = new Set(this.games.map((node) => node.state));
    this.search.value = "";
    this.playable.checked = false;
    this.onlyPlayable.hidden = !states.has("unplayable");
    const meanings = { playable: "playable", unplayable: "not understood", missing: "missing" };
    this.key.replaceChildren(...Object.entries(meanings)
      .filter(([state]) => states.size > 1 && states.has(state))
      .map(([state, text]) => make("span", { "data-state": state }, make("i"), text)));
    // Open with as many founders' children as fill the view.
    this.unfiltered = new Set();
    let rows = this.roots.length;
    for (const root of this.roots) {
      if (root.children.length && (rows + root.children.length <= 22 || this.roots.length === 1)) {
        this.unfiltered.add(root);
        rows += root.children.length - 1;
      }
    }
    this.focused = null;
    this.filter();
    this.select();
  }

  // Prune to the games that match and the ancestors that lead to them.
  filter() {
    const typed = this.search.value.trim();
    const parts = words(typed);
    const wanted = [parts.join(""), parts.map((w) => SPELLINGS.get(w) ?? w).join("")].filter(Boolean);
    const [tag, seats, mechanism] = Object.values(this.filters).map((select) => select.value);
    const holds = (spellings) => spellings.some((name) => wanted.some((w) => name.includes(w)));
    this.aliasFound = (node) => this.found?.has(node) && node.aliases[node.spellings.findIndex(holds) - 1];
    const fit = (node) => {
      if (!typed) return 1;
      if (node.number !== null && typed === `#${node.number}`) return 4;
      if (node.spellings.flat().some((name) => wanted.includes(name))) return 3;
      if (typed === String(node.number)) return 2;
      return +(node.name.includes(typed) || node.spellings.some(holds));
    };
    const found = this.games.filter((node) => fit(node)
      && (!tag || node.tags.includes(tag))
      && (!mechanism || node.mechanisms.includes(mechanism))
      && (!seats || (node.seats && node.seats[0] <= seats && seats <= node.seats[1]))
      && (!this.playable.checked || node.state === "playable"));
    const filtering = typed || tag || seats || mechanism || this.playable.checked;
    this.found = filtering ? new Set(found) : null;
    this.best = filtering ? found.reduce((a, b) => (fit(b) > fit(a) ? b : a), found[0]) : null;
    this.kept = new Set();
    for (let node of found) for (; node && !this.kept.has(node); node = node.parent) this.kept.add(node);
    this.open = filtering ? new Set(this.kept) : this.unfiltered;
    const real = (nodes) => nodes.filter((node) => node.state !== "missing").length;
    const total = `${real(this.games).toLocaleString("en")} game${real(this.games) === 1 ? "" : "s"}`;
    this.status.textContent = filtering ? `${real(found).toLocaleString("en")} of ${total}` : total;
    const chosen = this.named.get(this.model.get("selected"));
    if (!filtering) this.openTo(chosen);
    this.draw();
    this.view.scrollTo(0, 0);
    this.reveal(filtering ? this.best : chosen);
  }

  openTo(node) {
    for (let above = node?.parent; above; above = above.parent) this.open.add(above);
  }

  below(node) {
    return node.children.filter((child) => this.kept.has(child));
  }

  // Every leaf has a row of its own, and a parent sits midway between its outer children.
  // Search results are an outline instead, so that no match is out of sight to the right.
  place() {
    this.ruler.font = `600 13px ${getComputedStyle(this.root).fontFamily || "sans-serif"}`;
    const measure = (text) => Math.ceil(this.ruler.measureText(text).width);
    this.shown = [];
    const waiting = this.roots.filter((root) => this.kept.has(root)).reverse();
    let row = 0;
    while (waiting.length) {
      const node = waiting.pop();
      const { parent } = node;
      const folds = this.below(node).length > 0;
      node.label = this.aliasFound(node) ? `${node.name} (${this.aliasFound(node)})` : node.name;
      node.level = parent ? parent.level + 1 : 1;
      node.x = parent ? parent.x + (this.found ? INDENT : parent.width + GAP) : MARGIN;
      node.width = Math.min(measure(node.label), this.found ? 2 * LONGEST : LONGEST)
        + (folds ? 42 + measure(`+ ${node.size}`) : 35);
      node.drawn = this.open.has(node) ? this.below(node) : [];
      if (this.found || !node.drawn.length) node.y = MARGIN + ROW * row++;
      this.shown.push(node);
      for (const child of node.drawn.toReversed()) waiting.push(child);
    }
    for (const node of this.shown.toReversed()) {
      if (node.drawn.length && !this.found) node.y = (node.drawn[0].y + node.drawn.at(-1).y) / 2;
    }
    this.width = this.shown.reduce((most, node) => Math.max(most, node.x + node.width), 0) + MARGIN;
    this.height = row * ROW + 2 * MARGIN;
  }

  draw() {
    const hadFocus = this.items.contains(document.activeElement);
    this.place();
    const chosen = this.named.get(this.model.get("selected"));
    const visible = new Set(this.shown);
    if (!visible.has(this.focused)) this.focused = visible.has(chosen) ? chosen : this.shown[0];
    const items = document.createDocumentFragment();
    for (const node of this.shown) items.append(this.item(node, node === chosen));
    if (!this.shown.length) items.append(make("p", {}, "No game matches. Try fewer letters or filters."));
    this.items.replaceChildren(items);
    const lineage = [];
    for (let node = chosen; node; node = node.parent) if (visible.has(node)) lineage.push(node);
    const link = this.found ? hook : elbow;
    this.links.setAttribute("d", this.shown.map(link).join(""));
    this.trail.setAttribute("d", lineage.map(link).join(""));
    this.resize();
    if (hadFocus) this.focused?.element.focus({ preventScroll: true });
  }

  item(node, chosen) {
    const note = { unplayable: ", cannot be played", missing: ", missing" }[node.state] ?? "";
    const element = make("div", {
      role: "treeitem",
      tabindex: node === this.focused ? "0" : "-1",
      title: [node.name + note, ...(node.aliases ?? [])].join("\n"),
      "aria-label": node.name + note,
      "aria-level": node.level,
      "aria-selected": String(chosen),
      "data-state": node.state,
      style: `left:${node.x}px;top:${node.y}px;width:${node.width}px`,
    }, make("i"), make("span", { class: "pl-tree-name" }, node.label));
    if (this.found) element.dataset.match = this.found.has(node);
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
    this.resize();
    this.view.scrollTo((scrollLeft + x) * ratio - x, (scrollTop + y) * ratio - y);
  }

  fit() {
    const { clientWidth, clientHeight } = this.view;
    this.zoom(Math.min(clientWidth / this.width, clientHeight / this.height, 1.25));
  }

  fold(node) {
    const top = node.y * this.scale - this.view.scrollTop;
    if (!this.open.delete(node)) this.open.add(node);
    this.draw();
    // The game stays under the pointer while its branch opens around it.
    this.view.scrollTop = node.y * this.scale - top;
    const reach = node.drawn.reduce((most, child) => Math.max(most, child.x + child.width), 0);
    const left = Math.min((reach + MARGIN) * this.scale - this.view.clientWidth, node.x * this.scale - 8);
    if (left > this.view.scrollLeft) this.view.scrollLeft = left;
  }

  foldAll(open) {
    this.open.clear();
    if (open) for (const node of this.nodes) this.open.add(node);
    this.draw();
    this.reveal(this.focused);
  }

  // Scrolls the tree alone: scrollIntoView would move the notebook too.
  reveal(node) {
    if (!this.shown.includes(node)) return;
    const { view, scale } = this;
    const [left, right, y] = [node.x * scale, (node.x + node.width) * scale, node.y * scale];
    if (y < view.scrollTop || y + ROW * scale > view.scrollTop + view.clientHeight)
      view.scrollTop = y - view.clientHeight / 2;
    if (right > view.scrollLeft + view.clientWidth) view.scrollLeft = right + MARGIN - view.clientWidth;
    if (left < view.scrollLeft) view.scrollLeft = left - MARGIN;
  }

  focus(node) {
    this.focused?.element.setAttribute("tabindex", "-1");
    this.focused = node;
    node.element.setAttribute("tabindex", "0");
    node.element.focus({ preventScroll: true });
    this.reveal(node);
  }

  choose(node) {
    if (node.state === "heading") return this.fold(node);
    this.model.set("selected", node.name);
    this.model.save_changes();
  }

  select() {
    const node = this.named.get(this.model.get("selected"));
    if (node && !this.kept.has(node)) {
      for (const control of [this.search, ...Object.values(this.filters)]) control.value = "";
      this.playable.checked = false;
      this.filter();
    }
    this.openTo(node);
    this.focused = node ?? this.focused;
    this.draw();
    this.reveal(node);
  }

  press(event) {
    const { node } = event.target;
    if (!node || event.ctrlKey || event.metaKey || event.altKey) return;
    const at = this.shown.indexOf(node);
    const go = (other) => other && this.focus(other);
    const folds = this.below(node).length > 0;
    const action = {
      ArrowDown: () => go(this.shown[at + 1]),
      ArrowUp: () => (at ? go(this.shown[at - 1]) : this.search.focus()),
      ArrowRight: () => (folds && !node.drawn.length ? this.fold(node) : go(node.drawn[0])),
      ArrowLeft: () => (node.drawn.length ? this.fold(node) : go(node.parent)),
      Home: () => go(this.shown[0]),
      End: () => go(this.shown.at(-1)),
      Enter: () => this.choose(node),
      " ": () => this.choose(node),
      "+": () => this.zoom(this.scale * 1.25),
      "-": () => this.zoom(this.scale / 1.25),
      "/": () => this.search.focus(),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  describe() {
    this.details.innerHTML = this.model.get("details"); // escaped in Python
    this.details.scrollTop = 0;
  }
}

function hook({ parent, x, y }) {
  if (!parent) return "";
  const spine = parent.x + 13;
  return `M${spine} ${parent.y + 24}V${y + 4}Q${spine} ${y + 12} ${spine + 8} ${y + 12}H${x}`;
}

function elbow(node) {
  const { parent } = node;
  if (!parent) return "";
  const [x, from, to] = [parent.x + parent.width, parent.y + 12, node.y + 12];
  const bend = Math.min(8, Math.abs(to - from));
  const spine = x + GAP / 2 - 4;
  const corner = to - Math.sign(to - from) * bend;
  return `M${x} ${from}H${spine}V${corner}Q${spine} ${to} ${spine + bend} ${to}H${node.x}`;
}

export default {
  render({ model, el }) {
    const tree = new Tree(model, el);
    follow(model, { games: () => tree.load(), details: () => tree.describe() });
    model.on("change:selected", () => tree.select());
    // A stepper that opens below the tree would otherwise be out of sight.
    model.on("msg:custom", () => setTimeout(() => {
      el.nextElementSibling?.scrollIntoView({ behavior: "smooth", block: "nearest" });
    }, 400));
    // Until it is on screen, as in a hidden tab, there is no font to measure and nothing to scroll.
    let seen = false;
    const watcher = new ResizeObserver(() => {
      const showing = tree.view.clientHeight > 0;
      if (showing && !seen) {
        tree.draw();
        tree.reveal(tree.named.get(model.get("selected")));
      }
      seen = showing;
    });
    watcher.observe(tree.view);
    return () => watcher.disconnect();
  },
};
