// Real programs on loopback, and real Chromium at a phone's size.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const PROGRAMS = resolve(fileURLToPath(new URL("../../../..", import.meta.url)), process.env.CARGO_TARGET_DIR || "target", "debug");
const TIMEOUT_MS = 30000;
const HOST_PASSWORD = "chalk";
/** It resolves to loopback, but unlike `localhost` it is no secure context, just as a LAN address is none. */
const HOST_NAME = "club.local";

/** A running program and the lines that it has printed. */
class Program {
  /** @type {string[]} */
  lines = [];

  /**
   * @param {string} name
   * @param {string[]} args
   * @param {string} home
   */
  constructor(name, args, home) {
    this.process = spawn(join(PROGRAMS, name), args, { env: { ...process.env, WUZI_HOME: home }, stdio: ["pipe", "pipe", "ignore"] });
    this.exit = once(this.process, "exit");
    this.output = createInterface(this.process.stdout).on("line", (line) => this.lines.push(line));
  }

  /** @param {string} words */
  async lineWith(words) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    while (!this.lines.some((line) => line.includes(words))) await once(this.output, "line", { signal });
    return this.lines.findLast((line) => line.includes(words));
  }

  /** @param {unknown} request */
  send(request) {
    this.process.stdin.write(`${JSON.stringify(request)}\n`);
  }

  /** @param {NodeJS.Signals} signal */
  async kill(signal = "SIGKILL") {
    this.process.kill(signal);
    await this.exit;
  }
}

export function launchChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.WUZI_CHROMIUM || onPath.find(existsSync);
  assert.ok(executablePath, "install Chromium, or name it in WUZI_CHROMIUM");
  const rules = `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({ executablePath, args: [rules, "--no-proxy-server", "--disable-gpu", "--disable-quic"] });
}

/** A lobby with all who come to it. */
export class Club {
  home = mkdtempSync(join(tmpdir(), "wuzi-"));
  /** @type {Program[]} */
  programs = [];
  /** @type {import("playwright-core").BrowserContext[]} */
  contexts = [];
  /** @type {string[]} Script errors, breaches of the content policy, and requests to anywhere else. */
  faults = [];
  port = "0";

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {string[]} args For `wuzi-cli serve`.
   */
  constructor(browser, args = ["--name", "Friday club"]) {
    Object.assign(this, { browser, args });
  }

  /**
   * @param {string} name
   * @param {string[]} args
   */
  run(name, args) {
    this.programs.push(new Program(name, args, this.home));
    return this.programs.at(-1);
  }

  /** Starts the server, on the port that it had before. */
  async serve() {
    const args = ["serve", "--no-discovery", "--bind", `127.0.0.1:${this.port}`, "--host-password", HOST_PASSWORD, ...this.args];
    this.server = this.run("wuzi-cli", args);
    this.port = (await this.server.lineWith("phones and browsers open")).split(":").at(-1);
    return this;
  }

  /** A renet client with the host's controls. */
  async teacher(name = "Teacher") {
    const teacher = this.run("examples/lan_client", [`127.0.0.1:${this.port}`, name, HOST_PASSWORD]);
    await teacher.lineWith('"welcome"');
    return teacher;
  }

  /** @param {import("playwright-core").BrowserContextOptions} options */
  async phone(options = {}) {
    const device = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "en-GB", colorScheme: "dark" };
    this.contexts.push(await this.browser.newContext({ ...device, ...options }));
    return this.tab(this.contexts.at(-1));
  }

  /** @param {import("playwright-core").BrowserContext} context */
  async tab(context) {
    const [page, url] = [await context.newPage(), `http://${HOST_NAME}:${this.port}`];
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => /Security Policy|Trusted/.test(message.text()) && this.faults.push(message.text()));
    page.on("request", (request) => request.url().includes(url) || this.faults.push(request.url()));
    await page.goto(url);
    return page;
  }

  /**
   * @param {string} name
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  async guest(name, options = {}) {
    const page = await this.phone(options);
    await page.getByRole("textbox").fill(name);
    await page.getByRole("textbox").press("Enter");
    await page.locator("#screen:not(.entrance)").waitFor();
    return page;
  }

  async close() {
    await Promise.all([...this.contexts.map((context) => context.close()), ...this.programs.map((program) => program.kill())]);
    rmSync(this.home, { recursive: true });
    assert.deepEqual(this.faults, []);
  }
}

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, name: string | RegExp) => import("playwright-core").Locator} The dialog's, if one is open. */
export const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

/** @type {(page: Page, words: string | RegExp) => Promise<void>} */
export const see = (page, words) => page.locator("#screen, #window, #banner, #offline").getByText(words).first().waitFor();

/** @type {(page: Page, count: number) => Promise<unknown>} */
export const seeStones = (page, count) =>
  page.waitForFunction((wanted) => document.querySelectorAll(".stone:not(.ghost)").length === wanted, count);

/** @type {(page: Page, point: string) => Promise<[number, number]>} Where the point is, by the board's own letters and numbers. */
export async function locate(page, point) {
  const label = (text) => page.locator(".axes").getByText(text, { exact: true }).boundingBox();
  const [letter, number] = [await label(point[0]), await label(point.slice(1))];
  return [letter.x + letter.width / 2, number.y + number.height / 2];
}

/** @type {(page: Page, point: string) => Promise<void>} */
export const aim = async (page, point) => page.touchscreen.tap(...(await locate(page, point)));

/** @type {(page: Page, point: string) => Promise<void>} Aims with a finger, and confirms. */
export async function place(page, point) {
  await button(page, "Choose a point").waitFor();
  await aim(page, point);
  await button(page, `Place at ${point}`).tap();
}

/** @type {(players: Page[], points: string[]) => Promise<void>} The first player begins, on an empty board. */
export async function playOut(players, points) {
  for (const [index, point] of points.entries()) {
    await place(players[index % 2], point);
    await seeStones(players[(index + 1) % 2], index + 1);
  }
}

export const BLACK_WINS = ["H8", "A1", "I8", "O15", "J8", "A15", "K8", "O1", "L8"];
export const FREESTYLE = { rule: "freestyle", size: [15, 15], protocol: "free", stones: [], fouls: "blocked", time: "unlimited", strict: false };
export const REGULATIONS = { format: { swiss: { rounds: 3 } }, tie_breaks: ["buchholz"], late_half_points: false };
/** Black has four in a row, and wins at J8. */
export const PUZZLE = { puzzle: "fours 400 1 freestyle 15x15 black f8g8h8i8 e8g7i7h9 j8" };
