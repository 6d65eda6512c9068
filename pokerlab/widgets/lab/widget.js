// The lab's header: the chosen game, the tabs and the upload button.

class Header {
  constructor(model) {
    this.model = model;
    const send = (this.send = (what, value = null) => model.send({ do: what, value }));
    const { tabs, lessons } = model.get("frame");
    this.picker = new Picker(model, send);
    this.own = make("span", { class: "pl-own" }, "your own rules");
    this.file = fileInput("File of games", (file) => this.upload(file));
    this.links = make("span", { class: "pl-bar pl-links" });
    this.hand = make("select", { onchange: () => send("hand", this.hand.value) });
    this.hands = make("label", { class: "pl-which" }, "Hand", this.hand);
    this.tabs = tabs.map((tab) => button(tab, () => send("tab", tab), { role: "tab" }));
    this.lessons = make("div", { class: "pl-bar pl-lessons", role: "group", "aria-label": "Ways to learn" },
      lessons.map((lesson) => button(lesson, () => send("lesson", lesson))));
    this.hint = make("p", { class: "pl-faint" });
    this.mend = button("Mend it in Write your own", () => send("mend", model.get("frame").mend), { class: "pl-mend" });
    this.notice = make("div", { class: "pl-notice", role: "status" });
    this.unheeded = make("div", { class: "pl-caution pl-unheeded pl-bar" });
    this.guide = make("div", { class: "pl-bar pl-guide" }, this.lessons, this.hint, this.hands, this.mend);
    this.root = widgetRoot("pl-lab",
      make("div", { class: "pl-bar pl-masthead" },
        make("h3", {}, make("span", { "aria-hidden": "true" }, "♠ "), make("b", {}, "pokerlab")), this.picker.element, this.own,
        make("div", { role: "tablist", "aria-label": "The lab", onkeydown: (event) => this.pressed(event) }, this.tabs),
        button("Upload", () => this.file.click(), { title: "Rules as text or Markdown, a saved game, a .phh hand history, or the variant database" }),
        this.file, this.links),
      this.notice, this.unheeded, this.guide);
  }

  /** Bring the header and as much of its page as will fit into view. */
  reveal() {
    const { root } = this, box = root.closest(".widget-vbox") ?? root, room = parseInt(root.style.getPropertyValue("--view")) || 0;
    (box.offsetHeight > room + 12 ? root : box).scrollIntoView({ block: box.offsetHeight > room + 12 ? "start" : "nearest" });
    for (const stepper of box.querySelectorAll(".pl-stepper")) stepper.dispatchEvent(new Event("pl-reveal"));
  }

  show() {
    const { tab, lesson, hint, game, own, mend, unheeded, notice, hands, hand } = this.model.get("frame");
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
    this.guide.hidden = tab !== "Learn" && !mend;
    // A button far down one page can open another, which would start out of sight.
    const page = `${tab} ${lesson}`;
    if (this.page && this.page !== page) {
      if (!this.root.contains(document.activeElement)) this.tabs.find((control) => !control.tabIndex).focus({ preventScroll: true });
      this.root.scrollIntoView({ block: "nearest" });
    }
    this.page = page;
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

  async upload(file) {
    this.say({ said: `Reading ${file.name}…`, progress: null });
    const said = await sendFile(this.model, file, this.model.get("frame").most_bytes);
    if (said) this.say({ said, error: true });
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

/** The lab is the point of its notebook, so it scrolls into view as soon as its first page is there. */
function revealOnce(header, el) {
  const shown = new ResizeObserver(() => {
    const box = el.closest(".widget-vbox");
    if (box) shown.observe(box);
    if (!(box?.offsetHeight > 300)) return;
    shown.disconnect();
    // JupyterLab scrolls too, to the last cell that it ran.
    for (const wait of [50, 400]) setTimeout(() => header.reveal(), wait);
  });
  shown.observe(el);
}

export default {
  render({ model, el }) {
    const header = new Header(model);
    el.append(header.root);
    follow(model, { frame: () => header.show(), links: () => header.showLinks() });
    model.on("msg:custom", (notice) => header.say(notice));
    revealOnce(header, el);
  },
};
