// The box for probability questions, and their answers.

const ABOUT = { deck: "Cards from a deck", game: "A new deal of this game", table: "The cards on the table" };
const TRIALS = [100, 1000, 10000, 100000], MOST_ROWS = 16, MOST_COLUMNS = 6;

/** A formula's LaTeX as elements, which needs no MathJax and no font. Null if it is beyond us. */
function typeset(latex) {
  const tokens = latex.match(/\\left\(|\\right\)|\\[a-z]+|\{,\}|\d+|\S/gi) ?? [];
  const signs = { "\\times": "×", "+": "+", "-": "−", "=": "=" };
  const run = (end) => {
    const parts = [];
    while (tokens.length && tokens[0] !== end) parts.push(part());
    tokens.shift();
    return parts;
  };
  const stacked = (kind) => make("span", { class: kind }, part(), part());
  const part = () => {
    const token = tokens.shift();
    if (token === "{") return make("span", {}, run("}"));
    if (token === "^") return make("sup", {}, part());
    if (token === "\\frac") return stacked("pl-over");
    if (token === "\\binom") return make("span", { class: "pl-brackets" }, stacked("pl-choose"));
    if (token === "\\left(") return make("span", { class: "pl-brackets" }, run("\\right)"));
    if (token in signs) return make("span", { class: "pl-operator" }, signs[token]);
    if (token.startsWith("\\")) throw new SyntaxError(token);
    return make(/[a-z]/i.test(token) ? "i" : "span", {}, token === "{,}" ? "," : token);
  };
  try {
    return run();
  } catch {
    return null;
  }
}

function working({ working: formula, fraction, measures }) {
  const asFraction = fraction && `\\frac{${fraction.replaceAll(",", "{,}").replace("/", "}{")}}`;
  const steps = [...new Set([formula && measures && "P(k)", formula?.latex, asFraction].filter(Boolean))];
  const words = [formula && measures && "P(k)", formula?.text, fraction].filter(Boolean).join(" = ");
  return steps.length > 0 && make("div", { class: "pl-working", role: "math", "aria-label": words }, typeset(steps.join(" = ")) ?? words);
}

/** A bar with the part in which the event happens, and a simulation's dot and margin. */
function shareBar({ share, within = share, margin: error, trial }, scale) {
  const at = (x) => `${(100 * Math.min(Math.max(x, 0), scale)) / scale}%`;
  const span = (from, to) => `--from: ${at(from)}; --to: ${at(to)}`;
  return make("span", { class: "pl-length", "aria-hidden": "true" },
    share > within && make("i", { "data-rest": true, style: span(0, share) }), within > 0 && make("i", { style: span(0, within) }),
    error > 0 && !trial && make("u", { style: span(share - error, share + error) }),
    trial && [make("u", { "data-trial": true, style: span(trial.share - trial.margin, trial.share + trial.margin) }), make("b", { style: span(trial.share, 0) })]);
}

function valueBars({ words: [words], rows, event }) {
  const scale = Math.max(...rows.map(({ share, margin: error, trial }) => Math.max(share + error, trial ? trial.share + trial.margin : 0)));
  const [tried, exact, many] = [rows.some((row) => row.trial), rows.some((row) => row.fraction), rows.length > MOST_ROWS];
  const head = (text, attributes) => make("th", { scope: "col", ...attributes }, text);
  const table = make("table", { class: "pl-values" },
    make("tr", {}, head(words, { colspan: 2 }), head("Chance"), tried && head("Simulated", { "data-trial": true }), exact && head("Exactly", { class: "pl-wide" })),
    rows.map((row) => make("tr", {}, make("th", { scope: "row" }, row.name), make("td", {}, shareBar(row, scale)), make("td", {}, row.text),
      tried && make("td", { "data-trial": true }, row.trial.share ? row.trial.text : "not seen"), exact && make("td", { class: "pl-faint pl-wide" }, row.fraction))));
  const every = Math.ceil(rows.length / 10);
  return [
    many && make("div", { class: "pl-columns", role: "img", "aria-label": `The chance of each value of ${words}` },
      rows.map((row, at) => make("span", { title: `${row.name}: ${row.text}` }, shareBar(row, scale), make("small", {}, at % every ? "" : row.name)))),
    make("div", { class: "pl-scroll", "data-many": many, tabindex: 0 }, table),
    event && words && make("p", { class: "pl-faint pl-key" }, make("i"), "it happens", make("i", { "data-rest": true }), "it does not"),
  ];
}

function jointTable({ words: [down, across], columns, rows }) {
  const most = Math.max(...rows.flatMap((row) => row.cells.map((cell) => cell.share)));
  const cell = ({ share, margin: error, text, fraction, trial }) => make("td", { title: fraction ? `${fraction} = ${text}` : text, style: `--share: ${55 * Math.sqrt(share / most)}%` },
    !share ? "–" : columns.length > MOST_COLUMNS && !error ? percent(Math.max(share, 1e-6), 2) : text, trial && share + trial.share > 0 && make("small", { "data-trial": true, title: trial.text }, percent(trial.share)));
  return make("div", { class: "pl-scroll", tabindex: 0 }, make("table", { class: "pl-joint" },
    make("tr", {}, make("td"), make("th", { colspan: columns.length, scope: "colgroup" }, across)),
    make("tr", {}, make("th", { scope: "col" }, down), columns.map((name) => make("th", { scope: "col" }, name))),
    rows.map((row) => make("tr", {}, make("th", { scope: "row" }, row.name), row.cells.map(cell)))));
}

function headline({ figure, measures }) {
  if (figure) return make("p", { class: "pl-headline" }, make("strong", {}, figure));
  return measures.length > 0 && make("p", { class: "pl-headline" },
    measures.map(([name, value]) => make("span", {}, make("small", {}, `${name} `), make("b", {}, value))));
}

class QuestionBox {
  constructor(model, send) {
    Object.assign(this, { model, send, about: "deck", deals: 1000 });
    const entered = ({ key }) => key === "Enter" && this.ask();
    const field = (label, placeholder) => make("input", {
      type: "text", "aria-label": label, placeholder, autocomplete: "off", autocapitalize: "off", enterkeyhint: "go",
      onkeydown: entered,
    });
    const again = () => this.model.get("reply").stamp && JSON.stringify(this.form()) !== this.asked && this.ask({ scroll: false });
    this.text = field("Question");
    this.given = field("Given", "optional");
    this.cards = make("input", { type: "number", min: 1, value: 5, placeholder: "all", "aria-label": "Number of cards", onchange: again, onkeydown: entered });
    this.deck = make("select", { "aria-label": "Deck", onchange: again }, model.get("examples").decks.map((name) => make("option", {}, name)));
    this.replace = make("input", { type: "checkbox", onchange: again });
    this.dealing = make("div", { class: "pl-bar" }, make("label", {}, "Deal", this.cards), make("label", {}, "from", this.deck),
      make("label", {}, this.replace, "putting each back"));
    this.choices = Object.entries(ABOUT).map(([about, label]) => button(label, () => (this.choose(about), again()), { "data-about": about }));
    this.examples = make("div", { class: "pl-bar pl-examples" });
    this.status = make("div", { role: "status" });
    this.reply = make("div", { class: "pl-reply pl-follows" });
    this.element = make("section", { class: "pl-panel pl-ask", "aria-label": "Ask a question" },
      make("div", { class: "pl-bar pl-about" }, make("h4", {}, "Ask a question about"), make("div", { class: "pl-bar", role: "group" }, this.choices), this.dealing),
      make("div", { class: "pl-bar pl-asking" }, this.text, make("label", {}, "Given", this.given), button("Ask", () => this.ask(), { class: "pl-primary" })),
      this.examples, this.status, this.reply);
    this.choose("deck");
  }

  focus() {
    this.text.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "start", behavior: "smooth" });
  }

  choose(about) {
    this.about = about;
    for (const choice of this.choices) choice.ariaPressed = choice.dataset.about === about;
    this.dealing.hidden = about !== "deck";
    this.showExamples();
  }

  form() {
    const { about, text, given, cards, deck, replace } = this;
    return { about, text: text.value, given: given.value, cards: cards.value === "" ? null : Number(cards.value), deck: deck.value, replace: replace.checked };
  }

  ask({ scroll = true } = {}) {
    Object.assign(this, { scroll, asked: JSON.stringify(this.form()) });
    this.send("ask", this.form());
  }

  showExamples() {
    const typical = this.about === "deck" ? "at least two aces · the number of suits" : `${this.model.get("examples").typical} · the winning hand`;
    this.text.placeholder = `An event or a quantity: ${typical}`;
    const example = ({ text, given = "", cards, least = 1 }) => button(given ? `${text}, given ${given}` : text, () => {
      [this.text.value, this.given.value] = [text, given];
      if (cards === null && !this.replace.checked) this.cards.value = "";
      else if (this.about === "deck" && Number(this.cards.value) < least) this.cards.value = 5;
      this.ask();
    }, { "data-key": text + given });
    refill(this.examples, make("span", { class: "pl-faint" }, "Try"), this.model.get("examples")[this.about].map(example));
  }

  // Until an answer arrives the last one stays, greyed, so that the page does not jump.
  show() {
    const { stamp, answer, picture, trial, code, busy, error, failed, notice, of_a_game: ofAGame } = this.model.get("reply");
    const waiting = Boolean(busy && !error);
    this.element.dataset.state = error ? "failed" : waiting ? "working" : answer ? "done" : "empty";
    const elsewhere = (about) => button(ABOUT[about], () => (this.choose(about), this.ask()));
    refill(this.status, error && make("div", { class: "pl-error" }, error, ofAGame && make("div", { class: "pl-bar pl-fixes" }, "Ask it about:", ["game", "table"].map(elsewhere))),
      waiting && (!answer || notice) && make("p", { class: "pl-status" }, notice || "Working it out…"));
    this.reply.ariaBusy = this.reply.inert = waiting && !answer;
    if (answer) this.showAnswer(answer, picture, trial, code, waiting, failed);
    else if (!waiting) this.reply.replaceChildren();
    if (this.scroll && stamp && !waiting) {
      this.scroll = false;
      (error ? this.status : this.reply).scrollIntoView({ block: "nearest", behavior: "smooth" });
    }
  }

  showAnswer(answer, picture, trial, code, waiting, failed) {
    const opened = (name) => Boolean(this.reply.querySelector(`details[data-name=${name}][open]`));
    const folded = (name, title, ...children) => make("details", { "data-name": name, open: opened(name) }, make("summary", { class: "pl-faint", "data-key": name }, title), ...children);
    const deals = make("select", { "aria-label": "Deals to simulate", "data-key": "deals", onchange: () => ((this.deals = Number(deals.value)), trial && simulate()) },
      TRIALS.map((number) => make("option", { value: number, selected: number === this.deals }, `${number.toLocaleString("en")} deals`)));
    const simulate = () => this.send("simulate", this.deals);
    const program = make("textarea", { readonly: true, rows: Math.min(code.split("\n").length - 1, 12), "aria-label": "Python for this question", spellcheck: "false" }, code);
    const copied = make("span", { class: "pl-faint", role: "status" });
    const close = () => ((this.text.value = this.given.value = ""), this.ask(), this.text.focus());
    refill(this.reply,
      make("div", { class: "pl-bar" }, make("h3", {}, answer.question), button("✕", close, { "aria-label": "Clear the question", title: "Clear the question" })),
      make("div", { class: "pl-result" }, headline(answer), working(answer), make("p", { class: "pl-faint" }, answer.setting),
        trial && make("div", { class: "pl-trial" }, headline(trial), make("p", { class: "pl-faint" }, trial.method)),
        failed && make("p", { class: "pl-error" }, failed),
        make("div", { class: "pl-bar" }, button(trial || !answer.exact ? "Simulate again" : "Simulate it", () => waiting || simulate(), { "data-key": "simulate", "data-repeats": true, "aria-disabled": waiting && "true" }), deals)),
      make("div", { class: "pl-drawn", "data-wide": picture?.columns?.length > MOST_COLUMNS }, !picture ? make("p", { class: "pl-status" }, "Drawing…") : picture.none ?? (picture.columns ? jointTable : valueBars)(picture)),
      make("div", { class: "pl-more" }, answer.notes.length > 0 && sentences(answer.notes),
        folded("code", "Python for this", make("div", { class: "pl-code" }, program),
          make("div", { class: "pl-bar" }, button("Copy", async () => (copied.textContent = await copy(program, "this answer"))), copied))));
  }
}
