// Works a player as a reader does.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { address, checkout, site, unfold, withPage } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

/** Those whose page has a player. */
export const problems = readdirSync(`${checkout}/testdata`).filter((name) => {
  const page = `${site}/en/${name}.html`;
  return existsSync(page) && readFileSync(page, "utf8").includes(`data-problem="${name}"`);
});

/** @type {(problem: string, file: string) => string} */
export const stored = (problem, file) => readFileSync(`${checkout}/testdata/${problem}/${file}`, "utf8");
/** @type {(page: Page, selector: string) => Promise<string>} */
export const textOf = (page, selector) => page.locator(`.player ${selector}`).last().innerText();
/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @param {Page} page */
export const settled = (page) => page.locator('.player[aria-busy="false"]').waitFor();
/** @param {Page} page */
export const outputOf = async (page) => (await textOf(page, ".pair pre")).trim();

/** @type {(page: Page, path: string) => Promise<void>} */
export async function open(page, path) {
  await page.goto(address(`${path}.html`));
  await unfold(page);
  await page.locator(".player").scrollIntoViewIfNeeded();
  await settled(page);
}

/** @type {(path: string, use: (page: Page) => Promise<void>) => Promise<void>} */
export const withPlayer = (path, use) => withPage("index.html", (page) => open(page, path).then(() => use(page)));

/** @type {(page: Page, input: string) => Promise<void>} */
export async function run(page, input) {
  await page.getByRole("textbox", { name: "Input" }).fill(input);
  await press(page, "Run");
  await settled(page);
}

/**
 * Moves the slider over the whole run, to at most `most` moments, and gives what each shows.
 * @type {(page: Page, most: number) => Promise<{sentence: string, all: string, lit: string[]}[]>}
 */
export const moments = (page, most) =>
  page.locator(".player").evaluate((player, most) => {
    const slider = /** @type {HTMLInputElement} */ (player.querySelector("[type=range]"));
    const gaps = Math.min(Number(slider.max), most);
    /** @param {string} selector */
    const texts = (selector) => [...player.querySelectorAll(selector)].map((it) => it.textContent ?? "");
    return Array.from({ length: gaps + 1 }, (_, i) => {
      slider.valueAsNumber = Math.round((i * Number(slider.max)) / (gaps || 1));
      slider.dispatchEvent(new Event("input"));
      const [sentence] = texts(".sentence");
      return { sentence, all: sentence + player.querySelector(".views")?.innerHTML, lit: texts(".lit") };
    });
  }, most);

export const BROKEN = /undefined|NaN|Infinity|\[object/;

/**
 * What the last frame says: its sentence, and its figures by their names.
 * @param {Page} page
 */
export const ending = (page) =>
  page.locator(".player").evaluate((player) => {
    player.dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));
    const facts = [...player.querySelectorAll(".state .facts > span")].map((fact) =>
      [...fact.childNodes].map((part) => (part.textContent ?? "").replace(/:? $/, "")),
    );
    /** @param {string} selector */
    const texts = (selector) => [...player.querySelectorAll(`.state ${selector}`)].map((it) => it.textContent ?? "");
    return {
      sentence: player.querySelector(".sentence")?.textContent ?? "",
      /** @type {Record<string, string>} */
      facts: Object.fromEntries(facts),
      isDrawn: !player.querySelector(".notice"),
      /** The texts of the cells of a drawing, but not of its rulers and corners. */
      cells: texts("text:not(.faint):not(.bold)"),
      titles: texts(".titled > .title"),
      /** The texts of the cells that are in the answer's colour. */
      green: texts("text.on-answer:not(.bold)"),
      rungs: texts(".ladder .chip"),
    };
  });
