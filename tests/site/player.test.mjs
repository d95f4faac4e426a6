// The player, as a reader uses it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { checkout, withPage } from "./browser.mjs";
import {
  BROKEN,
  moments,
  open,
  outputOf,
  press,
  problems,
  run,
  settled,
  stored,
  textOf,
  withPlayer,
} from "./player.mjs";

test("every step of every player has a sentence and a lit line, and the last has the answer", () =>
  withPage("index.html", async (page) => {
    assert.ok(problems.includes("sticks"));
    for (const problem of problems) {
      for (const language of ["en", "zh"]) {
        await open(page, `${language}/${problem}`);
        const all = await moments(page, Infinity);
        for (const { sentence, all: shown } of all) {
          assert.equal(/\p{Script=Han}/u.test(sentence), language === "zh", `${problem}: ${sentence}`);
          assert.match(sentence, /\S/, problem);
          assert.doesNotMatch(shown, BROKEN, problem);
        }
        // A step that only gives the picture its input has no line. The others have one in each tab.
        assert.ok(all.filter(({ lit }) => lit.length !== 2).length <= 3, problem);
        assert.equal(await outputOf(page), stored(problem, "watch.out").trim(), problem);
      }
    }
  }));

test("every player draws the statements' samples, and with EVERYTHING=1 each small case", () =>
  withPage("index.html", async (page) => {
    const wanted = process.env.EVERYTHING ? /^(?!heavy).*\.in$/ : /^sample.*\.in$/;
    for (const problem of problems) {
      await open(page, `en/${problem}`);
      for (const file of readdirSync(`${checkout}/testdata/${problem}`).filter((it) => wanted.test(it))) {
        await run(page, stored(problem, file));
        for (const { all } of await moments(page, 12)) assert.doesNotMatch(all, BROKEN, `${problem}/${file}`);
        assert.match(await textOf(page, ".sentence"), /^The search /, `${problem}/${file}`);
      }
    }
  }));

test("a cut that is switched off changes the count beside the whole one, and not the answer", () =>
  withPlayer("en/sticks", async (page) => {
    const counts = async () =>
      (await page.locator(".counts b").allInnerTexts()).map((it) => parseInt(it.replace(",", "")));
    const [whole] = await counts();
    const boxes = await page.getByRole("checkbox").all();
    const cuts = readFileSync(`${checkout}/src/bin/sticks/classic.rs`, "utf8").match(/\/\/ Cut/g);
    assert.equal(boxes.length, cuts?.length);
    for (const box of boxes) {
      await box.uncheck();
      await settled(page);
      const [before, after] = await counts();
      assert.ok(before === whole && after > whole, `${before} and ${after}`);
      assert.equal(await outputOf(page), stored("sticks", "watch.out").trim());
      assert.equal(await page.locator(".lines .struck").count(), 2);
      assert.ok(await box.evaluate((box) => box === document.activeElement));
      await box.check();
      await settled(page);
    }
  }));

test("the buttons and the keys step through a search, and the queue moves", () =>
  withPlayer("en/lake_counting", async (page) => {
    const queue = () => page.locator(".beside .waiting").allInnerTexts();
    await run(page, "2 3\nWW.\nW..\n");
    await press(page, "Step");
    assert.deepEqual(await queue(), ["(0,0)"]);
    for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
    assert.deepEqual([await queue(), await textOf(page, ".count")], [["(0,1)", "(1,0)"], "1 state"]);
    await press(page, "Back");
    assert.deepEqual(await queue(), ["(0,1)"]);
    await press(page, "Play");
    await page.getByText("The search is over, after 3 states.").waitFor();
    await page.keyboard.press("Home");
    assert.equal(await textOf(page, ".count"), "0 states");
  }));

test("a return has a step of its own, which shows the choice undone", () =>
  withPlayer("en/kitten_cable_cars", async (page) => {
    await run(page, "2 10\n4\n3\n");
    const all = await moments(page, Infinity);
    const back = all.findIndex(({ sentence }) => sentence.includes("Go back 1 level"));
    assert.match(all[back - 1].all, /7\/10/);
    assert.match(all[back].all, /4\/10/);
    assert.match(all[back + 1].sentence, /weight 3 takes a new car/);
  }));

test("a cut that skips an edge blames the vertex that the edge leads to", () =>
  withPlayer("en/kth_shortest_path", async (page) => {
    await run(page, "4 3\n1 2 1\n1 3 1\n2 4 1\n1 4 1\n");
    const cuts = (await moments(page, Infinity)).filter(({ sentence }) => sentence.includes("Cut"));
    assert.deepEqual(
      cuts.map(({ sentence }) => sentence.split(".")[0]),
      ["This edge leads to vertex 3"],
    );
  }));

test("a click on a map adds a wall, and the search goes round it", () =>
  withPlayer("en/maze_path", async (page) => {
    await run(page, "3\n0 0 0\n0 0 0\n0 1 0\n");
    await press(page, "End");
    // The middle of the drawing is in the middle cell.
    await page.locator(".state svg").click();
    await settled(page);
    assert.equal(await page.getByRole("textbox").inputValue(), "3\n0 0 0\n0 1 0\n0 1 0\n");
    assert.equal(await outputOf(page), "0 0\n0 1\n0 2\n1 2\n2 2");
  }));

test("bad input gets the program's own message, and all input stays text", () =>
  withPlayer("en/sticks", async (page) => {
    await run(page, "2\n\n1 <b>x</b>\n");
    assert.match(await textOf(page, ".complaint"), /^line 3: expected .*<b>x<\/b>/m);
    await open(page, "en/string_transform");
    await run(page, "<i> <u>\ni u\n");
    await press(page, "End");
    assert.match(await textOf(page, ".state"), /<i>[^]*<u>/);
    assert.equal(await page.locator(".views :is(i, u)").count(), 0);
  }));

test("a long run leaves the page alive, then stops and says so", () =>
  withPlayer("en/word_chain", async (page) => {
    await page.getByRole("textbox").fill(stored("word_chain", "heavy_complete.in"));
    // One task of the page clicks and looks, so the run cannot have ended in between.
    const isDisabled = await page.getByRole("button", { name: "Run" }).evaluate((button) => {
      /** @type {HTMLElement} */ (button).click();
      return document.querySelector(".controls button")?.matches(":disabled");
    });
    assert.ok(isDisabled);
    await settled(page);
    await press(page, "End");
    assert.match(await textOf(page, ".sentence"), /was stopped/);
  }));
