// The box that searches the games, in the stepper and in the lab's header.

const NUMBER_WORDS = "two three four five six seven eight nine ten".split(" ");
let pickers = 0;

/** A name without case, accents or punctuation, with digits spelt out, as the catalogue keeps it. */
function loose(text) {
  const words = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => (word === "the" ? "" : (NUMBER_WORDS[word - 2] ?? word))).join("");
}

/** The games that answer to some words: names first, then aliases, then tags and summaries. */
function search(games, typed) {
  const key = loose(typed), text = typed.trim().toLowerCase();
  if (!text) return games;
  const rank = (game) => {
    const names = [game.name, ...game.aliases].map((name) => name.toLowerCase());
    const about = [...names, ...game.tags, game.about].join(" ").toLowerCase();
    return [
      game.keys.includes(key) || names.includes(text),
      String(game.number) === text.replace("#", ""),
      names[0].startsWith(text) || (key && game.keys[0].startsWith(key)),
      names.some((name) => name.startsWith(text)),
      names.some((name) => name.includes(text)) || (key && game.keys.some((name) => name.includes(key))),
      text.split(/\s+/).every((word) => about.includes(word)),
    ].findIndex(Boolean);
  };
  const ranked = games.map((game) => [rank(game), game]).filter(([place]) => place >= 0);
  return ranked.sort((a, b) => a[0] - b[0]).map(([, game]) => game);
}

class Picker {
  constructor(model, send) {
    Object.assign(this, { model, send, found: [], at: 0, name: "" });
    const id = `pl-games-${++pickers}-${Math.random().toString(36).slice(2)}`;
    this.list = make("div", {
      id, role: "listbox", "aria-label": "Games", class: "pl-games", hidden: true, tabindex: -1,
      onmousedown: (event) => event.preventDefault(), // the box keeps the keyboard
    });
    this.box = make("input", {
      type: "text", role: "combobox", "aria-label": "Game", "aria-controls": id, "aria-expanded": "false",
      "aria-autocomplete": "list", placeholder: "Search the games", autocomplete: "off", spellcheck: "false",
      onfocus: () => this.box.select(),
      onclick: () => this.list.hidden && (this.box.select(), this.open("")),
      oninput: () => this.open(this.box.value),
      onblur: () => this.close(),
      onkeydown: (event) => this.pressed(event),
    });
    this.element = make("div", { class: "pl-picker" }, this.box, this.list);
  }

  show(name) {
    this.name = name;
    if (this.list.hidden) this.box.value = name;
  }

  open(typed) {
    this.found = search(this.model.get("games"), typed);
    const row = (game, at) =>
      make("div", { id: `${this.list.id}-${at}`, role: "option", onclick: () => this.choose(game) },
        make("b", {}, game.name),
        game.aliases.length > 0 && make("span", { class: "pl-faint" }, ` also ${game.aliases.join("; ")}`),
        make("small", { class: "pl-faint" }, game.about));
    this.list.replaceChildren(...this.found.map(row));
    if (!this.found.length) this.list.append(make("p", { class: "pl-faint" }, "No game matches. Press Enter for near names."));
    this.list.hidden = false;
    this.box.setAttribute("aria-expanded", "true");
    this.point(typed ? 0 : Math.max(this.found.findIndex((game) => game.name === this.name), 0));
  }

  point(at) {
    this.list.children[this.at]?.removeAttribute("aria-selected");
    this.at = Math.min(Math.max(at, 0), this.found.length - 1);
    const row = this.list.children[this.at];
    if (!row) return;
    row.setAttribute("aria-selected", "true");
    this.box.setAttribute("aria-activedescendant", row.id);
    keepInSight(this.list, row);
  }

  close() {
    this.list.hidden = true;
    this.box.setAttribute("aria-expanded", "false");
    this.box.removeAttribute("aria-activedescendant");
    this.box.value = this.name;
  }

  choose(game) {
    const typed = this.box.value;
    this.close();
    if (game?.until) this.send("until", game.until);
    else this.send("game", game?.name ?? typed);
  }

  pressed(event) {
    const move = { ArrowDown: 1, ArrowUp: -1, PageDown: 6, PageUp: -6 }[event.key];
    if (move) this.list.hidden ? this.open("") : this.point(this.at + move);
    else if (event.key === "Enter" && !this.list.hidden) this.choose(this.found[this.at]);
    else if (event.key === "Escape" && !this.list.hidden) this.close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Scroll a list, and not the notebook, to one of its rows. The list must be positioned. */
function keepInSight(list, row) {
  const below = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, below + 4), row.offsetTop - 4);
}
