import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import {
  BLACK_WINS, Club, FREESTYLE, PUZZLE, REGULATIONS, aim, button, launchChromium, locate, place, playOut, see, seeStones,
} from "./support.js";

const browser = await launchChromium();
after(() => browser.close());

/** @type {(context: import("node:test").TestContext, args?: string[]) => Promise<Club>} */
function openClub(context, args) {
  const club = new Club(browser, args);
  context.after(() => club.close());
  return club.serve();
}

/** @typedef {import("playwright-core").Page} Page */

/** @type {(challenger: Page, other: Page) => Promise<void>} The challenger has Black. */
async function challenge(challenger, other) {
  await button(challenger, "People").click();
  await button(challenger, "Challenge").click();
  await challenger.getByRole("dialog").getByRole("button", { name: "Challenge" }).click();
  await button(other, "Accept").click();
}

/** @type {(page: Page, name: string | RegExp) => Promise<string>} */
async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).tap()]);
  return readFileSync(await download.path(), "utf8");
}

test("two phones play by touch where the page is no secure context, keep the game, and play again", async (context) => {
  const club = await openClub(context);
  const [ann, ming] = [await club.guest("Ann"), await club.guest("小明", { viewport: { width: 320, height: 568 } })];
  assert.equal(await ann.evaluate(() => isSecureContext), false);
  await challenge(ann, ming);

  await button(ann, "Choose a point").waitFor();
  await aim(ann, "C3");
  await button(ann, "Place at C3").waitFor();
  await aim(ann, "H8");
  await button(ann, "Place at H8").waitFor();
  assert.equal(await ming.locator(".stone").count(), 0, "aiming plays nothing");
  await aim(ann, "H8");
  await seeStones(ming, 1);
  await button(ming, "More").tap();
  await button(ming, "Close").tap();
  await button(ann, "More").tap();
  await button(ann, "Take back").tap();
  await button(ming, "Accept").tap();

  await playOut([ann, ming], BLACK_WINS);
  await Promise.all([see(ann, "You win"), see(ming, "You lose")]);
  assert.equal(await ming.evaluate(() => document.documentElement.scrollWidth), 320);
  const record = await downloaded(ann, "Download SGF");
  assert.match(record, /PB\[Ann\].*PW\[小明\].*B\[hh\].*B\[lh\]/s);

  await button(ann, "Rematch").tap();
  await button(ming, "Rematch").tap();
  await place(ming, "G7");
  await button(ann, "Resign").tap();
  await ann.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await see(ming, "You win");
  await button(ann, "To the lobby").tap();
  await button(ann, "People").waitFor();
  await ann.reload();
  await button(ann, "More").tap();
  assert.equal(await downloaded(ann, /^Ann – 小明/), record);
});

test("Taraguchi-10 against a renet client goes on after a reload and a killed server", async (context) => {
  const club = await openClub(context);
  const ann = await club.guest("Ann");
  const rival = await club.teacher("Rival");
  await button(ann, "Open a table").tap();
  await ann.getByLabel("Game", { exact: true }).selectOption("Renju championship");
  await ann.getByLabel("Clock").selectOption("Fischer increment");
  await ann.getByLabel("Added each move").waitFor();
  await button(ann, "Open a table").tap();
  await rival.lineWith('"taraguchi');
  rival.send({ sit: 1 });
  const game = JSON.parse(await rival.lineWith('{"game":{')).game.id;

  // Every action takes one turn, so the rival's follows from the number of those before it.
  let turn = 0;
  const acts = async (action) => {
    await rival.lineWith(`"number":${turn}`);
    rival.send({ play: { game, command: { act: { turn: turn + 1, action } } } });
    turn += 2;
  };
  await place(ann, "H8");
  await acts("keep");
  rival.send({ play: { game, command: { act: { turn: turn++, action: { place: "h9" } } } } });
  await button(ann, /^Keep/).tap();
  turn += 1;
  await button(ann, "Choose a point").waitFor();
  await aim(ann, "B2");
  await ann.locator("#main .error").waitFor();
  await place(ann, "J10");
  await acts("keep");
  rival.send({ play: { game, command: { act: { turn: turn++, action: { place: "g7" } } } } });
  await button(ann, /ten/i).tap();
  for (const [index, point] of ["A1", "B1", "C1", "D1", "E1", "I9", "G1", "H1", "I1", "J1"].entries()) {
    await button(ann, "Choose a point").waitFor();
    await aim(ann, point);
    await button(ann, `Offer ${point}`).tap();
    if (index === 4) {
      await ann.locator('.ghost[data-point="e1"]').waitFor();
      await rival.lineWith('"offer":"e1"');
      await ann.reload();
    }
  }
  turn += 10;
  await acts({ pick: "i9" });
  rival.send({ play: { game, command: { act: { turn: turn++, action: { place: "k11" } } } } });
  await seeStones(ann, 6);

  await club.server.kill();
  await see(ann, "Connection lost");
  await club.serve();
  await ann.locator("#offline").waitFor({ state: "hidden" });
  await place(ann, "F6");
  await rival.lineWith('"place":"f6"');
  await seeStones(ann, 7);
  const clock = ann.locator("#far").getByRole("timer");
  await clock.filter({ hasNotText: await clock.textContent() }).waitFor();
  rival.send({ play: { game, command: "resign" } });
  await see(ann, "You win");
});

test("a pupil follows a lesson, solves a problem and plays a tournament round", async (context) => {
  const club = await openClub(context);
  const teacher = await club.teacher();
  teacher.send({ host: { "add-members": ["Mia", "Oskar"].map((name) => ({ name, pin: null, rating: null })) } });
  await teacher.lineWith("Oskar");
  const [mia, oskar] = [await club.phone(), await club.phone()];
  await button(mia, "Mia").tap();
  await button(oskar, "Oskar").tap();
  await Promise.all([see(mia, "Open a table"), see(oskar, "Open a table")]);

  const diagram = { rule: "freestyle", size: [15, 15], stones: [["h8", "black"]], to_move: "white" };
  teacher.send({ host: { show: { diagram, moves: 1, marks: [["i9", "triangle"]], caption: "Stay close" } } });
  await see(mia, "Stay close");
  assert.equal(await mia.locator(".symbol").count(), 1);
  teacher.send({ host: { show: null } });
  teacher.send({ host: { "add-problems": [PUZZLE] } });
  await place(mia, "A1");
  await see(mia, /A1/);
  await place(mia, "J8");
  await see(mia, "1 of 1 solved");
  await teacher.lineWith('"is_solved":true');

  teacher.send({ host: { "new-tournament": { name: "Cup", setup: FREESTYLE, regulations: REGULATIONS } } });
  teacher.send({ host: "pair-round" });
  teacher.send({ host: { "change-tournament": "start" } });
  await Promise.all([see(mia, "Board 1"), see(oskar, "Board 1")]);
  const players = (await mia.locator("#near .chip.black").count()) ? [mia, oskar] : [oskar, mia];
  await playOut(players, BLACK_WINS);
  const winner = await players[0].locator("#near .name").textContent();
  await button(players[1], "To the lobby").tap();
  await see(players[1], `${winner} won`);
  await button(players[1], "Tournament").tap();
  await players[1].locator("#main .row").first().getByText(winner).waitFor();
  await button(players[1], "Cross table").tap();
  assert.match(await downloaded(players[1], /Cross table.*CSV/i), new RegExp(`^\\ufeff.*\\n1,${winner},`));
});

test("a second tab takes the seat over, and a silent link is noticed and mended", async (context) => {
  const club = await openClub(context);
  const [first, bob] = [await club.guest("Ann"), await club.guest("Bob")];
  await challenge(first, bob);
  await place(first, "H8");
  const second = await club.tab(first.context());
  await Promise.all([see(first, "another tab"), seeStones(second, 1)]);

  // A stopped server closes nothing, like a signal that is lost.
  club.server.process.kill("SIGSTOP");
  await Promise.all([see(second, "Connection lost"), see(first, "Connection lost")]);
  club.server.process.kill("SIGCONT");
  await bob.locator("#offline").waitFor({ state: "hidden" });
  await place(bob, "I9");
  await seeStones(second, 2);
  await button(first, "Play here instead").tap();
  await Promise.all([see(second, "another tab"), seeStones(first, 2)]);

  await club.server.kill("SIGTERM");
  await see(first, "The host closed the lobby");
});

test("a game against the computer can be played by keyboard or mouse, and is spoken in the guest's language", async (context) => {
  const club = await openClub(context);
  const page = await club.guest("小明", { locale: "zh-CN", hasTouch: false, isMobile: false, viewport: { width: 1280, height: 800 } });
  const spoken = (id, words) => page.locator(`#spoken-${id}`).filter({ hasText: words }).waitFor({ state: "attached" });
  await button(page, "和电脑下").press("Enter");
  await page.getByRole("dialog").press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("button").last().press("Enter");
  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await spoken("aim", "I9");
  await page.keyboard.press("Enter");
  await seeStones(page, 2);
  await spoken("announcement", "白");
  assert.equal(await page.locator('.stone.black[data-point="i9"]').count(), 1);

  await page.mouse.click(...(await locate(page, "A15")));
  await seeStones(page, 4);
  await page.getByLabel("列", { exact: true }).selectOption("O", { force: true });
  await page.getByLabel("行", { exact: true }).selectOption("2", { force: true });
  await button(page, "落子 O2").click();
  await seeStones(page, 6);
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
});

test("markup in anybody's text stays text", async (context) => {
  const marked = (word) => `<i id=x>${word}</i>&lt;`;
  const club = await openClub(context, ["--name", marked("L")]);
  const teacher = await club.teacher(marked("T"));
  teacher.send({ host: { "add-members": [{ name: marked("M"), pin: null, rating: null }] } });
  await teacher.lineWith(marked("M"));
  const member = await club.phone();
  /** @type {(page: Page, ...words: string[]) => Promise<void>} */
  const check = async (page, ...words) => {
    for (const word of words) await see(page, marked(word));
    assert.equal(await page.locator("i, #x").count(), 0);
  };
  await check(member, "L", "M");
  await button(member, marked("M")).tap();
  const guest = await club.guest(marked("G"));
  await button(guest, "People").tap();
  await check(guest, "G", "M", "T");
  await button(member, "Chat").tap();
  await member.getByRole("textbox").fill(`<img src=x onerror=alert(1)>${marked("C")}`);
  await button(member, "Send").tap();
  await button(guest, "Chat (1)").tap();
  await check(guest, "M", "C");
  teacher.send({ host: { announce: marked("A") } });
  await check(guest, "A");

  const diagram = { rule: "freestyle", size: [15, 15], stones: [], to_move: "black" };
  teacher.send({ host: { show: { diagram, moves: 0, marks: [["i9", { label: "<i>" }]], caption: marked("S") } } });
  await check(guest, "S");
  assert.equal(await guest.locator(".label").textContent(), "<i>");
  teacher.send({ host: { show: null } });
  teacher.send({ host: { "add-problems": [{ question: { diagram, answers: ["h8"], text: marked("Q") } }] } });
  await check(guest, "Q");

  teacher.send({ host: { "new-tournament": { name: marked("N"), setup: FREESTYLE, regulations: REGULATIONS } } });
  teacher.send({ host: "pair-round" });
  teacher.send({ host: { "change-tournament": "start" } });
  await guest.locator("#screen.game").waitFor();
  await check(guest, "G", "M");
  await place((await guest.locator("#near .chip.black").count()) ? guest : member, "H8");
  await seeStones(guest, 1);
  await button(guest, "Resign").tap();
  await guest.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await button(guest, "To the lobby").tap();
  for (const name of ["Boards", "Tournament", "Round 1", "Cross table", "More"]) {
    await button(guest, name).tap();
    await guest.locator("[aria-current]").getByText(name).waitFor();
    await check(guest, "G", "M");
  }
});
