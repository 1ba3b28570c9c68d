// Each kind of block as elements.

/** @import { Block, Blocks, Control, SeatLine } from "./types.js" */
/** @import { Attributes, Child } from "./dom.js" */

import { drawBoard, drawMiniature } from "./board.js";
import { classes, html } from "./dom.js";
import { icon } from "./icons.js";
import { keptGames } from "./storage.js";

/** @type {(control: Control, attributes: Attributes, ...children: Child[]) => Element} */
function pressable({ state, action }, attributes, ...children) {
  // A button that is really disabled would drop the keyboard's focus.
  const own = state === "disabled" ? { "aria-disabled": "true" } : { "data-action": JSON.stringify(action) };
  return html("button", { type: "button", ...own, ...attributes }, ...children);
}

/** @type {(control: Control, attributes?: Attributes) => Element} */
function button(control, attributes) {
  const { label, state, is_compact: isCompact } = control;
  const own = { class: classes(state, isCompact && "compact"), "aria-label": isCompact && label, title: isCompact && label };
  return pressable(control, { ...own, ...attributes }, control.icon && icon(control.icon), !isCompact && html("span", {}, label));
}

/** @param {Control[]} controls */
const buttons = (controls) => html("div", { class: "buttons" }, ...controls.map((control) => button(control)));
/** @param {string} src */
const portrait = (src) => html("img", { class: "portrait", src, alt: "" });
/** @type {(color: string, name?: string) => Element} */
const chip = (color, name) => html("span", { class: `chip ${color}`, role: name && "img", "aria-label": name });
/** @type {(name: string, text: string | null) => Child} A name in one script must not reorder the words around it. */
const part = (name, text) => text && html("bdi", { class: name }, text);

/** @param {number} left In milliseconds. It rounds up, so that 0:00 is shown only when the time is over. */
function formatClock(left) {
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} value */
  const padded = (value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** Counts the running clock down between the server's frames. */
export function tickClocks() {
  for (const clock of Array.from(document.querySelectorAll("[data-ends]"))) {
    const face = formatClock(Number(clock.getAttribute("data-ends")) - performance.now());
    if (clock.textContent !== face) clock.textContent = face;
  }
}

/** @param {SeatLine} seat */
const seatLine = ({ name, color, figure, is_active: isActive }) =>
  html("span", { class: classes("seat", isActive && "active") }, chip(color), part("name", name || "…"), part("figure", figure));

/** @type {{[Kind in keyof Blocks]: (block: Blocks[Kind]) => Element}} */
const DRAW = {
  header: ({ title, details, back }) =>
    html("header", {}, back && button(back), html("div", {}, html("h1", {}, title), html("p", {}, details))),

  text: ({ text, style }) => html(style === "heading" ? "h2" : "p", { class: `text ${style}` }, text),

  buttons: (block) => buttons(block.buttons),

  tabs: ({ name, tabs }) =>
    html(
      "nav",
      { class: tabs.some((tab) => tab.icon) ? "tab-bar" : "tabs", "aria-label": name },
      ...tabs.map((tab) => button(tab, { "aria-current": tab.state === "primary" && "page" })),
    ),

  names: ({ names }) =>
    html("div", { class: "names" }, ...names.map(([src, control]) => pressable(control, {}, portrait(src), part("name", control.label)))),

  form: ({ form, fields, submit, clears }) =>
    html(
      "form",
      { class: clears ? "line" : "stack", "data-form": JSON.stringify(form) },
      ...fields.map(({ label, value, max_chars: maxChars, is_secret: isSecret }, index) => {
        const input = html("input", {
          type: isSecret ? "password" : "text",
          value,
          maxlength: maxChars,
          autocomplete: "off",
          required: !clears && index === 0,
          placeholder: clears && label,
          "aria-label": clears && label,
        });
        return clears ? input : html("label", {}, html("span", {}, label), input);
      }),
      html("button", { class: "primary" }, submit),
    ),

  select: ({ setting, label, options, chosen, hint }) => {
    const items = options.map((option, index) => html("option", { selected: index === chosen }, option));
    const list = html("select", { "data-setting": setting, "aria-label": label }, ...items);
    return html("div", { class: "select" }, html("label", {}, html("span", {}, label), list), hint && html("p", { class: "note" }, hint));
  },

  player: (player) => {
    const { clock_ms: left, is_running: isRunning } = player;
    const clock = { class: classes("clock", player.is_low && "low"), role: "timer" };
    return html(
      "section",
      { class: classes("player", player.is_active && "active", player.is_away && "away") },
      portrait(player.portrait),
      html("div", { class: "who" }, chip(player.color, player.color_name), part("name", player.name), part("points", player.points)),
      html("p", { class: "status" }, player.status),
      left !== null && html("span", { ...clock, "data-ends": isRunning && performance.now() + left }, formatClock(left)),
    );
  },

  board: drawBoard,

  card: (card) =>
    pressable(
      card.button,
      { class: "card" },
      html("span", { class: "seat" }, part("name", card.title), part(`figure ${card.tone}`, card.status)),
      seatLine(card.seats[0]),
      drawMiniature(card),
      seatLine(card.seats[1]),
      part("rules", card.rules),
      html("span", { class: `verb ${card.button.state}` }, card.button.label),
    ),

  row: (row) =>
    html(
      "div",
      { class: classes("row", row.is_mine && "mine"), role: "group", "aria-label": row.title },
      part("number", row.number),
      row.portrait && portrait(row.portrait),
      html("div", { class: "about" }, part("name", row.title), part("note", row.detail)),
      part("figure", row.figure),
      row.buttons.length > 0 && buttons(row.buttons),
    ),

  sheet: ({ title, rows, name_columns: nameColumns }) => {
    const lines = rows.map((cells, row) =>
      html("tr", {}, ...cells.map((cell, column) => html(row ? "td" : "th", { class: nameColumns.includes(column) && "left" }, cell))),
    );
    return html("div", { class: "sheet", tabindex: 0, role: "group", "aria-label": title }, html("table", {}, html("tbody", {}, ...lines)));
  },

  chat: ({ name, lines }) =>
    html(
      "div",
      { class: "chat", role: "log", "aria-label": name },
      ...lines.map((line) => html("p", { class: line.is_own && "own" }, part("name", line.name), " ", part("words", line.text))),
    ),

  "kept-games": ({ title }) => {
    const games = keptGames().map(({ id, title: players, time }) => {
      const when = new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
      return html("button", { type: "button", class: "row", "data-game": id }, part("name", players), part("note", when));
    });
    return html("div", { class: "stack" }, games.length > 0 && html("p", { class: "note" }, title), ...games);
  },
};

/** @param {Block} block */
export const draw = (block) => /** @type {(block: Block) => Element} */ (DRAW[block.kind])(block);
