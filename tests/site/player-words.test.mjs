// What the player says of an input, of a long run and of a step is true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, unfold, withPage } from "./browser.mjs";
import { ending, moments, open, outputOf, press, run, settled, stored, textOf, withPlayer } from "./player.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/** @type {(page: Page, cut: RegExp) => Promise<void>} */
async function switchOff(page, cut) {
  await page.getByRole("checkbox", { name: cut }).first().uncheck();
  await settled(page);
}

test("each kind of complaint has its own words in both languages, beside the answers so far", () =>
  withPage("index.html", async (page) => {
    /** @type {[string, string, RegExp, RegExp][]} */
    const cases = [
      ["lake_counting", "2 3\nW..\n..W\nWWW\n", /^Output: 2At line 4 the program warns/, /第 4 行时给出警告/],
      ["sticks", "3\n2 60 2\n0\n", /^Output: 2At line 2 the program warns/, /警告/],
      ["booksort", "2\n3\n3 2 1\n3\n1 1 2\n", /^Output so far: 2.* line 5, because .* format/, /第 5 行.*格式/],
      ["maze_path", "2\n0 1\n1 0\n", /has no answer/, /无解/],
      ["eight_puzzle", "213804765\n", /has no answer/, /无解/],
      ["knight_tours", "2\n1 1 0 0\n6 6 0 0\n", /^Output so far: 1The program gives up/, /放弃/],
      ["sticks", "2\n1，1\n", /^Line 2 .* full-width/, /第 2 行有全角/],
    ];
    for (const [problem, input, ...wanted] of cases) {
      for (const [i, language] of ["en", "zh"].entries()) {
        await open(page, `${language}/${problem}`);
        await page.locator(".player textarea").fill(input);
        await press(page, ["Run", "运行"][i]);
        await settled(page);
        assert.match(await textOf(page, ".outcome"), wanted[i], problem);
      }
    }
  }));

test("a run that is too long to draw, to print or to finish says so, and keeps its answers", () =>
  withPlayer("en/knight_tours", async (page) => {
    await run(page, "1\n5 5 0 0\n");
    const { sentence, facts, isDrawn } = await ending(page);
    // A busy machine may not finish in the time that a run has.
    assert.match(sentence, /prints 304|was stopped/);
    assert.deepEqual([facts, isDrawn], [{}, false]);
    await run(page, "3\n1 1 0 0\n5 6 0 0\n5 6 0 0\n");
    assert.match(await textOf(page, ".outcome"), /^Output so far: 1.*was stopped/);
    await open(page, "en/matrix_distance");
    await run(page, `100 100\n${"1".padEnd(100, "0")}\n${`${"0".repeat(100)}\n`.repeat(99)}`);
    assert.match(await textOf(page, ".state"), /only colours/);
    const [row, notice] = (await outputOf(page)).split("\n").slice(-2);
    const [first, last] = [row.split(" ")[0], row.split(" ").slice(-1)[0]].map(Number);
    assert.equal(last, first + row.split(" ").length - 1);
    assert.match(notice, /too long to show/);
  }));

test("an estimate that is switched off is neither drawn nor explained", () =>
  withPlayer("en/eight_puzzle", async (page) => {
    await run(page, "1 2 3 4 x 8 7 6 5\n");
    const route = await outputOf(page);
    await switchOff(page, /estimate/);
    assert.match((await moments(page, 1))[0].sentence, /h is 0/);
    await page.keyboard.press("Home");
    assert.equal(await page.locator(".state text.bold").count(), 0);
    assert.doesNotMatch(await textOf(page, ".legend"), /distance from home/);
    assert.equal(/Both routes are shortest/.test(await textOf(page, ".switches")), route !== (await outputOf(page)));
    await open(page, "en/kth_shortest_path");
    await switchOff(page, /estimate/);
    assert.doesNotMatch(await textOf(page, ".state"), /h=/);
    await open(page, "en/addition_chains");
    await run(page, "7\n0\n");
    await switchOff(page, /order/);
    assert.match(await textOf(page, ".switches"), /Both chains are shortest/);
  }));

test("a step has its reason, and lights the line that it speaks of in both languages", () =>
  withPage("index.html", async (page) => {
    /** @type {[problem: string, input: string, sentence: RegExp, line: RegExp][]} */
    const cases = [
      ["ridges_and_valleys", "2\n1 2\n2 2\n", /so it is a valley/, /valleys/],
      ["ridges_and_valleys", "2\n1 2\n2 2\n", /\(0,1\) is higher, 2 against 1/, /saw_higher = true/],
      ["catch_that_cow", "", /taken from the queue/, /front/],
      ["circuit_repair", "", /is taken from the front/, /front/],
      ["circuit_repair", "", /An old copy/, /continue/],
      ["red_and_black", "3 1\n.@.\n", /returns 1 \+ 1 \+ 1 = 3/, /tiles/],
      ["knight_tours", "", /and undo/, /= false/],
      ["kitten_cable_cars", "", /and undo/, /-= weight/],
      ["permutations", "", /and undo/, /= false/],
      ["booksort", "", /Go back 1 level\./, /if .*can_sort\(/],
      ["sticks", "", /would fit, but/, /can_fill/],
      ["gifts", "", /cannot be taken/, /weights\[.\] <=/],
      ["birthday_cake", "100\n2\n", /valid, but/, /stack/],
      ["string_transform", "", /used backwards/, /push/],
      ["kth_shortest_path", "2 1 0 0 2\n0 0 5\n", /The walk 0→0 has/, /heap/],
      ["kth_shortest_path", "2 1 0 0 2\n0 0 5\n", /length 0, it is number 1 of the 2/, /./],
      ["addition_chains", "5\n5\n7\n0\n", /^Case 2\. An earlier case/, /^$/],
      ["addition_chains", "5\n5\n7\n0\n", /^Case 3\./, /^$/],
      ["elevator", "", /takes up \(rides, floor\) = \(1, /, /front/],
    ];
    for (const [problem, input, sentence, line] of cases) {
      await open(page, `en/${problem}`);
      if (input) await run(page, input);
      const moment = (await moments(page, Infinity)).find((it) => sentence.test(it.sentence));
      assert.ok(moment, `${problem} never says ${sentence}`);
      for (const lit of [0, 1]) assert.match(moment.lit[lit] ?? "", line, problem);
    }
  }));

test("the two ends meet in one string, and a level counts the strings that it leaves out", () =>
  withPlayer("en/string_transform", async (page) => {
    await run(page, "aaaaaa bbbbbb\na b\n");
    await ending(page);
    assert.equal(new Set(await page.locator(".views .answer").allInnerTexts()).size, 1);
    for (const level of await page.locator(".beside .group").all()) {
      const [title, ...others] = await level.locator(".title, .faint").allInnerTexts();
      const shown = others.reduce((sum, it) => sum + Number(/\d+/.exec(it)), await level.locator(".chip").count());
      assert.match(title, new RegExp(`: ${shown} string`));
    }
  }));

test("a click keeps what was typed, and Reset switches the cuts back on", () =>
  withPlayer("en/circuit_repair", async (page) => {
    const input = page.locator(".player textarea");
    await input.fill("1\n1 1\n/\n");
    await page.locator(".state svg").click();
    await settled(page);
    assert.deepEqual([await input.inputValue(), await outputOf(page)], ["1\n1 1\n/\n", "1"]);
    await switchOff(page, /feasibility/);
    await press(page, "Reset");
    await settled(page);
    assert.ok(await page.getByRole("checkbox", { name: /feasibility/ }).isChecked());
    assert.equal(await input.inputValue(), stored("circuit_repair", "watch.in"));
  }));

test("on a phone, Run brings the answer and the whole picture into view, or else the complaint", () =>
  withPlayer("en/rotation_game", async (page) => {
    await page.setViewportSize({ width: 360, height: 700 });
    /** @param {string} selector */
    const isInView = async (selector) => {
      const box = await page.locator(`.player ${selector}`).last().boundingBox();
      return box && box.y >= 0 && box.y + box.height <= 700;
    };
    await run(page, stored("rotation_game", "watch.in"));
    assert.ok((await textOf(page, ".outcome")).includes(stored("rotation_game", "watch.out").split("\n")[0]));
    await page.keyboard.press("ArrowRight");
    for (const part of [".outcome", ".sentence", ".state .facts"]) assert.ok(await isInView(part), part);
    await run(page, "x\n");
    assert.ok(await isInView(".complaint"));
  }));

test("lesson 5 keeps the player that shows the parity test in the fold of its exercise", () =>
  withPage("index.html", async (page) => {
    for (const language of ["en", "zh"]) {
      await page.goto(address(`${language}/05-a-star.html`));
      const player = '.player[data-problem="eight_puzzle"]';
      assert.equal(await page.locator(`details:not([open]) ${player}`).count(), 1);
      assert.equal(await page.locator(player).count(), 1);
    }
  }));

test("a browser that lacks what the player needs is told so", () =>
  withPage("index.html", async (page) => {
    // A worker is made from a text, so a line before that text can take its WebAssembly away.
    await page.addInitScript(`{
      const Whole = Blob;
      Blob = class extends Whole { constructor(parts, type) { super(["WebAssembly.instantiate = null;", ...parts], type); } };
    }`);
    await open(page, "en/sticks");
    assert.match(await textOf(page, ".outcome"), /This browser cannot run the player/);
    await page.route("**/player.js", (route) => route.fulfill({ body: "" }));
    await page.reload();
    await unfold(page);
    assert.match(await page.locator(".player").innerText(), /the browser is too old/);
  }));
