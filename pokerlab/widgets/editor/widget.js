// Write your own. The text box is the truth: a reading is shown only beside the text that it read.

const PAUSE = 250, DRAFTS = "pokerlab-drafts", MOST_DRAFTS = 12, LEAST_DRAFT = 30;
const MARKS = { unread: "fault", unplayable: "fault", flagged: "caution", idle: "caution", rule: "read", restates: "read" };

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
    Object.assign(this, { model, mends: [] });
    this.box = make("textarea", {
      "aria-label": "Rules of your game", spellcheck: "false", autocomplete: "off",
      placeholder: "Paste a description of a game, or write its rules.",
      oninput: () => this.typed(), onblur: () => (this.send(), this.showPlaces()),
    });
    // The same text lies under the box, unseen, to carry the marks and to set its height.
    this.under = make("div", { class: "pl-under", "aria-hidden": "true" });
    this.restart = button("", () => this.replace(model.get("start").text));
    this.hint = make("p", { class: "pl-faint pl-invite" }, "Change the text below, or paste a game of your own.");
    this.earlier = make("select", { "aria-label": "Earlier drafts", onchange: () => this.replace(this.earlier.value) });
    this.verdict = make("div", { class: "pl-verdict", role: "status" });
    this.sentences = new Sentences(model, this);
    this.assumed = make("section", { class: "pl-assumptions" });
    this.preview = make("div", { class: "pl-preview" });
    const use = (label, tab, style = "") => button(label, () => this.ask({ use: tab }), { class: `pl-use ${style}` });
    this.uses = [use("Deal it", "Learn", "pl-primary"), use("Play it", "Play"), use("Its odds", "What if"), use("Its family", "Family tree")];
    this.undo = button("Undo", () => this.takeBack(), { title: "Take back the last change that a button made", "data-repeats": true });
    const save = () => download(fileName(model.get("reading").game?.name ?? "my game", "md"), this.box.value, "text/markdown");
    this.find = make("input", { type: "search", "aria-label": "Search the wordings", placeholder: "Search: follow, cross, kitty, hi-lo…", oninput: () => this.showWordings() });
    this.examples = make("div", { class: "pl-wordings" });
    this.after = make("select", { "aria-label": "Where to add it" });
    this.menus = new Menus(model, "Add it", (rule) => this.addRule(rule));
    this.root = widgetRoot("pl-editor",
      make("div", { class: "pl-bar" }, this.uses,
        make("div", { class: "pl-bar pl-drafts" }, this.hint, this.undo, this.earlier, this.restart, button("Download", save))),
      make("div", { class: "pl-desk" },
        make("div", { class: "pl-column" }, make("div", { class: "pl-page" }, this.under, this.box),
          make("section", { class: "pl-adding pl-panel" },
            make("label", {}, make("h4", {}, "Add a rule"), this.after), this.menus.element,
            make("p", { class: "pl-faint" }, "Or choose an example, and change it in the text."), this.find, this.examples)),
        make("div", { class: "pl-column pl-beside" }, this.verdict, this.sentences.element, this.assumed, this.preview)));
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
    this.model.set("mark", this.draft);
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

  /** The text goes along, since a busy kernel hears of a changed trait after a later message. */
  ask(message) {
    this.send();
    this.model.send({ ...message, text: this.box.value, mark: this.draft });
  }

  heard(message) {
    if ("menus" in message) return this.sentences.setMenus(message);
    const { over, write } = message;
    if (over !== this.box.value) return; // typing since then wins
    let caret = write.length;
    while (caret > 0 && write[caret - 1] === over.at(caret - 1 - write.length)) caret--;
    this.mends.push({ over, write });
    this.write(write, caret);
  }

  takeBack() {
    if (this.mends.at(-1)?.write === this.box.value) this.write(this.mends.pop().over, 0);
  }

  addRule(add) {
    this.ask({ add, at: this.after.value === "" ? this.cursor() : Number(this.after.value) });
  }

  // Python counts characters, and the box counts an emoji as two.
  cursor() {
    const { value, selectionStart } = this.box, line = selectionStart && value.lastIndexOf("\n", selectionStart - 1) + 1;
    const number = /^[^\p{L}\n]*/u.exec(value.slice(line))[0]; // a cursor before it is in its rule
    return [...value.slice(0, Math.max(selectionStart, line + number.length))].length;
  }

  select(span) {
    const letters = [...this.box.value];
    this.box.focus();
    this.box.setSelectionRange(...span.map((at) => letters.slice(0, at).join("").length));
  }

  // What is said of it

  /** Each line that was read, with its marks. A line keeps them for as long as it is unchanged. */
  markLines({ text = "", sentences = [] }) {
    let start = 0, first = 0;
    this.marked = text.split("\n").map((row) => {
      const letters = [...row], end = start + letters.length, parts = [], statuses = [];
      let done = 0;
      while (sentences[first]?.span[1] <= start) first++;
      for (let at = first; sentences[at]?.span[0] < end; at++) {
        const { status, span } = sentences[at], from = Math.max(span[0] - start, done), to = Math.min(span[1], end) - start;
        statuses.push(status);
        if (!NEEDY.includes(status) || to <= from) continue;
        parts.push(letters.slice(done, from).join(""), make("mark", { "data-status": status }, letters.slice(from, to).join("")));
        done = to;
      }
      start = end + 1;
      const mark = MARKS[Object.keys(MARKS).find((status) => statuses.includes(status))];
      return [row, make("div", { "data-mark": mark }, parts, letters.slice(done).join("") || (row ? "" : " "))];
    });
  }

  showMarks() {
    this.under.replaceChildren(...this.box.value.split("\n").map((row, at) =>
      (this.marked?.[at]?.[0] === row ? this.marked[at][1] : make("div", {}, row || " "))));
    this.root.dataset.fresh = this.model.get("reading").text === this.box.value;
    this.undo.ariaDisabled = this.mends.at(-1)?.write !== this.box.value;
  }

  showReading() {
    const reading = this.model.get("reading"), { sentences = [], assumed = [], game } = reading;
    this.showVerdict(reading);
    this.sentences.show(sentences);
    refill(this.assumed, assumed.length > 0 && [make("h4", {}, "Assumed, where the text is silent"), bullets(assumed)]);
    // While a rule is half typed, the last layout stays, so that the page does not jump.
    this.preview.toggleAttribute("data-stale", !game);
    if (game) refill(this.preview,
      game.changes.length > 0 && make("section", { class: "pl-differs" }, make("h4", {}, `What changed from ${game.origin}`), bullets(game.changes)),
      game.rules.length > 0 && make("section", { class: "pl-played" }, make("h4", {}, "The rules as they will be played"), bullets(game.rules, "ol")),
      drawn(game.layout, { class: "pl-plan" }));
    else if (this.previewed !== this.draft) refill(this.preview); // but not that of a text which has gone
    if (game) this.previewed = this.draft;
    for (const use of this.uses) use.ariaDisabled = !game;
    this.markLines(reading);
    this.showMarks();
    this.showChoices();
    this.showPlaces();
  }

  showVerdict({ sentences = [], idle = [], problem, game }) {
    const count = (wanted) => sentences.filter(({ status }) => status === wanted).length;
    const [unread, flagged] = [count("unread"), count("flagged")];
    const note = (kind, title, words) => make("p", { class: kind }, make("b", {}, `${title}. `), words);
    refill(this.verdict,
      game && make("div", { class: "pl-ready" }, make("b", {}, `✓ ${game.name} is ready to deal`),
        make("p", {}, [game.parent && `Child of ${game.parent}`, ...game.facts].filter(Boolean).join(" · ")),
        game.note ? make("p", { class: "pl-faint" }, game.note) : null),
      unread > 0 && note("pl-error", `✗ ${counted(unread, "sentence")} unread`, "Reword, build or set aside each one, and the game is ready."),
      problem && note("pl-error pl-problem", `✗ ${problem.title}`, problem.why),
      flagged > 0 && note("pl-caution", `! ${counted(flagged, "sentence")} not obeyed`, "Text outside the list of rules speaks of something that the game lacks."),
      idle.map(({ title, why }) => note("pl-caution", `! ${title}`, why)));
  }

  /** Where a new rule may go. It starts at the sentence that the cursor is in. */
  showPlaces() {
    const { text, sentences = [] } = this.model.get("reading"), cursor = this.cursor();
    const rules = text === this.box.value ? sentences.filter(({ status, binding }) => binding && status !== "remark") : [];
    const short = (words) => (words.length > 60 ? `${words.slice(0, 59)}…` : words);
    this.after.replaceChildren(...rules.map((rule) => make("option", { value: rule.span[0] }, `after “${short(rule.text)}”`)));
    this.after.hidden = !rules.length;
    this.after.value = (rules.findLast(({ span }) => span[0] <= cursor) ?? rules.at(-1))?.span[0] ?? "";
  }

  showChoices() {
    const start = this.model.get("start"), now = this.box.value;
    this.restart.replaceChildren("Start again", make("span", {}, ` from ${start.name}`));
    this.restart.hidden = start.text === now;
    this.hint.hidden = !this.restart.hidden;
    const others = drafts.all().filter((draft) => draft.text !== now && draft.id !== this.draft);
    const label = ({ text, at }) => `${text.trim().split("\n")[0].replace(/^#+ */, "").slice(0, 40)}, ${new Date(at).toLocaleString([], { dateStyle: "short", timeStyle: "short" })}`;
    this.earlier.hidden = !others.length;
    this.earlier.replaceChildren(make("option", { value: "", disabled: true, selected: true }, "Earlier drafts"),
      ...others.map((draft) => make("option", { value: draft.text }, label(draft))));
  }

  showWordings() {
    const wanted = this.find.value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    // From the start of a word, so that "lo" finds "low" and not "colour".
    const answers = (keys) => wanted.every((word) => keys.split(/[^\p{L}\p{N}]+/u).some((key) => key.startsWith(word)));
    const topic = ([title, examples]) => {
      const found = examples.filter(([, keys]) => answers(keys));
      return found.length > 0 && make("details", { open: wanted.length > 0 }, make("summary", {}, `${title} (${found.length})`),
        found.map(([rule]) => button(rule, () => this.addRule(rule))));
    };
    refill(this.examples, this.model.get("wordings").map(topic));
    if (!this.examples.children.length) this.examples.append(make("p", { class: "pl-faint" }, "No example has those words."));
  }
}

function bullets(lines, tag = "ul") {
  return make(tag, {}, explainedEach("li", lines));
}

export default {
  render({ model, el }) {
    const desk = new Desk(model);
    el.append(desk.root);
    follow(model, {
      text: () => desk.showText(), start: () => desk.showChoices(),
      reading: () => desk.showReading(), wordings: () => desk.showWordings(),
      menus: () => model.get("menus").forms && desk.menus.show(),
    });
    model.on("msg:custom", (message) => desk.heard(message));
    return () => clearTimeout(desk.timer);
  },
};
