// The search box and the filters, which prune the list and light up the map.

const NUMBERS = ["", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const SPELLINGS = new Map([
  ...NUMBERS.map((word, digit) => [String(digit), word || String(digit)]),
  ["hi", "high"], ["lo", "low"], ["hilo", "highlow"], ["&", "and"], ["the", ""],
]);

const words = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").match(/[\p{L}\p{N}]+|&/gu) ?? [];

const isReal = (game) => game.state !== "missing";
const figures = (count) => count.toLocaleString("en");

/** "49", or "3 of 49" if some are lit. A missing parent is not counted as a game. */
function tally(games, found) {
  const real = games.filter(isReal);
  return (found ? `${figures(real.filter((game) => found.has(game)).length)} of ` : "") + figures(real.length);
}

const tallied = (games, found) => `${tally(games, found)} game${games.filter(isReal).length === 1 ? "" : "s"}`;

/** `found` is the set of games that match, or null if nothing is asked for. */
class Finder {
  constructor(changed) {
    this.search = make("input", { type: "search", placeholder: "Find a game", "aria-label": "Search games" });
    this.filters = Object.fromEntries(
      ["Tag", "Seats", "Mechanism"].map((name) => [name, make("select", { "aria-label": name })]),
    );
    this.playable = make("input", { type: "checkbox" });
    this.onlyPlayable = make("label", {}, this.playable, "Playable only");
    this.status = make("span", { class: "pl-tree-status", role: "status" });
    this.reset = button("Clear", () => (this.clear(), changed(), this.search.focus()), { "aria-label": "Clear the search and filters" });
    this.element = make("div", { class: "pl-bar pl-tree-filters", oninput: () => (this.find(), changed()) },
      this.search, Object.values(this.filters), this.onlyPlayable, this.status, this.reset);
  }

  load(games) {
    this.games = games;
    for (const game of games) {
      // The name's spellings, then each alias's.
      game.spellings = [game.name, ...game.aliases].map((name, at) => [game.keys[at], words(name).join("")]);
    }
    const values = (field) => [...new Set(games.flatMap((game) => game[field]))].sort();
    const most = games.reduce((top, game) => Math.max(top, game.seats?.[1] ?? 0), 1);
    const seats = Array.from({ length: most - 1 }, (_, index) => index + 2);
    const offer = (name, any, options, label = String) => this.filters[name].replaceChildren(
      new Option(any, ""), ...options.map((value) => new Option(label(value), value)));
    offer("Tag", "Any tag", values("tags"));
    offer("Seats", "Any seats", seats, (count) => `${count} players`);
    offer("Mechanism", "Any mechanism", values("mechanisms"));
    this.onlyPlayable.hidden = !games.some((game) => game.state === "unplayable");
    this.clear();
  }

  clear() {
    for (const control of [this.search, ...Object.values(this.filters)]) control.value = "";
    this.playable.checked = false;
    this.find();
  }

  find() {
    const typed = this.search.value.trim();
    const parts = words(typed);
    const wanted = [parts.join(""), parts.map((w) => SPELLINGS.get(w) ?? w).join("")].filter(Boolean);
    const [tag, seats, mechanism] = Object.values(this.filters).map((select) => select.value);
    const holds = (spellings) => spellings.some((name) => wanted.some((w) => name.includes(w)));
    this.aliasFound = (game) => this.found?.has(game) && game.aliases[game.spellings.findIndex(holds) - 1];
    const fit = (game) => {
      if (!typed) return 1;
      if (game.number !== null && typed === `#${game.number}`) return 4;
      if (game.spellings.flat().some((name) => wanted.includes(name))) return 3;
      if (typed === String(game.number)) return 2;
      return +(game.name.includes(typed) || game.spellings.some(holds));
    };
    const found = this.games.filter((game) => fit(game)
      && (!tag || game.tags.includes(tag))
      && (!mechanism || game.mechanisms.includes(mechanism))
      && (!seats || (game.seats && game.seats[0] <= seats && seats <= game.seats[1]))
      && (!this.playable.checked || game.state === "playable"));
    this.said = [mechanism, tag, seats && `${seats} players`, typed && `“${typed}”`, this.playable.checked && "playable"]
      .filter(Boolean).join(", ");
    this.found = this.said ? new Set(found) : null;
    this.best = this.said ? found.reduce((a, b) => (fit(b) > fit(a) ? b : a), found[0]) : null;
    this.status.textContent = tallied(this.games, this.found);
    this.status.classList.toggle("pl-tree-lit", Boolean(this.found));
    this.reset.hidden = !this.found;
  }
}
