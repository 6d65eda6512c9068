// Write your own. The text box is the truth: a reading is shown only beside the text that it read.

const PAUSE = 250, DRAFTS = "pokerlab-drafts", MOST_DRAFTS = 12, LEAST_DRAFT = 30;
const NUMBERED = /^(\s*)\d+([.):])(?=\s)/;

/** Drafts outlive the kernel and the page, where the browser allows it. */
const drafts = {
  kept: [],
  all() {
    try { this.kept = [...JSON.parse(localStorage.getItem(DRAFTS) ?? "[]")]; } catch {}
    return this.kept;
  },
  keep(id, text) {
    const others = this.all().filter((draft) => draft.id !== id && draft.text !== text);
    this.kept = [{ id, text, at: Date.now() }, ...others].slice(0, MOST_DRAFTS);
    try { localStorage.setItem(DRAFTS, JSON.stringify(this.kept)); } catch {}
  },
};

class Desk {
  constructor(model) {
    this.model = model;
    this.box = make("textarea", {
      "aria-label": "Rules of your game", spellcheck: "false", autocomplete: "off",
      oninput: () => this.typed(), onblur: () => this.send(),
    });
    // The same text lies under the box, unseen, to carry the marks and to set its height.
    this.under = make("div", { class: "pl-under", "aria-hidden": "true" });
    this.restart = button("", () => this.replace(model.get("start").text));
    this.earlier = make("select", { "aria-label": "Earlier drafts", onchange: () => this.replace(this.earlier.value) });
    this.verdict = make("div", { class: "pl-verdict", role: "status" });
    this.preview = make("div", { class: "pl-preview" });
    // The text goes along, since a busy kernel hears of a changed trait after a later message.
    const use = (label, tab, style = "") =>
      button(label, () => (this.send(), model.send({ use: tab, text: this.box.value })), { class: `pl-use ${style}` });
    this.uses = [use("Deal it", "Learn", "pl-primary"), use("Play it", "Play"), use("Its odds", "What if")];
    const save = () => download(fileName(model.get("reading").game?.name ?? "my game", "md"), this.box.value, "text/markdown");
    this.find = make("input", { type: "search", "aria-label": "Search the wordings", placeholder: "Search: wild, draw, circle…", oninput: () => this.showWordings() });
    this.examples = make("div", { class: "pl-wordings" });
    this.root = widgetRoot("pl-editor",
      make("div", { class: "pl-bar" }, this.uses, make("span", { class: "pl-gap" }), this.earlier, this.restart, button("Download", save)),
      make("div", { class: "pl-desk" },
        make("div", { class: "pl-page" }, this.under, this.box),
        make("div", { class: "pl-beside" }, this.verdict, this.preview,
          make("section", {}, make("h4", {}, "Example wordings"),
            make("p", { class: "pl-faint" }, "Click one to add it below the rule that the cursor is in."), this.find, this.examples))));
    this.root.addEventListener("beforeinput", (event) => {
      event.stopPropagation(); // inside a cell, JupyterLab cancels every line break and undo that it hears of
      const { selectionStart, selectionEnd, value } = this.box;
      if (event.target === this.box && selectionEnd - selectionStart > value.length / 2) this.newDraft();
    }, { capture: true });
  }

  // The text

  showText() {
    const text = this.model.get("text");
    if (text === this.sent) return;
    // Typing that Python has not heard of yet wins over a new sheet.
    if (this.sent !== undefined && this.box.value !== this.sent) return this.send();
    this.newDraft();
    this.box.value = this.sent = text;
    this.showMarks();
    this.showChoices();
  }

  /** From here on, typing leaves the last draft as it is, among the earlier ones. */
  newDraft() {
    // `whole` is the draft as it stood before any run of deletions.
    Object.assign(this, { draft: Math.random(), whole: "", length: 0 });
  }

  keep(text) {
    if (text.trim() && text !== this.model.get("start").text) drafts.keep(this.draft, text);
  }

  typed() {
    const text = this.box.value;
    // Deleting most of a draft, even a letter at a time, replaces it.
    if (this.whole.length > LEAST_DRAFT && text.length < this.whole.length / 2) {
      this.keep(this.whole);
      this.newDraft();
    } else if (text.length >= this.length) this.whole = text;
    this.length = text.length;
    this.keep(text);
    this.showMarks();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), PAUSE);
  }

  send() {
    clearTimeout(this.timer);
    this.model.set("text", (this.sent = this.box.value));
    this.model.save_changes();
  }

  /** Change the text as typing would, so that Ctrl+Z takes it back. */
  write(text, caret) {
    const old = this.box.value;
    let from = 0, back = 0;
    while (from < old.length && old[from] === text[from]) from++;
    while (back < Math.min(old.length, text.length) - from && old.at(-1 - back) === text.at(-1 - back)) back++;
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(from, old.length - back);
    if (text !== old) document.execCommand("insertText", false, text.slice(from, text.length - back));
    if (this.box.value !== text) this.box.value = text;
    this.box.setSelectionRange(caret, caret);
    this.typed();
    this.send();
  }

  replace(text) {
    this.newDraft();
    this.write(text, 0);
    this.showChoices();
  }

  /** Where a fault's words lie in the text, if they are still there. */
  place({ line, words }) {
    if (!words) return -1;
    const above = this.box.value.split("\n").slice(0, line - 1);
    return this.box.value.indexOf(words, above.reduce((length, row) => length + row.length + 1, 0));
  }

  accept(fault) {
    const at = this.place(fault), text = this.box.value;
    if (at < 0) return;
    if (fault.after) this.addRule(fault.fix, fault.line);
    else this.write(text.slice(0, at) + fault.fix + text.slice(at + fault.words.length), at + fault.fix.length);
  }

  /** Add a rule below the one on a line, or else below the last, and number those that follow. */
  addRule(rule, line = this.box.value.slice(0, this.box.selectionStart).split("\n").length) {
    const rows = this.box.value.split("\n"), { lines } = this.model.get("reading");
    const starts = [...lines].sort((a, b) => a - b).filter((start) => start <= rows.length);
    const first = starts.findLast((start) => start <= line) ?? starts.at(-1) ?? rows.length;
    let end = first;
    while (rows[end]?.trim() && !starts.includes(end + 1) && !/^\s*notes\b/i.test(rows[end])) end++;
    const numbered = NUMBERED.exec(rows[first - 1]), bullet = /^\s*[-*•] /.exec(rows[first - 1]);
    const number = numbered ? parseInt(numbered[0]) + 1 : 1;
    rows.splice(end, 0, (numbered ? `${numbered[1]}${number}${numbered[2]} ` : (bullet?.[0] ?? (starts.length ? "" : "1. "))) + rule);
    starts.filter((start) => start > first && numbered)
      .forEach((start, later) => (rows[start] = rows[start].replace(NUMBERED, (_, gap, stop) => `${gap}${number + later + 1}${stop}`)));
    this.write(rows.join("\n"), rows.slice(0, end + 1).join("\n").length);
  }

  // What is said of it

  showMarks() {
    const { text = "", faults = [], cautions = [], lines = [] } = this.model.get("reading"), read = text.split("\n");
    const marks = new Map(lines.map((line) => [line, "read"]));
    for (const [mark, found] of Object.entries({ caution: cautions, fault: faults }))
      for (const { line, words, after } of found)
        if (words && !after) words.split("\n").forEach((_, below) => marks.set(line + below, mark));
    this.under.replaceChildren(...this.box.value.split("\n").map((row, at) =>
      make("div", { "data-mark": row === read[at] && marks.get(at + 1) }, row || " ")));
    this.root.dataset.fresh = text === this.box.value;
  }

  showReading() {
    const { faults = [], cautions = [], game, unlisted } = this.model.get("reading");
    const item = (sign, kind) => (fault, at) => make("div", { class: `${kind} pl-fault` },
      make("p", {}, make("b", {}, `${sign} ${fault.title}. `), fault.why),
      Boolean(fault.fix) && make("p", {}, fault.after ? "Add: " : "Nearest wording: ", make("q", {}, fault.fix)),
      make("div", { class: "pl-bar" },
        Boolean(fault.fix) && button(fault.after ? "Add this rule" : "Use this wording", () => this.accept(fault), { "data-key": `fix ${at}` }),
        Boolean(fault.words) && !fault.after && button("Go to the rule", () => {
          this.box.focus();
          this.box.setSelectionRange(this.place(fault), this.place(fault) + fault.words.length);
        })));
    refill(this.verdict, faults.map(item("✗", "pl-error")), cautions.map(item("!", "pl-caution")),
      unlisted > 0 && make("p", { class: "pl-faint" }, `And ${unlisted} more.`),
      game && make("div", { class: "pl-ready" }, make("b", {}, `✓ ${game.name} is ready to deal`), make("p", {}, game.facts.join(" · "))));
    // While a rule is half typed, the last layout stays, so that the page does not jump.
    this.preview.toggleAttribute("data-stale", !game);
    if (game) refill(this.preview,
      game.changes.length > 0 && make("section", {}, make("h4", {}, `What changed from ${game.origin}`),
        make("ul", {}, game.changes.map((change) => make("li", {}, change))),
        game.name === game.origin && make("p", { class: "pl-faint" }, "It is a new game, so give it a name of its own on the first line.")),
      game.borrowed && make("p", { class: "pl-faint" }, game.borrowed),
      drawn(game.layout, { class: "pl-plan" }));
    for (const use of this.uses) use.ariaDisabled = !game;
    this.showMarks();
    this.showChoices();
  }

  showChoices() {
    const start = this.model.get("start"), now = this.box.value;
    this.restart.textContent = `Start again from ${start.name}`;
    this.restart.hidden = start.text === now;
    const others = drafts.all().filter((draft) => draft.text !== now && draft.id !== this.draft);
    const label = ({ text, at }) => `${text.trim().split("\n")[0].replace(/^#+ */, "").slice(0, 40)}, ${new Date(at).toLocaleString([], { dateStyle: "short", timeStyle: "short" })}`;
    this.earlier.hidden = !others.length;
    this.earlier.replaceChildren(make("option", { value: "", disabled: true, selected: true }, "Earlier drafts"),
      ...others.map((draft) => make("option", { value: draft.text }, label(draft))));
  }

  showWordings() {
    const wanted = this.find.value.toLowerCase().split(/\s+/).filter(Boolean);
    const topic = ([title, examples]) => {
      const found = examples.filter((rule) => wanted.every((word) => rule.toLowerCase().includes(word)));
      return found.length > 0 && make("details", { open: wanted.length > 0 }, make("summary", {}, `${title} (${found.length})`),
        found.map((rule) => button(rule, () => this.addRule(rule))));
    };
    refill(this.examples, this.model.get("wordings").map(topic));
    if (!this.examples.children.length) this.examples.append(make("p", { class: "pl-faint" }, "No example has those words."));
  }
}

export default {
  render({ model, el }) {
    const desk = new Desk(model);
    el.append(desk.root);
    follow(model, {
      text: () => desk.showText(), start: () => desk.showChoices(),
      reading: () => desk.showReading(), wordings: () => desk.showWordings(),
    });
    return () => clearTimeout(desk.timer);
  },
};
