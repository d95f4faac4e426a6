// The last frame of each player agrees with what the program prints, whichever cut is switched off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withPage } from "./browser.mjs";
import { BROKEN, ending, moments, open, outputOf, problems, settled } from "./player.mjs";

/** @typedef {Awaited<ReturnType<typeof ending>>} Frame */

/** @type {(texts: string[]) => number} */
const greatest = (texts) => Math.max(...texts.map(Number).filter(Number.isFinite));
/** @type {(texts: string[], ...wanted: string[]) => number} */
const count = (texts, ...wanted) => texts.filter((text) => wanted.includes(text)).length;
/** @type {(name: string) => (frame: Frame) => string} */
const fact = (name) => (frame) => frame.facts[name];
/** @type {(name: string) => (frame: Frame) => string} The plan that is drawn has to be the best. */
const drawnBest = (name) => (frame) => [...new Set([frame.facts[name], frame.facts["Best so far"]])].join(" but ");

/**
 * For each picture, how the output ends, as worked out from the last frame alone.
 * @type {Record<string, (frame: Frame) => string | number>}
 */
const ANSWERS = {
  lake_counting: ({ cells }) => greatest(cells),
  castle: ({ cells }) => `${greatest(cells)} ${Math.max(...cells.map((room) => count(cells, room)))}`,
  ridges_and_valleys: ({ facts }) => `${facts.Ridges} ${facts.Valleys}`,
  chivalrous_cow: ({ green }) => greatest(green),
  maze_path: ({ green }) => `${green.length} lines`,
  catch_that_cow: ({ facts }) => facts.Route.split("→").length - 1,
  matrix_distance: ({ cells }) => cells.join(" "),
  magic_squares: ({ titles }) => titles[0].replace("After ", ""),
  circuit_repair: ({ green }) => green[0],
  string_transform: ({ rungs }) => rungs.length - 1,
  eight_puzzle: fact("Moves so far"),
  kth_shortest_path: ({ facts }) => facts["Walks that have arrived, by length"].replace(/.*, /, ""),
  red_and_black: ({ cells }) => greatest(cells),
  maze_reachable: ({ green }) => (green.length ? "YES" : "NO"),
  knight_tours: fact("Tours found"),
  word_chain: drawnBest("Length"),
  coprime_groups: drawnBest("Groups"),
  kitten_cable_cars: drawnBest("Cars"),
  sudoku: ({ cells }) => cells.join(""),
  sticks: fact("Length on trial"),
  birthday_cake: drawnBest("Surface"),
  gifts: fact("Best so far"),
  addition_chains: ({ cells }) => cells.join(" "),
  booksort: fact("Moves made"),
  rotation_game: ({ facts, green }) => `${facts.Moves} ${green[0]}`,
  flood_it: fact("Moves made"),
};

/** @type {(frame: Frame) => string} A plain picture ends on the last value that was found. */
const lastFound = ({ facts }) => facts["Found last"].replace(/.* = |[[\],]/g, "");

test("the last frame's figures agree with the output, for every problem and with each cut off", () =>
  withPage("index.html", async (page) => {
    assert.deepEqual(
      Object.keys(ANSWERS).filter((name) => !problems.includes(name)),
      [],
    );
    /** @type {(problem: string, off: string) => Promise<boolean>} Whether the end is drawn. */
    const agrees = async (problem, off) => {
      for (const { all } of await moments(page, 6)) assert.doesNotMatch(all, BROKEN, `${problem} ${off}`);
      const [frame, output] = [await ending(page), await outputOf(page)];
      if (!frame.isDrawn) {
        assert.deepEqual([frame.facts, frame.cells], [{}, []], `${problem} ${off}`);
        return false;
      }
      const printed = problem === "maze_path" ? `${output.split("\n").length} lines` : output.replace(/\s+/g, " ");
      const shown = (ANSWERS[problem] ?? lastFound)(frame);
      assert.ok(` ${printed}`.endsWith(` ${shown}`), `${problem} ${off} shows ${shown}, and prints ${printed}`);
      return true;
    };
    for (const problem of problems) {
      await open(page, `en/${problem}`);
      assert.ok(await agrees(problem, "with all cuts"), problem);
      const boxes = page.locator(".switches input");
      for (let off = 0; off < (await boxes.count()); off++) {
        await boxes.evaluateAll((all, off) => {
          const boxes = /** @type {HTMLInputElement[]} */ (all);
          boxes.forEach((box) => (box.checked = true));
          boxes[off].click();
        }, off);
        await settled(page);
        await agrees(problem, `without cut ${off + 1}`);
      }
    }
  }));
