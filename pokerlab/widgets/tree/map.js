// The map: which branch is on show, how far it is magnified, and its trail, legend and tip.

const GLIDE_MS = 240;
const MOST_GLIDING = 2500; // games
const MOST_CRUMBS = 3;
const RIM_MARGIN = 190; // pixels beyond the rim that can be dragged into view

const holdsGame = (branch, game) => !branch || (branch.start < game.slot && game.slot < branch.end);

class FamilyMap {
  constructor(tree) {
    this.tree = tree;
    this.body = shape("g");
    this.line = shape("g", { class: "pl-map-line" });
    this.pointed = shape("g", { class: "pl-map-line pl-map-pointed" });
    this.names = shape("g");
    this.tip = make("div", { class: "pl-map-tip", hidden: true });
    this.spoken = make("div", { class: "pl-map-spoken", "aria-live": "polite" });
    this.view = make("div", {
      class: "pl-map-view", tabindex: "0", role: "application", "aria-label": "Map of the games",
      "aria-description": "Arrow keys move between games. Enter chooses one, and again zooms to its branch. Escape zooms out.",
    }, shape("svg", { "aria-hidden": "true" }, this.body, this.line, this.pointed, this.names), this.tip, this.spoken);
    this.crumbs = make("nav", { class: "pl-map-trail", "aria-label": "Branch on the map" });
    this.legend = make("div", { class: "pl-map-legend", role: "group", "aria-label": "Families" });
    this.less = tool("−", "Shrink the map", () => (this.lens.scale > 1 ? this.magnify(1 / 1.6) : this.back()));
    this.more = tool("+", "Magnify the map", () => this.magnify(1.6));
    this.tools = make("div", { class: "pl-bar pl-tree-tools" }, this.crumbs, this.less, this.more);
    this.element = make("div", { class: "pl-tree-map" }, this.tools, make("div", { class: "pl-map-body" }, this.view, this.legend));
    steer(this);
  }

  load() {
    const { games, founders } = this.tree;
    this.whole = { start: 0, end: games.length ? founders.at(-1).end + founders[0].start : 1, depth: 1 };
    this.wheel = null;
    this.zoomTo(null);
  }

  /** Show one game's branch, or with null all the games. */
  zoomTo(branch) {
    const from = this.wheel;
    this.branch = branch;
    this.games = this.tree.games.filter((game) => holdsGame(branch, game));
    this.lens = { scale: 1, x: 0, y: 0 };
    this.point(null);
    this.caption();
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (from && !still && Math.max(from.spots.size, this.games.length) <= MOST_GLIDING) this.glide(from);
    else this.draw();
  }

  back() {
    const left = this.branch;
    if (left) this.zoomTo(left.parent);
    return left;
  }

  /** A game's own branch, or its parent's if it has no children. */
  branchOf(game) {
    return game?.children.length ? game : game?.parent;
  }

  /** A press chooses a game. One on the chosen game zooms to its branch, or out if it is the centre. */
  press(game) {
    if (game !== this.tree.chosen) this.tree.choose(game, { keepLight: true });
    else if (game === this.branch) this.back();
    else this.enter(game);
  }

  enter(game) {
    const branch = this.branchOf(game);
    if (branch && branch !== this.branch && holdsGame(this.branch, branch)) this.zoomTo(branch);
  }

  /** Bring the chosen game into view, by zooming out no further than that takes. */
  select() {
    const { chosen } = this.tree;
    let { branch } = this;
    while (chosen && !holdsGame(branch, chosen)) branch = branch.parent;
    if (branch !== this.branch) return this.zoomTo(branch);
    this.caption();
    if (!this.gliding) this.reveal(chosen) || this.annotate();
  }

  reveal(game) {
    const spot = this.wheel?.spots.get(game);
    if (!spot || this.lens.scale === 1 || this.wheel.inView(spot, -8)) return false;
    this.pan(this.wheel.width / 2 - spot.x, this.wheel.height / 2 - spot.y);
    return true;
  }

  light() {
    this.caption();
    this.draw();
  }

  /** What a drawing needs once the map is at rest. */
  setting() {
    const { clientWidth: width, clientHeight: height } = this.view, { games, lens } = this;
    const span = this.branch ?? this.whole, radius = rimRadius(span, games, width, height) * lens.scale;
    const slack = (side) => (lens.scale > 1 ? Math.max(radius + RIM_MARGIN - side / 2, 0) : 0);
    lens.x = within(lens.x, -slack(width), slack(width));
    lens.y = within(lens.y, -slack(height), slack(height));
    const { found } = this.tree.finder, measure = rulerFor(this.view);
    return { games, span, middle: this.branch, found, radius, x: width / 2 + lens.x, y: height / 2 + lens.y, width, height, measure };
  }

  draw() {
    cancelAnimationFrame(this.gliding);
    this.gliding = null;
    const setting = this.setting();
    this.wheel = setting.radius > 0 ? new Wheel(setting) : null; // a hidden tab has no size
    this.view.classList.toggle("pl-map-magnified", this.lens.scale > 1);
    this.less.setAttribute("aria-disabled", this.lens.scale === 1 && !this.branch);
    if (!this.wheel) return;
    this.body.replaceChildren(...this.wheel.shapes());
    this.annotate();
  }

  annotate() {
    if (!this.wheel) return;
    this.line.replaceChildren(...this.wheel.lineage(this.tree.chosen));
    this.names.replaceChildren(this.wheel.names(this.tree.chosen, this.lens.scale > 1));
    this.point(this.target);
  }

  /** The branch opens like a fan, so that the eye can follow it. */
  glide(from) {
    cancelAnimationFrame(this.gliding);
    const to = this.setting(), began = performance.now() - 30;
    for (const layer of [this.line, this.names]) layer.replaceChildren();
    const frame = () => {
      const t = (performance.now() - began) / GLIDE_MS, eased = 1 - (1 - t) ** 2;
      if (t >= 0.9) return this.draw();
      const between = (one, other, ...keys) => Object.fromEntries(keys.map((key) => [key, one[key] + (other[key] - one[key]) * eased]));
      const span = between(from.span, to.span, "start", "end", "depth");
      this.wheel = new Wheel({ ...to, ...between(from, to, "radius", "x", "y"), span, middle: null, games: this.tree.games });
      this.body.replaceChildren(...this.wheel.shapes());
      this.gliding = requestAnimationFrame(frame);
    };
    frame();
  }

  /** Magnify about a point of the pane, or else towards the game in hand or the top of the rim. */
  magnify(factor, about) {
    const { wheel, lens } = this;
    if (!wheel) return;
    const most = Math.max((24 * lens.scale) / wheel.pitch, 2.5), ratio = within(lens.scale * factor, 1, most) / lens.scale;
    const centre = { x: wheel.width / 2, y: wheel.height / 2 };
    const game = [this.target, this.tree.chosen].find((x) => x !== this.branch && wheel.spots.has(x));
    // The names are on the rim, so the first press of + goes there.
    const from = about ?? (lens.scale > 1 ? centre : wheel.at(wheel.spots.get(game)?.angle ?? Math.PI / 2, wheel.radius * (game?.inset ? 0.8 : 0.95)));
    const to = about ?? centre;
    lens.scale = lens.scale * ratio < 1.02 && factor < 1 ? 1 : lens.scale * ratio;
    lens.x = to.x + (wheel.x - from.x) * ratio - centre.x;
    lens.y = to.y + (wheel.y - from.y) * ratio - centre.y;
    this.draw();
  }

  pan(across, down) {
    this.lens.x += across;
    this.lens.y += down;
    this.draw();
  }

  /** Name the game that the pointer or the keyboard is on, and trace its descent. */
  point(game) {
    const spot = this.wheel?.spots.get(game);
    this.target = game;
    this.tip.hidden = !spot;
    this.view.classList.toggle("pl-map-on-game", Boolean(spot));
    this.pointed.replaceChildren(...(spot ? this.wheel.lineage(game) : []));
    if (!spot) return;
    const facts = [game.parent && `from ${game.parent.name}`, game.size && `${figures(game.size)} descendant${game.size > 1 ? "s" : ""}`, NOTES[game.state]];
    const opens = game === this.branch ? "out" : this.branchOf(game) && this.branchOf(game) !== this.branch && "in";
    refill(this.tip, make("b", {}, game.name), " ", make("span", {}, facts.filter(Boolean).join(" · ")),
      game === this.tree.chosen && opens && make("span", {}, ` Press again to zoom ${opens}`));
    const { offsetWidth: width, offsetHeight: height } = this.tip, gap = spot.size + 10;
    const top = spot.y - gap - height > 0 ? spot.y - gap - height : spot.y + gap;
    this.tip.style.translate = `${Math.round(within(spot.x - width / 2, 2, this.wheel.width - width - 2))}px ${Math.round(top)}px`;
  }

  /** The trail and the legend, with how many games are lit in each. */
  caption() {
    const { finder: { found }, chosen } = this.tree, line = [];
    for (let game = this.branch; game; game = game.parent) line.unshift(game);
    const crumb = (game, label = game?.name ?? "All games", attributes = {}) => button(label, () => {
      this.zoomTo(game);
      if (!this.element.contains(document.activeElement)) this.view.focus({ preventScroll: true });
    }, { "data-key": `${game?.index}`, title: game?.name, "aria-current": game === this.branch && "location", ...attributes });
    const skipped = line.length > MOST_CRUMBS ? line.splice(0, line.length - MOST_CRUMBS + 1).at(-1) : null;
    const next = this.branchOf(chosen);
    const onward = next && next !== this.branch && holdsGame(this.branch, next) && crumb(next, `Zoom to ${next.name}`, { class: "pl-map-onward" });
    refill(this.crumbs, crumb(null), skipped && crumb(skipped, "…"), line.map((game) => crumb(game)),
      this.branch && make("span", { class: "pl-faint" }, tallied(this.games, found)), onward);

    const families = new Map();
    for (const game of this.games) (families.get(game.family) ?? families.set(game.family, []).get(game.family)).push(game);
    const entries = [...families].sort(([a, x], [b, y]) => !a - !b || y.length - x.length).map(([head, games]) => {
      const parts = [make("i", { style: `background:${games[0].colour}` }), make("span", {}, head?.name ?? "Smaller families"), " ", make("small", {}, tally(games, found))];
      const dark = found && !games.some((game) => found.has(game)) && "pl-map-dark";
      return head ? crumb(head, parts, { class: dark, title: `Zoom to ${head.name}`, "aria-current": null }) : make("div", { class: dark }, parts);
    });
    const key = Object.entries(NOTES).filter(([state]) => this.games.some((game) => game.state === state))
      .map(([state, text]) => make("div", { class: "pl-map-key", "data-state": state }, make("i"), text));
    refill(this.legend, entries, key);
    this.legend.classList.toggle("pl-map-lone", entries.length === 1); // a corner is room enough
  }
}
