// Poker words that explain themselves. glossary.py puts GLOSSARY before this.

/**
 * A text as strings and marked words, for `append` or `make`. A term is marked once, or once
 * among all the texts that share a `seen` set. Players' `names` are never marked.
 */
function explained(text, { names = [], seen = new Set() } = {}) {
  // Every widget has its own copy of this script, and the page needs only one tip.
  globalThis.pokerlabTip ??= new GlossaryTip();
  const parts = [];
  let done = 0;
  for (const { term, from, to } of termsIn(text, names)) {
    if (seen.has(term.word)) continue;
    seen.add(term.word);
    // An empty title keeps a parent's from showing over the tip.
    const attributes = { class: "pl-term", tabindex: -1, title: "", "data-term": term.word, "aria-description": term.means };
    parts.push(text.slice(done, from), make("span", attributes, text.slice(from, to)));
    done = to;
  }
  return [...parts, text.slice(done)].filter(Boolean);
}

/** Each text as an element such as "li", with every term marked once among them all. */
function explainedEach(tag, texts, { names = [], seen = new Set() } = {}) {
  return texts.map((text) => make(tag, {}, explained(text, { names, seen })));
}

const TERM_WORDS = /[\p{L}\p{N}]+(?:['’](?:em\b|s(?= hand\b)))?/gu;
const TERM_CONTEXT = 60; // characters on each side
const termWords = (text) => [...text.matchAll(TERM_WORDS)].map((word) =>
  ({ key: word[0].toLowerCase().replace("’", "'"), from: word.index, to: word.index + word[0].length }));

let termIndex;
/** The phrases that start with a word, longest first. */
function phrasesFrom(key) {
  if (!termIndex) {
    termIndex = new Map();
    const phrases = GLOSSARY.flatMap((term) => term.marks.map((mark) => ({ term, keys: mark.toLowerCase().split(/[ -]/) })));
    for (const phrase of phrases.sort((a, b) => b.keys.length - a.keys.length)) {
      termIndex.set(phrase.keys[0], [...(termIndex.get(phrase.keys[0]) ?? []), phrase]);
    }
  }
  return termIndex.get(key) ?? [];
}

/** Where a text uses a term in its poker sense. When in doubt it does not: a wrong tip misleads. */
function* termsIn(text, names) {
  const words = termWords(text);
  const named = new Set(names.flatMap((name) => name?.match(TERM_WORDS) ?? []));
  for (let at = 0; at < words.length; at++) {
    for (const { term, keys } of phrasesFrom(words[at].key)) {
      const run = words.slice(at, at + keys.length);
      const joined = (word, i) => word.key === keys[i] && (!i || /^[ /-]$/.test(text.slice(run[i - 1].to, word.from)));
      if (run.length < keys.length || !run.every(joined)) continue;
      const { from } = run[0], { to } = run.at(-1);
      const [before, phrase, after] = [text.slice(Math.max(from - TERM_CONTEXT, 0), from), text.slice(from, to), text.slice(to, to + TERM_CONTEXT)];
      if (/\p{L}-$/u.test(before) || /^-\p{L}/u.test(after)) continue; // part of a longer word
      const name = run.some((word) => named.has(text.slice(word.from, word.to))) || (!term.name && isTitle(before, phrase, after));
      if (!name && !hasSense(term, `${before}<${phrase}>${after}`)) continue;
      if (!name) yield { term, from, to };
      at += keys.length - 1;
      break;
    }
  }
}

/** A capital makes a name, such as a game's, unless all that it does is start a sentence. */
function isTitle(before, phrase, after) {
  const starts = /(^|[.!?:] |[“"(\n])$/.test(before) && !/ \p{Lu}\p{Ll}/u.test(phrase + after.slice(0, 3));
  return /^\p{Lu}/u.test(phrase) && !starts;
}

function hasSense({ only, never }, bracketed) {
  const sentence = bracketed.toLowerCase().replaceAll("’", "'");
  return (!only || RegExp(only).test(sentence)) && !(never && RegExp(never).test(sentence));
}

/** The page's one tip. It lies over everything, outside the widgets, so that nothing clips it. */
class GlossaryTip {
  static HOVER_MS = 200;
  static EDGE = 8;

  constructor() {
    this.element = make("div", { class: "pl-tip", role: "tooltip", popover: "manual" });
    this.word = null;
    const wordOf = (event) => event.target.closest?.(".pl-term") ?? null;
    const listen = (type, listener) => window.addEventListener(type, (event) => listener(event, wordOf(event)), { capture: true });
    listen("pointerover", (event, word) => {
      if (event.pointerType === "touch") return;
      clearTimeout(this.timer);
      if (word && word !== this.word) this.timer = setTimeout(() => this.show(word, "hover"), this.word ? 0 : GlossaryTip.HOVER_MS);
    });
    listen("pointerout", (event, word) => word && event.pointerType !== "touch" && this.by === "hover" && this.hide());
    listen("pointerdown", (event, word) => {
      this.touched = event.pointerType === "touch";
      word?.removeAttribute("tabindex"); // a click must leave the keyboard to the widget
      if (!word && !this.element.contains(event.target)) this.hide();
    });
    listen("click", (event, word) => {
      if (word && !(this.touched && word === this.word)) this.show(word, this.touched ? "tap" : "hover");
      else if (word || this.element.contains(event.target)) this.hide();
    });
    listen("focusin", (_, word) => word && this.show(word, "focus"));
    listen("focusout", (_, word) => word && word === this.word && this.hide());
    listen("keydown", (event, word) => this.pressed(event, word));
  }

  show(word, by) {
    this.hide();
    if (!word.isConnected) return;
    Object.assign(this, { word, by });
    const keys = by === "focus" && this.fellows(word).length > 1 && make("small", {}, "← → for the other words");
    this.element.replaceChildren(make("b", {}, word.dataset.term), " ", word.getAttribute("aria-description"), keys || "");
    this.element.dataset.by = by;
    document.body.append(this.element);
    this.element.showPopover?.();
    word.classList.add("pl-explaining");
    this.follow();
  }

  hide() {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.frame);
    this.word?.classList.remove("pl-explaining");
    this.element.remove();
    this.word = null;
  }

  /** Keep beside the word, above it if there is room, for as long as the word can be seen. */
  follow() {
    const { word, element } = this, { EDGE } = GlossaryTip;
    const lines = [...word.getClientRects()];
    const line = lines.find((x) => document.elementsFromPoint(x.left + x.width / 2, x.top + x.height / 2).includes(word));
    if (!line) return this.hide();
    const { width, height } = element.getBoundingClientRect(), { clientWidth } = document.documentElement;
    const above = lines[0].top - height - 6;
    const top = above >= EDGE ? above : Math.min(lines.at(-1).bottom + 6, innerHeight - height - EDGE);
    const left = Math.min(line.left + (line.width - width) / 2, clientWidth - width - EDGE);
    element.style.translate = `${Math.round(Math.max(left, EDGE))}px ${Math.round(Math.max(top, 0))}px`;
    this.frame = requestAnimationFrame(() => this.follow());
  }

  /** The words of a list, or else of a widget, are one tab stop, and the arrows move among them. */
  groupOf(word) {
    return word.closest("[data-terms], ol, ul, .pl-widget") ?? word.parentElement;
  }

  fellows(word) {
    const group = this.groupOf(word);
    return [...group.querySelectorAll(".pl-term")].filter((x) => this.groupOf(x) === group && x.offsetParent);
  }

  pressed(event, word) {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (event.key === "Tab") return this.placeStops(word);
    if (event.key === "Escape" && this.word) this.hide();
    else if (word && by) {
      const all = this.fellows(word), next = all.at((all.indexOf(word) + by) % all.length);
      next.tabIndex = -1;
      next.focus();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Texts come and go at every step, so the stops are chosen only when Tab is pressed. */
  placeStops(focused) {
    const served = new Set(focused ? [this.groupOf(focused)] : []);
    for (const word of document.querySelectorAll(".pl-term")) {
      const group = this.groupOf(word), stop = !served.has(group) && word.offsetParent;
      word.tabIndex = stop ? 0 : -1;
      if (stop) served.add(group);
    }
  }
}
