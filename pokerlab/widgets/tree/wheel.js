// One drawing of the round map. views/tree/radial.py has placed each game on a line of slots, and
// a `span` of them, {start, end, depth}, is bent into a circle here as it is for the poster.

const TURN = 2 * Math.PI;
const RIM_TYPE = 11, LARGEST_TYPE = 15; // pixels
const MOST_LEVEL_NAMES = 120;

const within = (value, least, most) => Math.max(least, Math.min(most, value));
const heft = (game) => Math.log2(game.end - game.start);
const tenths = (value) => Math.round(value * 10) / 10;
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The rim's radius before any magnifying. It leaves room for the names, if they would then fit. */
function rimRadius(span, games, width, height) {
  const room = Math.min(width, height) / 2 - 10;
  const longest = games.reduce((most, game) => Math.max(most, game.name.length), 0);
  const named = room - Math.min(0.36 * room + 4, 8 * longest + 8, 170);
  return (TURN * named) / (span.end - span.start) >= RIM_TYPE ? named : room - 2;
}

class Wheel {
  /** `middle` is the game at the centre, if any; `x` and `y` are where the centre is in the pane. */
  constructor({ games, span, middle, found, radius, x, y, width, height, measure }) {
    Object.assign(this, { span, middle, found, radius, x, y, width, height, measure });
    this.pitch = (TURN * radius) / (span.end - span.start);
    this.dot = within(0.3 * this.pitch, Math.min(2.1, radius / 100), Math.min(5, radius / 34));
    // A crowded rim is set in rows, like beads.
    const rows = Math.min(Math.ceil((2.2 * this.dot) / this.pitch), 4), bead = 2.2 * this.dot;
    this.edge = radius + this.dot + 4;
    this.inner = radius - (rows - 1) * bead;
    this.spots = new Map();
    for (const game of games) {
      if (game.slot < span.start || game.slot > span.end) continue;
      const angle = this.angle(game.slot);
      const reach = game === middle ? 0 : game.inset ? this.reach(game.inset) : this.inner + (Math.floor(game.slot) % rows) * bead;
      const size = Math.min(this.dot * (1 + 0.2 * heft(game)), 8);
      this.spots.set(game, { angle, reach, size, ...this.at(angle, reach) });
    }
  }

  /** Clockwise from the top. */
  angle(slot) {
    return (TURN * (slot - this.span.start)) / (this.span.end - this.span.start);
  }

  reach(inset) {
    return this.inner * Math.max(1 - inset / this.span.depth, 0);
  }

  at(angle, reach) {
    return { x: this.x + reach * Math.sin(angle), y: this.y - reach * Math.cos(angle) };
  }

  point(angle, reach) {
    const { x, y } = this.at(angle, reach);
    return `${tenths(x)} ${tenths(y)}`;
  }

  inView({ x, y }, margin = 0) {
    return x > -margin && x < this.width + margin && y > -margin && y < this.height + margin;
  }

  /** The path to a game from its parent. */
  link(game) {
    const from = this.spots.get(game.parent), to = this.spots.get(game);
    if (!from || !to) return "";
    const sweep = from.reach ? to.angle - from.angle : 0, bend = within(this.reach(game.bend), from.reach, to.reach);
    const steps = Math.min(Math.ceil(3.2 * Math.sqrt(Math.abs(sweep) * to.reach)) || 1, 90);
    let path = `M${tenths(from.x)} ${tenths(from.y)}`;
    for (let step = 1; step <= steps; step++) {
      const t = step / steps, left = (1 - t) ** 2 * (1 + 2 * t);
      path += `L${this.point(to.angle - sweep * left, from.reach + (bend - from.reach) * t + (to.reach - bend) * t ** 8)}`;
    }
    return path;
  }

  /** Everything but the names. Shapes that look alike share one path, so the page has few. */
  shapes() {
    const layers = { wash: new Map(), band: new Map(), link: new Map(), glow: new Map(), dot: new Map() };
    const add = (layer, style, path) => layers[layer].set(style, (layers[layer].get(style) ?? "") + path);
    for (const { start, end, colour } of this.runs()) {
      const [from, half, to] = [start, (start + end) / 2, end].map((slot) => this.point(this.angle(slot), this.edge));
      const bow = `A${tenths(this.edge)} ${tenths(this.edge)} 0 0 1`, arc = `M${from}${bow} ${half}${bow} ${to}`;
      add("wash", colour, `${arc}L${this.point(0, 0)}Z`);
      add("band", `${colour} ${this.found ? "unlit" : "on"}`, arc);
    }
    for (const [game, spot] of this.spots) {
      const lit = this.found?.has(game), style = `${game.colour} ${this.found && !lit ? "unlit" : "on"}`;
      add("link", `${style} ${tenths(Math.max(0.24 * this.dot, 0.6) * (1 + 0.45 * Math.floor(heft(game))))}`, this.link(game));
      if (!this.inView(spot, 20)) continue;
      add("dot", `${style} ${game.state}`, (isReal(game) ? ring : cross)(spot, lit ? Math.max(spot.size, 2.8) : spot.size));
      if (lit && this.found.size < 250) add("glow", game.colour, ring(spot, Math.max(spot.size, 2.8) + 4));
    }
    return Object.entries(layers).map(([layer, paths]) => shape("g", { class: `pl-map-${layer}` },
      // What is unlit lies beneath.
      [...paths].sort(([a], [b]) => b.includes("unlit") - a.includes("unlit")).map(([style, d]) => {
        const [colour, light, more] = style.split(" ");
        return shape("path", { d, color: colour, "data-light": light, [layer === "link" ? "stroke-width" : "data-state"]: more });
      })));
  }

  /** The stretches of the rim that have one colour. */
  runs() {
    const runs = [];
    for (const { slot, colour } of [...this.spots.keys()].sort((a, b) => a.slot - b.slot)) {
      const last = runs.at(-1);
      if (last?.colour === colour && slot - last.end < 0.6) last.end = slot + 0.5;
      else runs.push({ start: slot - 0.5, end: slot + 0.5, colour });
    }
    return runs;
  }

  /** As many names as have room. Each knows its `game`. */
  names(chosen, magnified) {
    const named = this.pitch >= RIM_TYPE && (magnified || this.radius < Math.min(this.width, this.height) / 2 - 14);
    return shape("g", { class: "pl-map-names" }, named ? this.rimNames(chosen) : [], this.levelNames(chosen, named));
  }

  label(game, text, attributes) {
    const light = this.found ? (this.found.has(game) ? "lit" : "unlit") : null;
    const element = shape("text", { color: game.colour, "data-light": light, "data-state": game.state, ...attributes }, text);
    element.game = game;
    return element;
  }

  /** Names that read outwards from the rim. A dotted line leads from a parent's to its dot. */
  rimNames(chosen) {
    const size = tenths(within(0.8 * this.pitch, RIM_TYPE, within(Math.min(this.width, this.height) / 42, RIM_TYPE, LARGEST_TYPE)));
    const names = [];
    let leaders = "";
    for (const [game, { angle, reach }] of this.spots) {
      const foot = this.at(angle, this.edge + 6), left = angle > Math.PI;
      if (!this.inView(foot)) continue;
      const room = Math.min((left ? foot.x : this.width - foot.x) / Math.abs(Math.sin(angle)),
        (Math.cos(angle) > 0 ? foot.y : this.height - foot.y) / Math.abs(Math.cos(angle)));
      names.push(this.label(game, this.cut(game.name, (room - 2) / size), {
        class: game === chosen ? "pl-map-chosen" : game.inset && !this.found ? "pl-map-fork" : null,
        "font-size": size,
        "text-anchor": left ? "end" : "start",
        transform: `translate(${tenths(foot.x)} ${tenths(foot.y)})rotate(${tenths((angle * 360) / TURN + (left ? 90 : -90))})`,
      }));
      if (game.inset) leaders += `M${this.point(angle, reach)}L${this.point(angle, this.edge)}`;
    }
    return [shape("path", { class: "pl-map-leaders", d: leaders }), ...names];
  }

  /** Level names beside their dots: the chosen game's, the families', the lit games', then the largest branches'. */
  levelNames(chosen, rimNamed) {
    const isHead = (game) => game === this.middle || game.family === game;
    const isLit = (game) => !rimNamed && this.found?.has(game);
    const rank = (game) => (game === chosen ? 0 : isLit(game) && this.found.size <= 30 ? 1 : isHead(game) ? 2 : isLit(game) ? 3 : 4);
    // A branch earns a name by its length of rim, and needs more where the rim names it anyway.
    const isFork = (game) => isReal(game) && game.inset > 0 && (game.end - game.start) * this.pitch >= (rimNamed ? 90 : 42);
    const games = [...this.spots.keys()]
      .filter((game) => this.inView(this.spots.get(game)) && (game === chosen ? game.inset || !rimNamed : rank(game) < 4 || (isFork(game) && !this.found)))
      .sort((a, b) => rank(a) - rank(b) || heft(b) - heft(a)).slice(0, MOST_LEVEL_NAMES);
    const dots = games.map((game) => this.spots.get(game)).map(({ x, y }) => ({ left: x - 2, right: x + 2, top: y - 2, bottom: y + 2 }));
    const large = within(Math.min(this.width, this.height) / 40, 11.5, 16), taken = [], names = [];
    for (const game of games) {
      const major = game === chosen || (isHead(game) && !this.found && (game.end - game.start) * this.pitch >= 48);
      const size = tenths(major ? large : Math.max(0.85 * large, 10.5));
      const text = this.cut(game.name, Math.min(16, (this.width - 8) / size)), half = (size * this.measure(text)) / 2 + 2;
      const spot = this.spots.get(game), inwards = (spot.y > this.y ? -1 : 1) * (spot.size + 0.75 * size + 2 * (game === chosen));
      const aside = (spot.x > this.x ? -1 : 1) * (half + spot.size + 3);
      const fits = (box) => box.top > 0 && box.bottom < this.height && !taken.some((other) => overlap(box, other))
        && (!rimNamed || rank(game) < 3 || Math.hypot(Math.abs(box.x - this.x) + half, Math.abs(box.y - this.y) + size / 2) < this.edge);
      const boxes = [[0, inwards], [0, -inwards], [aside, 0], [-aside, 0], [aside / 2, inwards], [-aside / 2, -inwards]].map(([across, down]) => {
        const x = within(spot.x + across, half, this.width - half), y = spot.y + down;
        return { x, y, left: x - half, right: x + half, top: y - 0.62 * size, bottom: y + 0.62 * size };
      }).filter(fits);
      const box = boxes.find((free) => !dots.some((dot) => overlap(free, dot))) ?? (rank(game) < 3 && boxes[0]);
      if (!box) continue;
      taken.push(box);
      const kind = game === chosen ? "pl-map-chosen" : major ? "pl-map-fork" : "";
      names.push(this.label(game, text, { class: `pl-map-level ${kind}`, x: tenths(box.x), y: tenths(box.y), "font-size": size }));
    }
    return names;
  }

  cut(name, ems) {
    const wide = this.measure(name), letters = [...name];
    return wide <= ems ? name : `${letters.slice(0, Math.max(Math.floor((letters.length * (ems - 1)) / wide), 0)).join("").trimEnd()}…`;
  }

  /** A game's line of descent, with a ring around the game. */
  lineage(game) {
    const spot = this.spots.get(game);
    if (!spot) return [];
    let d = "";
    for (let link = game; this.spots.has(link); link = link.parent) d += this.link(link);
    return [shape("path", { d }), shape("path", { d: ring(spot, spot.size + 3) })];
  }

  /** The game nearest to a point, if one is within `distance`. Lit games come first. */
  nearest(x, y, distance) {
    let best = null;
    for (const [game, spot] of this.spots) {
      const away = Math.hypot(spot.x - x, spot.y - y) - (this.found?.has(game) ? 3 : 0);
      if (away < distance) [best, distance] = [game, away];
    }
    return best;
  }
}

function ring({ x, y }, size) {
  const r = tenths(size), bow = `a${r} ${r} 0 0 0`;
  return `M${tenths(x - r)} ${tenths(y)}${bow} ${2 * r} 0${bow} ${-2 * r} 0`;
}

function cross({ x, y }, size) {
  const side = tenths(1.6 * size);
  return `M${tenths(x - side / 2)} ${tenths(y - side / 2)}l${side} ${side}m0 ${-side}l${-side} ${side}`;
}
