// The map that pans and zooms. Python's `map_drawing/viewer.py` writes the markup that this brings to life.

/**
 * A page, a hub or an ending. Each of its `ways` is the id of the place that it leads to, and a label.
 * @typedef {{id: string, name: string, isPage: boolean, isStart: boolean, title: string, file: string,
 *   opening: string, remark: string, ways: [string, string][]}} Place
 */
/** @typedef {{x: number, y: number}} Point */

const MOST_ZOOM = 3;
const READABLE_ZOOM = 0.9;
const DRAG_PIXELS = 5;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function required(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The map lacks ${selector}`);
  return found;
}

const picture = required(".map-picture", HTMLElement);
const svg = required(".map-picture svg", SVGSVGElement);
const panel = required(".map-panel", HTMLElement);
const field = required(".map-find input", HTMLInputElement);
const help = [...panel.children];
/** Only author mode has this. */
const jumpForm = document.forms.namedItem("map-jump");
/** @type {Place[]} */
const places = JSON.parse(required(".map", HTMLElement).dataset.places ?? "[]");
const byId = new Map(places.map((place) => [place.id, place]));
const pages = places.filter((place) => place.isPage);

/** @param {Place} place */
const boxOf = (place) => required(`#${place.id}`, SVGGElement);

// Panning and zooming

const whole = { width: svg.viewBox.baseVal.width, height: svg.viewBox.baseVal.height };
/** The point in the middle of the frame, and the pixels to one unit of the picture. */
const view = { x: 0, y: 0, zoom: 1 };

function fittingZoom() {
  return Math.min(picture.clientWidth / whole.width, picture.clientHeight / whole.height, 1.4);
}

/** @param {Partial<typeof view>} change */
function look(change) {
  Object.assign(view, change);
  view.x = Math.max(0, Math.min(whole.width, view.x));
  view.y = Math.max(0, Math.min(whole.height, view.y));
  const width = picture.clientWidth / view.zoom;
  const height = picture.clientHeight / view.zoom;
  svg.setAttribute("viewBox", `${view.x - width / 2} ${view.y - height / 2} ${width} ${height}`);
}

function fit() {
  look({ x: whole.width / 2, y: whole.height / 2, zoom: fittingZoom() });
}

/**
 * @param {number} right in pixels
 * @param {number} down
 */
function pan(right, down) {
  look({ x: view.x + right / view.zoom, y: view.y + down / view.zoom });
}

/**
 * @param {Element} element
 * @returns {Point}
 */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {number} factor
 * @param {Point} [fixed] the point of the screen that stays still
 */
function zoomBy(factor, fixed = middleOf(picture)) {
  const zoom = Math.max(fittingZoom() * 0.8, Math.min(MOST_ZOOM, view.zoom * factor));
  const middle = middleOf(picture);
  const shift = 1 / view.zoom - 1 / zoom;
  look({ zoom, x: view.x + (fixed.x - middle.x) * shift, y: view.y + (fixed.y - middle.y) * shift });
}

/** @param {Place} place */
function centre(place) {
  look({ zoom: Math.max(view.zoom, READABLE_ZOOM) });
  const box = middleOf(boxOf(place));
  const middle = middleOf(picture);
  pan(box.x - middle.x, box.y - middle.y);
}

/** @type {Map<number, Point>} */
const pressed = new Map();
let dragged = 0;

picture.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  if (!pressed.size) dragged = 0;
  pressed.set(event.pointerId, { x: event.x, y: event.y });
});
addEventListener("pointermove", (event) => {
  const before = pressed.get(event.pointerId);
  if (!before) return;
  const now = { x: event.x, y: event.y };
  const other = [...pressed.values()].find((point) => point !== before);
  pressed.set(event.pointerId, now);
  dragged += distance(before, now);
  if (other) zoomBy(distance(now, other) / (distance(before, other) || 1), other);
  else pan(before.x - now.x, before.y - now.y);
});
addEventListener("pointerup", (event) => pressed.delete(event.pointerId));
addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

picture.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl.
    zoomBy(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), event);
  },
  { passive: false },
);

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => pan(-80, 0),
  ArrowRight: () => pan(80, 0),
  ArrowUp: () => pan(0, -80),
  ArrowDown: () => pan(0, 80),
  "+": () => zoomBy(1.4),
  "=": () => zoomBy(1.4),
  "-": () => zoomBy(1 / 1.4),
  0: fit,
  Escape: () => choose(undefined),
};
picture.addEventListener("keydown", (event) => {
  if (!Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  KEYS[event.key]();
});

// The panel

/**
 * The place that the panel goes back to when the pointer is on none.
 * @type {Place | undefined}
 */
let chosen;

/**
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  if (typeof children[0] === "string") made.dir = "auto";
  return made;
}

/**
 * @param {string} label
 * @param {() => void} act
 */
function button(label, act) {
  const made = element("button", label);
  made.addEventListener("click", act);
  return made;
}

/**
 * @param {string} heading
 * @param {string[][]} ways each an id and a label
 */
function listOf(heading, ways) {
  /** @type {Map<string, HTMLElement>} */
  const items = new Map();
  for (const [id, label] of ways) {
    const place = byId.get(id);
    if (place && !items.has(id)) items.set(id, element("li", button(place.name, () => follow(place))));
    if (label) items.get(id)?.append(element("small", label));
  }
  return items.size ? [element("h3", heading), element("ul", ...items.values())] : [];
}

/** @param {Place} place */
function follow(place) {
  goTo(place);
  panel.focus({ preventScroll: true });
}

/** @param {Place} place */
function waysInto(place) {
  return places.flatMap((from) => from.ways.filter(([to]) => to === place.id).map(([, label]) => [from.id, label]));
}

/** @param {Place} place */
function describe(place) {
  const about = [place.title, place.file, place.remark].filter(Boolean).join(" · ");
  panel.replaceChildren(element("h2", place.name), element("small", about));
  if (place.opening) panel.append(element("blockquote", place.opening));
  if (jumpForm && place.isPage) {
    const play = button("Play from here", () => jump(place));
    play.className = "map-play";
    panel.append(play);
  }
  panel.append(...listOf("Ways out", place.ways), ...listOf("Ways in", waysInto(place)));
  panel.scrollTop = 0;
}

/** @param {Place | undefined} place */
function highlight(place) {
  for (const lit of svg.querySelectorAll(".near")) lit.classList.remove("near", "chosen");
  picture.classList.toggle("has-choice", Boolean(place));
  if (!place) return;
  boxOf(place).classList.add("near", "chosen");
  for (const [id] of [...place.ways, ...waysInto(place)]) svg.getElementById(id)?.classList.add("near");
  for (const arrow of svg.querySelectorAll(`.edge[id^="${place.id}_"], .edge[id$="_${place.id}"]`)) {
    arrow.classList.add("near");
  }
}

/** @param {Place | undefined} place */
function choose(place) {
  chosen = place;
  highlight(place);
  if (place) describe(place);
  else panel.replaceChildren(...help);
}

/** @param {Place} place */
function goTo(place) {
  centre(place);
  choose(place);
}

/** @param {Event} event */
function placeAt({ target }) {
  return byId.get((target instanceof Element && target.closest(".node")?.id) || "");
}

// With nothing chosen, the panel keeps the last page pointed at, so that the pointer can go and use it.
picture.addEventListener("pointerover", (event) => {
  if (pressed.size) return;
  const place = placeAt(event) ?? chosen;
  highlight(place);
  if (place) describe(place);
});
picture.addEventListener("pointerleave", () => (chosen ? choose(chosen) : highlight(undefined)));

// A finger cannot point, so its tap only chooses.
picture.addEventListener("pointerup", (event) => {
  if (!pressed.has(event.pointerId) || pressed.size > 1 || dragged > DRAG_PIXELS) return;
  const place = placeAt(event);
  if (jumpForm && place?.isPage && event.pointerType === "mouse" && !event.shiftKey) jump(place);
  else choose(place);
});

// Finding a page

/** @param {string} text */
function loosely(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[\s_]+/g, " ").trim().toLowerCase();
}

required("#map-pages", HTMLDataListElement).append(...pages.map((page) => new Option(page.title, page.name)));
required(".map-find", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const wanted = loosely(field.value);
  if (!wanted) return;
  const exact = pages.find((page) => loosely(page.name) === wanted);
  const matches = exact ? [exact] : places.filter(({ name, title }) => loosely(`${name} ${title}`).includes(wanted));
  if (!matches.length) {
    choose(undefined);
    panel.replaceChildren(element("p", `No page has “${field.value}” in its name or title.`));
    return;
  }
  // Asking again moves on to the next match.
  goTo(matches[(matches.findIndex((match) => match === chosen) + 1) % matches.length]);
});

// The game, in author mode

/** @type {Place | undefined} */
let here;
const homeButton = required("[data-do=home]", HTMLElement);
const home = () => here ?? pages.find((page) => page.isStart) ?? pages[0];

/** @param {Place} place */
function jump(place) {
  required("#map-jump [name=page]", HTMLInputElement).value = place.name;
  jumpForm?.submit();
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {string | undefined} name */
function markHere(name) {
  if (here?.name === name) return;
  for (const mark of svg.querySelectorAll(".you, .you-label")) mark.remove();
  if (here) boxOf(here).classList.remove("here");
  here = pages.find((page) => page.name === name);
  homeButton.textContent = here ? "Where I am" : "Start";
  if (!here) return;
  const box = boxOf(here);
  const { x, y, width, height } = box.getBBox();
  const label = shape("text", { class: "you-label", x: x - 4, y: y - 11 });
  label.textContent = "You are here";
  box.classList.add("here");
  box.append(shape("rect", { class: "you", x: x - 5, y: y - 5, width: width + 10, height: height + 10, rx: 6 }), label);
}

/** @param {string} url */
async function followTheGame(url) {
  try {
    /** @type {{page: string, moment: string}} */
    const { page, moment } = await (await fetch(url)).json();
    required("#map-jump [name=moment]", HTMLInputElement).value = moment;
    markHere(page);
  } catch {
    // The server is restarting, or the book has a mistake; try again next time.
  }
  setTimeout(followTheGame, 1000, url);
}

/**
 * Show the view that an edit interrupted, unless the game has moved since.
 * @returns {boolean}
 */
function resume() {
  const key = `gamebook-map ${location.pathname}`;
  addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify({ view, page: here?.name })));
  const kept = JSON.parse(sessionStorage.getItem(key) ?? "null");
  if (!kept || kept.page !== here?.name) return false;
  look(kept.view);
  return true;
}

/** @type {Record<string, () => void>} */
const BUTTONS = { in: KEYS["+"], out: KEYS["-"], fit, home: () => goTo(home()) };
for (const [name, act] of Object.entries(BUTTONS)) {
  required(`[data-do=${name}]`, HTMLElement).addEventListener("click", act);
}

// Graphviz's titles are its own ids, which a browser would show as tips.
for (const title of svg.querySelectorAll("title")) title.remove();
fit();
if (jumpForm) {
  markHere(jumpForm.dataset.here);
  setTimeout(followTheGame, 1000, jumpForm.dataset.url);
  if (!resume() && here && view.zoom < READABLE_ZOOM / 2) centre(here);
}
new ResizeObserver(() => look({})).observe(picture);
