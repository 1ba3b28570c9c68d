// Drawing a board, and turning fingers, the mouse and keys into points on it.

/** @import { Action, Blocks, BoardView, Color, Mark, Point, Size, Stone } from "./types.js" */

import { classes, html, svg } from "./dom.js";

/** In the drawing's own units. */
const CELL = 10;
const MARGIN = 9;
const RADIUS = 4.7;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** @type {Record<string, number[] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Point} point Its column and row count from zero, at the bottom left. */
const coordinates = (point) => [LETTERS.indexOf(point[0]), Number(point.slice(1)) - 1];

/** @type {(size: Size, column: number, row: number) => Point} The nearest point on the board. */
function pointAt([width, height], column, row) {
  /** @type {(value: number, count: number) => number} */
  const clamp = (value, count) => Math.max(0, Math.min(count - 1, Math.round(value)));
  return LETTERS[clamp(column, width)] + (clamp(row, height) + 1);
}

/** @param {number} count */
const range = (count) => Array.from({ length: count }, (_, index) => index);
/** @param {number} lines */
const extent = (lines) => (lines - 1) * CELL + 2 * MARGIN;

/** @type {(size: Size, point: Point) => {x: number, y: number}} */
function place(size, point) {
  const [column, row] = coordinates(point);
  return { x: MARGIN + column * CELL, y: MARGIN + (size[1] - 1 - row) * CELL };
}

/** @type {(size: Size, point: Point, radius: number, name: string) => Element} */
function disc(size, point, radius, name) {
  const { x, y } = place(size, point);
  return svg("circle", { cx: x, cy: y, r: radius, class: name });
}

/** @param {Size} size */
function grid([width, height]) {
  const columns = range(width).map((index) => `M${MARGIN + index * CELL} ${MARGIN}v${(height - 1) * CELL}`);
  const rows = range(height).map((index) => `M${MARGIN} ${MARGIN + index * CELL}h${(width - 1) * CELL}`);
  return svg("path", { class: "grid", d: columns.concat(rows).join("") });
}

/** @param {Size} size */
function axisLabels(size) {
  const letters = range(size[0]).map((index) =>
    svg("text", { x: MARGIN + index * CELL, y: extent(size[1]) - 2.6 }, LETTERS[index].toUpperCase()),
  );
  const numbers = range(size[1]).map((index) =>
    svg("text", { x: 3, y: MARGIN + (size[1] - 1 - index) * CELL }, String(index + 1)),
  );
  return svg("g", { class: "axes" }, ...letters, ...numbers);
}

/** @type {(view: BoardView, stone: Stone) => Element} */
function drawStone({ size, stones, shows_numbers: showsNumbers }, stone) {
  const { point, color, kind } = stone;
  const isGhost = kind === "offered" || kind === "hovered";
  const number = showsNumbers && typeof kind !== "string" && kind.played;
  const letter = LETTERS.toUpperCase()[stones.filter((other) => other.kind === "offered").indexOf(stone)];
  const { x, y } = place(size, point);
  return svg(
    "g",
    { class: classes("stone", color, isGhost && "ghost"), "data-point": point },
    svg("circle", { cx: x + 0.4, cy: y + 0.6, r: RADIUS, class: "shadow" }),
    disc(size, point, RADIUS, "body"),
    number || letter ? svg("text", { x, y }, String(number || letter)) : null,
  );
}

/** Outlines around the origin. */
const SYMBOLS = {
  circle: "M-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0",
  square: "M-2.3-2.3h4.6v4.6h-4.6z",
  triangle: "M0-3l2.8 4.8h-5.6z",
  cross: "M-2.3-2.3l4.6 4.6m0-4.6l-4.6 4.6",
};

/** @type {(size: Size, mark: Mark) => Element | null} */
function drawMark(size, mark) {
  /** @type {(ends: Point[], name: string) => Element} */
  const stroke = (ends, name) => {
    const [from, to] = [place(size, ends[0]), place(size, ends[ends.length - 1])];
    return svg("path", { class: name, d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
  };
  /** @type {(point: Point, d: string, name: string) => Element} */
  const shape = (point, d, name) => {
    const { x, y } = place(size, point);
    return svg("path", { class: name, d, transform: `translate(${x} ${y})` });
  };
  const ring = mark.ring || mark.frame;
  if (ring) return disc(size, ring[0], RADIUS + 0.5, `ring ${ring[1]}`);
  if (mark.forbidden) return shape(mark.forbidden, SYMBOLS.cross, "forbidden danger");
  if (mark.line) return stroke(mark.line[0], `line ${mark.line[1]}`);
  if (mark.band) return stroke(mark.band[0], `band ${mark.band[1]}`);
  if (mark.five) return svg("g", {}, ...mark.five.map((point) => disc(size, point, RADIUS + 0.3, "ring five")));
  if (mark.symbol) return shape(mark.symbol[0], SYMBOLS[mark.symbol[1]], "symbol");
  if (mark.label) return svg("text", { ...place(size, mark.label[0]), class: "label" }, mark.label[1]);
  if (!mark.area) return null;
  const [one, other] = mark.area.corners.map((corner) => place(size, corner));
  const square = `M${one.x - CELL / 2} ${one.y + CELL / 2}H${other.x + CELL / 2}V${other.y - CELL / 2}H${one.x - CELL / 2}z`;
  const whole = `M0 0H${extent(size[0])}V${extent(size[1])}H0z`;
  return svg("path", { class: "barred", d: mark.area.is_allowed_inside ? whole + square : square });
}

/** @type {(size: Size, point: Point) => Element} A finger hides the point, but not the lines that cross there. */
function crosshair(size, point) {
  const { x, y } = place(size, point);
  const d = `M${x} ${MARGIN}V${extent(size[1]) - MARGIN}M${MARGIN} ${y}H${extent(size[0]) - MARGIN}`;
  return svg("g", { class: "aim" }, svg("path", { d }), disc(size, point, RADIUS + 0.5, "ring good"));
}

/** @param {Size} size */
const viewBox = (size) => `0 0 ${extent(size[0])} ${extent(size[1])}`;

/** @param {Blocks["card"]} card */
export function drawMiniature({ size, black, white, last }) {
  /** @type {(points: Point[], color: Color) => Element} One path for all, as a page has many miniatures. */
  const stones = (points, color) => {
    const dots = points.map((point) => place(size, point)).map(({ x, y }) => `M${x} ${y}h0`);
    return svg("path", { class: `dots ${color}`, d: dots.join("") });
  };
  const attributes = { class: "wood miniature", viewBox: viewBox(size), "aria-hidden": "true" };
  return svg("svg", attributes, grid(size), stones(black, "black"), stones(white, "white"), last && disc(size, last, 2, "last"));
}

/** @type {Blocks["board"] | null} The board that was drawn last. */
let shown = null;
/** @type {Point | null} Under a finger that is down, until the server has the aim. */
let pressed = null;
/** @type {Point | null} Under the mouse. */
let hovered = null;

/** @param {Blocks["board"]} board */
export function drawBoard(board) {
  const { name, axes, view, stars, ghost } = board;
  if (board !== shown && board.aim === pressed) pressed = null;
  shown = board;
  const { size, last_move: last, is_interactive: isInteractive } = view;
  const aim = isInteractive ? pressed || board.aim : null;
  const stones = view.stones.filter(({ kind }) => kind !== "hovered" || !pressed);
  const near = pressed || hovered;
  if (ghost && near && !stones.some(({ point }) => point === near)) stones.push({ point: near, color: ghost, kind: "hovered" });
  /** @param {boolean} areBelow */
  const marks = (areBelow) => view.marks.filter((mark) => Boolean(mark.band || mark.area) === areBelow);
  const picture = svg(
    "svg",
    {
      class: classes("wood", isInteractive && "interactive"),
      viewBox: viewBox(size),
      role: isInteractive ? "application" : "img",
      tabindex: isInteractive && "0",
      "aria-label": name,
    },
    svg(
      "g",
      { "aria-hidden": "true" },
      grid(size),
      axisLabels(size),
      svg("g", {}, ...stars.map((point) => disc(size, point, 0.9, "star"))),
      svg("g", {}, ...marks(true).map((mark) => drawMark(size, mark))),
      svg("g", {}, aim && crosshair(size, aim)),
      svg("g", {}, ...stones.map((stone) => drawStone(view, stone))),
      svg("g", {}, last && (view.shows_numbers ? disc(size, last, RADIUS, "ring last") : disc(size, last, 1.7, "last"))),
      svg("g", {}, ...marks(false).map((mark) => drawMark(size, mark))),
    ),
  );
  // A phone's screen reader has no arrow keys, and aims by two lists.
  const lists = axes.map((label, axis) => {
    const chosen = aim ? coordinates(aim)[axis] : size[axis] >> 1;
    const options = range(size[axis]).map((index) =>
      html("option", { selected: index === chosen }, axis ? String(index + 1) : LETTERS[index].toUpperCase()),
    );
    return html("select", { "aria-label": label, tabindex: -1 }, ...options);
  });
  return html("div", {}, picture, isInteractive && html("div", { class: "unseen" }, ...lists));
}

/**
 * The mouse and Enter play at once. A finger aims, and plays by a second tap on the same point.
 * @param {HTMLElement} slot The element that holds the board.
 * @param {(action: Action) => void} send
 * @param {() => void} redraw
 */
export function handleBoardInput(slot, send, redraw) {
  /** @type {Point | null} Where the keyboard is. */
  let cursor = null;
  let [isDown, isSecondTap] = [false, false];

  /** @param {MouseEvent} event */
  function pointOf(event) {
    const picture = slot.querySelector("svg");
    if (!shown || !shown.view.is_interactive || !picture) return null;
    const [{ size }, box] = [shown.view, picture.getBoundingClientRect()];
    const column = (((event.clientX - box.left) / box.width) * extent(size[0]) - MARGIN) / CELL;
    const row = (((box.bottom - event.clientY) / box.height) * extent(size[1]) - MARGIN) / CELL;
    const isNear = Math.min(column, row) > -1 && column < size[0] && row < size[1];
    return isNear ? pointAt(size, column, row) : null;
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const point = pointOf(event);
    if (event.pointerType === "mouse" && point !== hovered) hovered = point;
    else if (event.pointerType !== "mouse" && isDown && event.isPrimary && point !== pressed) pressed = point;
    else return;
    isSecondTap = isSecondTap && shown !== null && point === shown.aim;
    redraw();
  }

  function letGo() {
    [pressed, hovered, isDown] = [null, null, false];
    redraw();
  }

  slot.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    // The element under the finger may be replaced while it is down.
    slot.setPointerCapture(event.pointerId);
    [isDown, isSecondTap, pressed] = [true, true, null];
    follow(event);
  });
  slot.addEventListener("pointermove", follow);
  slot.addEventListener("pointercancel", letGo);
  slot.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && letGo());
  slot.addEventListener("pointerup", (event) => {
    if (!isDown || !event.isPrimary) return;
    cursor = pointOf(event);
    isDown = false;
    const plays = event.pointerType === "mouse" || isSecondTap;
    if (cursor) send(plays ? { place: cursor } : { aim: cursor });
    if (plays || !cursor) letGo();
  });
  slot.addEventListener("keydown", (event) => {
    if (!shown || event.target instanceof HTMLSelectElement) return;
    const { size, last_move: last } = shown.view;
    const [step, plays] = [STEPS[event.key], event.key === "Enter" || event.key === " "];
    if (!step && !plays) return;
    event.preventDefault();
    // The first key only shows where the cursor is.
    const isShown = shown.aim !== null || pressed !== null;
    const [column, row] = coordinates(cursor || last || pointAt(size, size[0] >> 1, size[1] >> 1));
    cursor = step && (isShown || cursor) ? pointAt(size, column + step[0], row + step[1]) : pointAt(size, column, row);
    pressed = plays && isShown ? null : cursor;
    if (!event.repeat || step) send(pressed ? { aim: cursor } : { place: cursor });
    redraw();
  });
  slot.addEventListener("change", () => {
    const [column, row] = Array.from(slot.querySelectorAll("select"), (list) => list.selectedIndex);
    if (shown) send({ aim: (cursor = pointAt(shown.view.size, column, row)) });
  });
}

/** A new screen begins with nothing under a finger. */
export function forgetPointer() {
  pressed = hovered = null;
}
