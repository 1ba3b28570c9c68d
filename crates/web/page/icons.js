import { svg } from "./dom.js";

/** @type {Record<string, string>} Outlines on a square of 24. */
const PATHS = {
  announcement: "M4 10v4h4l8 5V5l-8 5zM20 9v6",
  back: "M19 12H5M11 6l-6 6 6 6",
  boards: "M4 4h16v16H4zM4 12h16M12 4v16",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  first: "M7 6v12M17 6l-6 6 6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  lesson: "M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6",
  minus: "M6 12h12",
  more: "M4 7h16M4 12h16M4 17h16",
  next: "M9 6l6 6-6 6",
  people: "M9 11a3.5 3.5 0 1 0-.01 0M2.5 20c0-7 13-7 13 0M16 4.500a3.3 3.3 0 0 1 0 6.300M18 15c2 .7 3.5 2.3 3.5 5",
  plus: "M6 12h12M12 6v12",
  previous: "M15 6l-6 6 6 6",
  tournament: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
};

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
