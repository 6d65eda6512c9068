// The lab's header: the chosen game, the tabs and the upload button.

const PIECE = 1 << 20;

class Header {
  constructor(model) {
    this.model = model;
    const send = (this.send = (what, value = null, buffers) => model.send({ do: what, value }, undefined, buffers));
    const { tabs, lessons } = model.get("frame");
    this.picker = new Picker(model, send);
    this.own = make("span", { class: "pl-own" }, "your own rules");
    this.colours = make("input", { type: "checkbox", onchange: () => send("four_colour", this.colours.checked) });
    this.file = make("input", { type: "file", hidden: true, "aria-label": "File of games", onchange: () => this.upload() });
    this.hand = make("select", { onchange: () => send("hand", this.hand.value) });
    this.hands = make("label", { class: "pl-which" }, "Hand", this.hand);
    this.tabs = tabs.map((tab) => button(tab, () => send("tab", tab), { role: "tab" }));
    this.lessons = make("div", { class: "pl-bar pl-lessons", role: "group", "aria-label": "Ways to learn" },
      lessons.map((lesson) => button(lesson, () => send("lesson", lesson))));
    this.hint = make("p", { class: "pl-faint" });
    this.mend = button("Mend it in Write your own", () => send("mend", model.get("frame").mend), { class: "pl-mend" });
    this.notice = make("div", { class: "pl-notice", role: "status" });
    this.unheeded = make("div", { class: "pl-caution pl-unheeded pl-bar" });
    this.root = widgetRoot("pl-lab",
      make("div", { class: "pl-bar pl-masthead" },
        make("h3", {}, make("span", { "aria-hidden": "true" }, "♠ "), "pokerlab"), this.picker.element, this.own, this.hands,
        make("label", {}, this.colours, "Four-colour deck"),
        button("Upload games", () => this.file.click(), { title: "Rule sheets as text or Markdown, the variant database, or a .phh hand history" }), this.file, (this.links = make("span", { class: "pl-bar pl-links" }))),
      make("div", { role: "tablist", "aria-label": "The lab", onkeydown: (event) => this.pressed(event) }, this.tabs),
      this.notice, this.unheeded, make("div", { class: "pl-bar pl-guide" }, this.lessons, this.hint, this.mend));
  }

  show() {
    const { tab, lesson, hint, game, own, mend, unheeded, four_colour, notice, hands, hand } = this.model.get("frame");
    for (const control of this.tabs) {
      control.setAttribute("aria-selected", control.textContent === tab);
      control.tabIndex = control.textContent === tab ? 0 : -1;
    }
    for (const control of this.lessons.children) control.setAttribute("aria-pressed", control.textContent === lesson);
    this.lessons.hidden = tab !== "Learn";
    this.hint.textContent = mend ? `${mend} cannot be played as it is worded.` : hint;
    this.mend.hidden = !mend;
    this.picker.show(game);
    this.own.hidden = !own;
    this.hands.hidden = !hands.length;
    this.hand.replaceChildren(...hands.map((heading) => make("option", { value: heading }, heading)));
    this.hand.value = hand;
    this.unheeded.hidden = !unheeded.length;
    refill(this.unheeded, make("p", {}, make("b", {}, `! ${game} is played without this, which is outside its list of rules: `),
      unheeded.map((sentence) => `“${sentence}”`).join(" ")), button("Mend it in Write your own", () => this.send("mend")));
    this.colours.checked = four_colour;
    // A button far down one page can open another, which would start out of sight.
    if (this.root.dataset.tab && this.root.dataset.tab !== tab && !this.root.contains(document.activeElement)) {
      this.tabs.find((control) => !control.tabIndex).focus({ preventScroll: true });
      this.root.scrollIntoView({ block: "nearest" });
    }
    Object.assign(this.root.dataset, { tab, game });
    this.say(notice);
  }

  showLinks() {
    this.links.replaceChildren(...this.model.get("links").map(([label, href]) => make("a", { href, target: "_blank" }, label)));
  }

  /** `progress` is a fraction, or null for work of unknown length. */
  say({ said, error, progress, problems = [] }) {
    this.notice.classList.toggle("pl-error", Boolean(error));
    refill(this.notice, said && make("div", { class: "pl-bar" }, make("p", {}, said),
      progress === undefined ? button("Dismiss", () => (this.say({}), this.send("dismiss"))) : make("progress", { value: progress })),
      problems.length > 0 && make("details", { open: problems.length < 4 },
        make("summary", {}, "Names and parents that needed settling"), make("ul", {}, problems.map((problem) => make("li", {}, problem)))));
  }

  async upload() {
    const [file] = this.file.files, most = this.model.get("frame").most_bytes;
    if (!file) return;
    const { name, size } = file;
    this.file.value = ""; // so that the same file can be chosen again
    try {
      if (size > most) return this.say({ said: `${name} is over the limit of ${most / 1e6} MB. Split it into smaller files.`, error: true });
      this.say({ said: `Reading ${name}…`, progress: null });
      const content = await file.arrayBuffer();
      for (let at = 0; !at || at < size; at += PIECE) this.send("upload", { name, size, at }, size ? [content.slice(at, at + PIECE)] : []);
    } catch (error) {
      this.say({ said: `The browser could not read ${name}: ${error.message}`, error: true });
    }
  }

  pressed(event) {
    const at = this.tabs.indexOf(event.target), count = this.tabs.length;
    const next = this.tabs[{ ArrowRight: (at + 1) % count, ArrowLeft: (at + count - 1) % count, Home: 0, End: count - 1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  }
}

export default {
  render({ model, el }) {
    const header = new Header(model);
    el.append(header.root);
    follow(model, { frame: () => header.show(), links: () => header.showLinks() });
    model.on("msg:custom", (notice) => header.say(notice));
  },
};
