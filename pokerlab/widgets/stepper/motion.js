// Cards on the move. What moves is worked out from two pictures of the table, so it can give
// away nothing that they do not show. The new picture is always the truth: an animation only
// leads up to it, and one that is cut short leaves every card in its place.

const TRAVEL = { duration: 250, easing: "ease-out" };
const HIDDEN = "??";
const MOST_LEAVING = 12; // more than this is the table being cleared
const onShow = new WeakMap(); // for each holder, its picture and what stops its animations

/** Show a picture of the table. If `moving`, it is one step on from the last, and cards travel. */
function showMoving(holder, svg, moving) {
  const last = onShow.get(holder);
  if (last?.svg === svg) return; // so a frame that comes again does not cut a card's journey short
  for (const stop of last?.stops ?? []) stop();
  const still = !moving || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const before = still ? null : readTable(holder);
  showPicture(holder, svg);
  const after = before && readTable(holder);
  onShow.set(holder, { svg, stops: after && after.shape === before.shape ? moveCards(before, after) : [] });
}

function readTable(holder) {
  const picture = holder.querySelector("svg");
  if (!picture) return null;
  const cards = [...picture.querySelectorAll("[data-card]")].map((element) => {
    const { slot, card } = element.dataset;
    return { element, slot, card, owner: slot.replace(/:\d+$/, ""), down: "down" in element.dataset, ...placeOf(element) };
  });
  const deck = picture.querySelector("[data-deck]");
  return { picture, cards, shape: picture.getAttribute("viewBox"), deck: deck && { stock: deck.dataset.deck, ...placeOf(deck) } };
}

/** Where a card lies in the picture. Measuring it would force a layout, so its transforms are read. */
function placeOf(element) {
  let x = 0, y = 0, scale = 1;
  for (let group = element; group.tagName === "g"; group = group.parentNode)
    for (const { matrix } of [...group.transform.baseVal].reverse())
      [x, y, scale] = [matrix.e + matrix.a * x, matrix.f + matrix.a * y, matrix.a * scale];
  return { x, y, scale };
}

/** Each new card's old self, if it had one, and the old cards that have gone. */
function traceCards(before, after) {
  const gone = new Set(before), was = new Map();
  const unseen = (old, card) => old.card === HIDDEN || card.card === HIDDEN;
  for (const alike of [
    (old, card) => old.card === card.card && card.card !== HIDDEN,
    (old, card) => old.slot === card.slot && unseen(old, card),
    (old, card) => old.owner === card.owner && unseen(old, card),
    unseen,
  ])
    for (const card of after) {
      const old = was.has(card) ? null : [...gone].find((old) => alike(old, card));
      if (old) was.set(card, old), gone.delete(old);
    }
  return { was, gone };
}

function moveCards(before, after) {
  const stops = [], { was, gone } = traceCards(before.cards, after.cards);
  const play = (element, frames, timing = TRAVEL) => {
    const animation = element.animate(frames, timing);
    stops.push(() => animation.cancel());
    return animation;
  };
  // A stand-in for a card as it was. A face that was private is not kept on show.
  const ghost = (old, frames) => {
    const group = document.createElementNS(after.picture.namespaceURI, "g");
    const parts = old.down && old.card !== HIDDEN ? [plainBack(old.element)] : old.element.cloneNode(true).children;
    group.append(...parts);
    group.setAttribute("data-ghost", "");
    group.style.cssText = "opacity: 0; pointer-events: none";
    after.picture.append(group);
    stops.push(() => group.remove());
    play(group, frames).onfinish = () => group.remove();
  };
  const at = ({ x, y, scale }) => `translate(${x}px, ${y}px) scale(${scale})`;
  const from = (place, card) => at({ x: (place.x - card.x) / card.scale, y: (place.y - card.y) / card.scale, scale: place.scale / card.scale });
  const edgeOn = (card) => `translate(${card.element.firstElementChild.getAttribute("width") / 2}px, 0) scale(0, 1)`;
  const { width, height } = after.picture.viewBox.baseVal, middle = { x: width / 2, y: height / 2, scale: 0.5 };
  const dealt = after.deck && after.deck.stock !== before.deck?.stock;

  for (const card of after.cards) {
    const old = was.get(card);
    if (!old && dealt) play(card.element, { transform: [from(after.deck, card), "none"] });
    else if (!old) play(card.element, { transform: [from(middle, card), "none"], opacity: [0, 1] });
    else if (old.owner === card.owner && card.card !== HIDDEN && (old.card === HIDDEN || (old.down && !card.down))) {
      const turned = `${at(old)} ${edgeOn(old)}`;
      ghost(old, { transform: [`${at(old)} translate(0, 0) scale(1)`, turned, turned], opacity: [1, 1] });
      play(card.element, { transform: [edgeOn(card), edgeOn(card), "none"] });
    } else if (old.x !== card.x || old.y !== card.y) play(card.element, { transform: [from(old, card), "none"] });
  }
  if (gone.size <= MOST_LEAVING) for (const old of gone) ghost(old, { transform: [at(old), at(middle)], opacity: [1, 0] });
  return stops;
}

/** A card's blank, in the colour of a back. */
function plainBack(card) {
  const blank = card.firstElementChild.cloneNode();
  blank.setAttribute("fill", "#2a4d8f");
  blank.setAttribute("stroke", "#dfe7f5");
  return blank;
}
