// What the server has the browser do once.

/** @import { Effect, File } from "./types.js" */

import { html } from "./dom.js";
import { keepGame, store } from "./storage.js";

const BUZZ_MS = 60;
/** Long enough for a browser to ask where the file should go. */
const DOWNLOAD_LIFETIME_MS = 60000;

/** @type {HTMLAudioElement | undefined} */
let click;
/** Browsers refuse sound and vibration until the page has been touched. */
let wasTouched = false;
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (wasTouched = true), true);

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  const link = /** @type {HTMLElement} */ (html("a", { href, download: file.name }));
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/** @param {Effect} effect */
export function perform(effect) {
  if (typeof effect !== "string") {
    if (effect.remember) store("memory", effect.remember);
    if (effect["keep-game"]) keepGame(effect["keep-game"]);
    if (effect.download) download(effect.download);
  } else if (wasTouched && effect === "click") {
    click = click || new Audio("/stone.wav");
    click.currentTime = 0;
    click.play().catch(() => {});
  } else if (wasTouched && navigator.vibrate) {
    navigator.vibrate(BUZZ_MS);
  }
}
