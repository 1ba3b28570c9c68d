// The guest's page. It draws the blocks that the server sends and sends back what is pressed; it knows no rule.

/** @import { Block, Frame, Head } from "./types.js" */

import { draw, tickClocks } from "./blocks.js";
import { forgetPointer, handleBoardInput } from "./board.js";
import { connect } from "./connection.js";
import { arrange, byId, morph } from "./dom.js";
import { download, perform } from "./effects.js";
import { keptGames, load, secret } from "./storage.js";

const SLOTS = ["banner", "top", "far", "board", "near", "main", "bottom", "dialog", "dialog-bottom"];
const CLOCK_STEP_MS = 200;
/** A chat that is scrolled to within this many pixels of its end follows new lines. */
const CHAT_END_SLACK = 60;

/** @type {Map<string, {block: Block, node: ChildNode}>} */
const shown = new Map();
/** @type {Head | null} */
let head = null;
/** @type {string | null} */
let build = null;
/** @type {Element | null} What had the focus before the dialog opened. */
let opener = null;

const send = connect({
  start: () => ({
    secret: secret(),
    memory: load("memory"),
    locales: (navigator.languages || [navigator.language]).slice(0, 10),
    was_replaced: head !== null && head.was_replaced,
  }),
  onFrame: apply,
  onLost: () => {
    if (head) byId("offline").textContent = head.offline;
    setOffline(true);
  },
});

/** @param {boolean} isOffline */
function setOffline(isOffline) {
  byId("offline").hidden = !isOffline;
  document.body.classList.toggle("offline", isOffline);
}

/** @type {(key: string, block: Block) => void} */
function show(key, block) {
  const [old, fresh] = [shown.get(key), draw(block)];
  shown.set(key, { block, node: old ? morph(old.node, fresh) : fresh });
}

/** @param {Frame} frame */
function apply(frame) {
  if (build && frame.build && frame.build !== build) return location.reload();
  build = frame.build || build;
  frame.effects.forEach(perform);
  const before = head;
  head = frame.head || head;
  if (!head) return;
  if (!before || before.screen !== head.screen) forgetPointer();
  const scrollers = [byId("main"), byId("dialog")];
  const atEnd = scrollers.filter((it) => !it.querySelector(".chat") || it.scrollHeight - it.scrollTop - it.clientHeight < CHAT_END_SLACK);

  for (const [key, block] of Object.entries(frame.blocks)) show(key, block);
  if (frame.order) reorder(frame.order);
  if (frame.head) {
    applyHead(frame.head, before);
    setOffline(false);
  }
  for (const scroller of atEnd) {
    if (scroller.querySelector(".chat") && Object.keys(frame.blocks).length) scroller.scrollTop = scroller.scrollHeight;
  }
}

/** @param {[string, string][]} order */
function reorder(order) {
  const slots = new Map(order);
  for (const key of Array.from(shown.keys())) {
    if (!slots.has(key)) shown.delete(key);
  }
  for (const slot of SLOTS) {
    const keys = order.filter((entry) => entry[1] === slot).map(([key]) => key);
    arrange(byId(slot), keys.map((key) => /** @type {{node: ChildNode}} */ (shown.get(key)).node));
  }
}

/** @type {(fresh: Head, before: Head | null) => void} */
function applyHead(fresh, before) {
  document.documentElement.lang = fresh.language;
  document.title = fresh.title;
  const screen = byId("screen");
  screen.className = fresh.layout;
  if (!before || before.screen !== fresh.screen) byId("main").scrollTop = 0;
  for (const name of /** @type {const} */ (["announcement", "banner", "aim"])) {
    if (!before || before[name] !== fresh[name]) byId(`spoken-${name}`).textContent = fresh[name];
  }
  const wasOpen = before !== null && before.dialog !== null;
  if (!wasOpen && fresh.dialog === null) return;
  if (!wasOpen) opener = document.activeElement;
  byId("window").setAttribute("aria-label", fresh.dialog || "");
  byId("veil").hidden = fresh.dialog === null;
  screen.inert = fresh.dialog !== null;
  if (!wasOpen) (byId("dialog").querySelector("input") || byId("window")).focus();
  else if (fresh.dialog === null && opener instanceof HTMLElement) opener.focus();
}

document.addEventListener("click", ({ target }) => {
  if (target === byId("veil")) send("close-dialog");
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const game = keptGames().find(({ id }) => String(id) === button.dataset.game);
  if (game) download(game.file);
  if (button.dataset.action) send(JSON.parse(button.dataset.action));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const inputs = Array.from(form.querySelectorAll("input"));
  const isSent = send({ submit: [JSON.parse(form.dataset.form || ""), inputs.map((input) => input.value)] });
  if (isSent && form.classList.contains("line")) inputs[0].value = "";
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.dataset.setting) send({ choose: [target.dataset.setting, target.selectedIndex] });
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing && head && head.dialog !== null) send("close-dialog");
});

handleBoardInput(byId("board"), send, () => {
  shown.forEach(({ block }, key) => block.kind === "board" && show(key, block));
});

// On a phone, 100vh includes what the browser's own bars cover.
const measure = () => document.documentElement.style.setProperty("--height", `${innerHeight}px`);
addEventListener("resize", measure);
measure();
setInterval(tickClocks, CLOCK_STEP_MS);
