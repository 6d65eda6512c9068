// The family tree: a list, a map and the chosen game. Folding, zoom, search and filters all happen
// in the page, so none waits for the kernel.

const POSTERS = { pdf: "application/pdf", svg: "image/svg+xml" };

/** Link the records into trees. `size` counts a game's descendants. */
function grow(records) {
  const games = records.map((record, index) => ({ ...record, index, children: [], size: 0 }));
  for (const game of games) {
    game.parent = games[game.parent] ?? null;
    game.family = games[game.family] ?? null;
    game.parent?.children.push(game);
  }
  for (const game of games.toReversed()) if (game.parent) game.parent.size += game.size + 1;
  return games;
}

class Tree {
  constructor(model) {
    this.model = model;
    this.finder = new Finder(() => this.filter());
    this.list = new List(this);
    this.map = new FamilyMap(this);
    this.details = make("section", {
      class: "pl-tree-details", tabindex: "0", "aria-label": "The chosen game", onclick: (event) => this.pressed(event),
    });
    this.notice = make("div", { class: "pl-tree-notice pl-bar", role: "status" });
    this.fetch = button("Get the whole family", () => this.ask("Downloading the database…", { do: "database" }), {
      class: "pl-tree-fetch", title: "Download Craig O'Brien's public database of poker variants from GitHub (0.5 MB)",
    });
    this.posters = [
      button("Poster", () => this.poster("pdf"), { title: "Download this map as a PDF to print, with every name" }),
      button("SVG", () => this.poster("svg"), { title: "Download the poster as SVG" }),
    ];
    this.map.tools.append(make("span", { class: "pl-map-posters" }, this.posters));
    this.finder.element.append(this.fetch);
    this.finder.search.addEventListener("keydown", (event) => {
      const { best } = this.finder, first = best ?? this.list.shown[0];
      if (event.key === "Enter" && best) this.choose(best);
      if (event.key === "ArrowDown" && first) this.list.focus(first);
    });
    this.root = widgetRoot("pl-tree", make("div", { class: "pl-tree-frame" }, this.finder.element, this.notice,
      make("div", { class: "pl-tree-panes" }, this.list.element, this.map.element, this.details)));
  }

  get chosen() {
    return this.named.get(this.model.get("selected"));
  }

  load() {
    this.games = grow(this.model.get("games"));
    this.founders = this.games.filter((game) => !game.parent);
    this.named = new Map(this.games.map((game) => [game.name, game]));
    this.finder.load(this.games);
    this.list.load();
    this.list.filter();
    this.map.load();
  }

  filter() {
    this.list.filter();
    this.map.light();
  }

  /** A game that the filters hide clears them, unless it was picked from among the lights. */
  choose(game, { keepLight = false } = {}) {
    if (keepLight) this.list.keep(game);
    this.model.set("selected", game.name);
    this.model.save_changes();
  }

  select() {
    if (this.chosen && !this.list.kept.has(this.chosen)) {
      this.finder.clear();
      this.filter();
    }
    this.list.select();
    this.map.select();
  }

  describe() {
    this.details.innerHTML = this.model.get("details"); // escaped in Python
    this.details.scrollTop = 0;
    for (const list of this.details.querySelectorAll("ol, .pl-tree-changes")) {
      const seen = new Set();
      for (const { firstChild: text } of list.children) text?.replaceWith(...explained(text.textContent, { seen }));
    }
  }

  pressed(event) {
    const { game, play } = event.target.closest("button")?.dataset ?? {};
    if (play !== undefined) this.model.send({ play });
    if (this.named.has(game)) {
      this.choose(this.named.get(game));
      this.details.focus({ preventScroll: true });
    }
  }

  offer() {
    const focused = document.activeElement === this.fetch;
    this.fetch.hidden = !this.model.get("offer");
    // An upload can bring the database after a download has failed.
    if (this.fetch.hidden && !this.busy) this.say({});
    if (focused && this.fetch.hidden) this.map.view.focus({ preventScroll: true });
  }

  poster(kind) {
    const { found, said } = this.finder, branch = this.map.branch?.name ?? null;
    this.wanted = kind; // another view of the same widget must not download it too
    this.ask("Drawing the poster…", { do: "poster", kind, branch, said, lit: found && [...found].map((game) => game.name) });
  }

  ask(said, message) {
    if (this.busy) return;
    this.say({ said, progress: null });
    this.model.send(message);
  }

  /** `progress` is a fraction, or null for work of unknown length. */
  say({ said, error, progress }) {
    this.busy = progress !== undefined;
    for (const control of [this.fetch, ...this.posters]) control.setAttribute("aria-disabled", this.busy);
    this.notice.classList.toggle("pl-error", Boolean(error));
    const linked = (part, at) => (error && at % 2 ? make("a", { href: part, target: "_blank", rel: "noopener" }, part) : part);
    refill(this.notice, said && [make("p", {}, said.split(/(https:\/\/\S+\.db)/).map(linked)),
      this.busy ? make("progress", { value: progress }) : button("Dismiss", () => this.say({}))]);
  }

  heard(message, [file] = []) {
    if (message.show) {
      // A stepper that opens below the tree would otherwise be out of sight.
      const below = () => this.root.parentElement?.nextElementSibling?.scrollIntoView({ behavior: "smooth", block: "nearest" });
      return setTimeout(below, 400);
    }
    if (file && this.wanted) download(fileName(message.title, this.wanted), file, POSTERS[this.wanted]);
    if (message.progress === undefined) this.wanted = null;
    this.say(message);
  }
}

export default {
  render({ model, el }) {
    const tree = new Tree(model);
    el.append(tree.root);
    follow(model, {
      games: () => tree.load(),
      details: () => tree.describe(),
      offer: () => tree.offer(),
    });
    model.on("change:selected", () => tree.select());
    model.on("msg:custom", (message, buffers) => tree.heard(message, buffers));
    // Until it is on screen, as in a hidden tab, there is no font to measure and nothing to scroll.
    let width = 0;
    const watcher = new ResizeObserver(() => {
      const { list, map } = tree, was = width;
      width = list.element.clientWidth;
      if (width && width !== was) {
        list.draw();
        list.reveal(tree.chosen);
      }
      if (width && !map.gliding) map.draw();
    });
    for (const pane of [tree.map.view, tree.list.element]) watcher.observe(pane);
    return () => watcher.disconnect();
  },
};
