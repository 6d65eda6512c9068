// The mouse, fingers and keys on the map.

const DRAG_PX = 5;
const REACH_PX = { mouse: 20, touch: 26 };

function steer(map) {
  const { view } = map, pointers = new Map();
  let dragged = false, finger = false, first = null;
  const on = (type, listener, options) => view.addEventListener(type, listener, options);
  const placeOf = (event) => {
    const box = view.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const gameAt = (event) => {
    const { x, y } = placeOf(event);
    // A name may lie over other games' dots, which must stay within reach.
    return map.wheel?.nearest(x, y, 3) ?? event.target.game ?? map.wheel?.nearest(x, y, REACH_PX[finger ? "touch" : "mouse"]);
  };

  on("pointerdown", (event) => {
    finger = event.pointerType === "touch";
    if (event.isPrimary) (dragged = false), pointers.clear();
    if (!event.button) pointers.set(event.pointerId, placeOf(event));
  });
  on("pointermove", (event) => {
    const was = pointers.get(event.pointerId), now = placeOf(event);
    if (!was || !event.buttons) {
      finger = event.pointerType === "touch";
      const game = gameAt(event);
      return game !== map.target && !map.gliding && map.point(game);
    }
    const other = [...pointers.values()].find((place) => place !== was);
    if (!other && (map.lens.scale === 1 || (!dragged && Math.hypot(now.x - was.x, now.y - was.y) < DRAG_PX))) return;
    dragged = true;
    view.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, now);
    map.point(null);
    const apart = (place) => Math.max(Math.hypot(place.x - other.x, place.y - other.y), 1);
    if (other) map.magnify(apart(now) / apart(was), other);
    else map.pan(now.x - was.x, now.y - was.y);
  });
  for (const type of ["pointerup", "pointercancel"]) on(type, (event) => pointers.delete(event.pointerId));
  on("pointerleave", (event) => event.pointerType !== "touch" && map.point(null));
  on("blur", () => map.point(null));

  on("click", (event) => {
    const game = dragged ? null : gameAt(event), { branch } = map;
    if (game) map.press(game);
    // The second click of a pair must not act on a map that the first has already changed.
    first = branch === map.branch ? game : null;
    if (!map.gliding) map.point(first);
  });
  on("dblclick", () => first && (first === map.branch ? map.back() : map.enter(first)));
  on("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    map.magnify(wheelFactor(event), placeOf(event));
  }, { passive: false });
  on("keydown", (event) => steerByKey(map, event));
}

function steerByKey(map, event) {
  const { tree, branch } = map;
  const held = [map.target, tree.chosen].find((game) => game && holdsGame(branch, game));
  const start = branch ?? tree.founders[0], game = held ?? start;
  if (!game) return;
  const go = (other) => {
    const next = held ? other ?? game : start;
    map.reveal(next);
    map.point(next);
    map.spoken.textContent = map.tip.textContent;
  };
  const beside = (by) => {
    const row = game === branch ? [game] : game.parent?.children ?? tree.founders;
    go(row.at((row.indexOf(game) + by) % row.length));
  };
  const press = () => (map.press(game), map.point(game));
  const out = () => (map.lens.scale > 1 ? map.magnify(0) : map.point(map.back()));
  onKey(event, {
    ArrowRight: () => beside(1),
    ArrowLeft: () => beside(-1),
    ArrowDown: () => go(game.children[0]),
    ArrowUp: () => go(game === branch ? game : game.parent),
    Enter: press,
    " ": press,
    Escape: (branch || map.lens.scale > 1) && out,
    Backspace: out,
    Home: () => map.zoomTo(null),
    "+": () => map.more.click(),
    "=": () => map.more.click(),
    "-": () => map.less.click(),
    "/": () => tree.finder.search.focus(),
  });
}
