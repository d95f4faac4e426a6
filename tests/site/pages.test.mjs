// The pages, as a reader meets them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { address, checkout, site, unfold, withPage } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

const pages = ["en", "zh"].flatMap((folder) => readdirSync(`${site}/${folder}`).map((file) => `${folder}/${file}`));

/** @param {Page} page */
const shownText = (page) => page.locator("body").innerText();

/**
 * Clicks a button, and gives what can then be pasted.
 * @param {Page} page
 * @param {string} name
 */
async function copied(page, name) {
  await page.getByRole("button", { name, exact: true }).first().click();
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+V");
  return page.locator("body > textarea").last().inputValue();
}

test("every page fits a phone, has no stray Markdown, and links only to what is there", () =>
  withPage("index.html", async (page) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const path of ["index.html", ...pages]) {
      await page.goto(address(path));
      await unfold(page);
      const { links, isTooWide, prose } = await page.evaluate(() => {
        const isTooWide = document.documentElement.scrollWidth > innerWidth;
        const links = [...document.links].map((link) => link.href);
        document.querySelectorAll("pre, code, .stage, .fault").forEach((code) => code.replaceWith("code"));
        return { links, isTooWide, prose: document.body.textContent ?? "" };
      });
      assert.ok(!isTooWide, `${path} scrolls sideways`);
      assert.doesNotMatch(prose, /\*\*|`|\]\(|<\/?[a-z]+>/, path);
      for (const link of links.filter((link) => link.startsWith("file:"))) {
        const [file, id] = [fileURLToPath(link), decodeURIComponent(new URL(link).hash.slice(1))];
        assert.ok(existsSync(file), `${path} links to ${link}`);
        assert.ok(!id || readFileSync(file, "utf8").includes(`id="${id}"`), `${path} links to ${link}`);
      }
    }
  }));

test("a reader goes from the first page to a lesson, on, back and into the other language", () =>
  withPage("index.html#zh", async (page) => {
    const [first, second] = readdirSync(`${site}/zh`).sort();
    await page.getByRole("link", { name: "开始学习" }).click();
    await page.locator("[rel=next]").click();
    await page.waitForURL(address(`zh/${second}`));
    await page.locator("[rel=prev]").click();
    await page.getByRole("link", { name: "English", exact: true }).click();
    await page.waitForURL(address(`en/${first}`));
    assert.equal(await page.locator("[rel=prev]").count(), 0);
    await page.locator("[rel=next]").click();
    await page.waitForURL(address(`en/${second}`));
    await page.goto(address("index.html"));
    await page.getByRole("link", { name: "Go on: 1. Flood fill" }).click();
    await page.waitForURL(address(`en/${second}`));
  }));

test("a task names its lesson and no more, and its folds open one by one", () =>
  withPage("en/sticks.html", async (page) => {
    const shown = () => page.locator("main").innerText();
    assert.doesNotMatch((await shown()).replace("8. Pruning", ""), /prun|DFS/i);
    assert.equal(await page.locator("main a[href*=pruning]:visible").count(), 1);
    await page.getByText("Hint 2").click();
    assert.match(await shown(), /pruning/);
    assert.equal(await page.locator("details[open]").count(), 1);
  }));

test("each language starts on its own tab, and a choice is announced and remembered", () =>
  withPage("en/sticks.html", async (page) => {
    const chosen = () => page.evaluate(() => document.documentElement.dataset.code);
    assert.equal(await chosen(), "rust");
    await page.goto(address("zh/sticks.html"));
    assert.equal(await chosen(), "cpp");
    await page.goto(address("zh/sticks.html#cpp"));
    await page.evaluate(() => document.addEventListener("codechange", () => (document.title = "changed")));
    await page.getByRole("button", { name: "Rust" }).click();
    assert.equal(await page.title(), "changed");
    assert.doesNotMatch(await shownText(page), /#include/);
    await page.reload();
    assert.equal(await chosen(), "rust");
    await page.goto(address("zh/08-pruning.html"));
    assert.equal(await chosen(), "rust");
  }));

test("one click copies a sample, the C++ or the bundle, with no clipboard API", () =>
  withPage("zh/sticks.html#cpp", async (page) => {
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    assert.equal(await copied(page, "复制"), readFileSync(`${checkout}/testdata/sticks/sample.in`, "utf8"));
    const solution = execFileSync(`${site}/judge`, ["task", "sticks", "--solution", "--lang", "zh"]);
    assert.equal(await copied(page, "复制可提交的代码"), String(solution));
    await page.getByRole("button", { name: "Rust" }).click();
    const bundle = await copied(page, "复制可提交的代码");
    assert.match(bundle, /fn main\(\)[^]*mod classic_search/);
    assert.equal(bundle, readFileSync(`${site}/rust/sticks.rs`, "utf8"));
  }));

test("a figure's columns line up after Chinese text", () =>
  withPage("zh/02-bfs.html", async (page) => {
    const [wide, line] = await page.evaluate(() => {
      const han = document.querySelector(".text-figure .two");
      const ruler = Object.assign(document.createElement("span"), { textContent: "0123456789" });
      han?.before(ruler);
      return [han, ruler].map((it) => it?.getBoundingClientRect().width ?? NaN);
    });
    assert.ok(Math.abs(5 * wide - line) < 0.5, `${wide} for two columns, and ${line} for ten`);
  }));

test("without scripts both solutions can be read, and no dead button shows", () =>
  withPage(
    "en/sticks.html",
    async (page) => {
      await page.getByText("Solution", { exact: true }).click();
      assert.match(await shownText(page), /George[^]*int main\(\)[^]*fn main\(\)/);
      assert.equal(await page.getByRole("button").count(), 0);
    },
    { javaScriptEnabled: false },
  ));

test("a task's handout is black on white, with no hint or solution, whatever is open", () =>
  withPage("en/sticks.html", async (page) => {
    await unfold(page);
    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    assert.match(await shownText(page), /George/);
    assert.doesNotMatch(await shownText(page), /Hint|main\(|Copy|Previous|Pruning/);
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
  }));

test("a lesson's folds are open while it is printed", () =>
  withPage("zh/08-pruning.html", async (page) => {
    const count = `document.querySelectorAll("details:not([open])").length`;
    const before = await page.evaluate(count);
    await page.evaluate(`addEventListener("beforeprint", () => (document.title = ${count}))`);
    await page.pdf();
    assert.deepEqual([await page.title(), await page.evaluate(count)], ["0", before]);
    assert.ok(before);
  }));

test("a word, a title or an id is one click away, and a fold's text is not quoted", () =>
  withPage("index.html#zh", async (page) => {
    for (const [words, path, shown] of [
      ["LowBit", "zh/08-pruning.html", "lowbit"],
      ["逆序对", "zh/05-a-star.html", "逆序对"],
      ["洛谷ｐ1120", "zh/sticks.html", "Luogu P1120"],
      ["poj3278", "zh/catch_that_cow.html", "POJ 3278"],
      ["剪枝", "zh/08-pruning.html", "8. 剪枝"],
      ["a*", "zh/05-a-star.html", "5. A*"],
      ["george", "en/sticks.html", "George"],
    ]) {
      await page.getByRole("searchbox").fill(words);
      const first = page.getByRole("search").getByRole("link").first();
      assert.doesNotMatch(await first.innerText(), /逆序对/);
      await first.click();
      await page.waitForURL((it) => it.pathname.endsWith(path) && !it.search);
      const box = await page.locator("mark, h1, .judges").getByText(shown).first().boundingBox();
      assert.ok(box && box.y > 0 && box.y < 800, `${words} is at ${box?.y}`);
    }
    for (const words of ["can_fill(int", "eorge"]) {
      await page.getByRole("searchbox").fill("sticks");
      await page.getByRole("search").getByRole("link").first().waitFor();
      await page.getByRole("searchbox").fill(words);
      await page.getByRole("search").getByText("Nothing was found.").waitFor();
    }
  }));

test("the other language opens at the same place, with the same folds open", () =>
  withPage("zh/08-pruning.html", async (page) => {
    const heading = page.locator("main > h2").nth(3);
    await page.locator("main summary").first().click();
    await heading.evaluate((it) => it.scrollIntoView());
    await page.getByRole("link", { name: "English", exact: true }).click();
    await page.waitForURL(address("en/08-pruning.html"));
    const box = await heading.boundingBox();
    assert.ok(box && box.y > 0 && box.y < 200, `the heading is at ${box?.y}`);
    assert.equal(await page.locator("details[open]").count(), 1);
  }));

test("problems follow the course's order", () =>
  withPage("zh/lake_counting.html", async (page) => {
    assert.equal(await page.locator("[rel=next]").getAttribute("href"), "castle.html");
  }));
