// The WebSocket, which is dialled again whenever it closes or falls silent.

/** @import { Action, Frame } from "./types.js" */

/** The server pings every two seconds. A phone that loses its signal gets no other sign. */
const SILENCE_MS = 6000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/**
 * @param {object} page
 * @param {() => unknown} page.start Makes the first message of each connection.
 * @param {(frame: Frame) => void} page.onFrame
 * @param {() => void} page.onLost
 * @returns {(action: Action) => boolean} Sends an action, and says whether it could.
 */
export function connect({ start, onFrame, onLost }) {
  /** @type {WebSocket | null} */
  let socket = null;
  let [timer, lastHeard, retry] = [0, 0, FIRST_RETRY_MS];

  /** @type {(action: () => void, delay: number) => void} */
  const schedule = (action, delay) => {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  };

  function hangUp() {
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = null;
    onLost();
  }

  function lose() {
    hangUp();
    schedule(dial, retry);
    retry = Math.min(2 * retry, LONGEST_RETRY_MS);
  }

  function hear() {
    lastHeard = Date.now();
    schedule(lose, SILENCE_MS);
  }

  function dial() {
    const dialled = (socket = new WebSocket(`ws://${location.host}/socket`));
    dialled.onopen = () => dialled.send(JSON.stringify({ start: start() }));
    dialled.onclose = lose;
    dialled.onmessage = (event) => {
      hear();
      /** @type {Frame} */
      const frame = JSON.parse(event.data);
      if (frame.is_ping) {
        dialled.send('"pong"');
        retry = FIRST_RETRY_MS;
      }
      onFrame(frame);
    };
    hear();
  }

  // A sleeping phone's timers stand still, so it may wake with a dead socket that looks open.
  function wake() {
    if (document.hidden || (socket && Date.now() - lastHeard < SILENCE_MS)) return;
    hangUp();
    dial();
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", wake);
  addEventListener("online", wake);
  dial();
  return (action) => {
    if (!socket || socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify({ act: action }));
    return true;
  };
}
