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
        document.querySelectorAll("pre, code, .stage").forEach((code) => code.replaceWith("code"));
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
  withPage("index.html", async (page) => {
    const [first, second] = readdirSync(`${site}/zh`).sort();
    await page.getByRole("link", { name: "开始阅读" }).click();
    await page.locator("[rel=next]").click();
    await page.waitForURL(address(`zh/${second}`));
    await page.locator("[rel=prev]").click();
    await page.getByRole("link", { name: "English", exact: true }).click();
    await page.waitForURL(address(`en/${first}`));
    assert.equal(await page.locator("[rel=prev]").count(), 0);
  }));

test("a problem gives nothing away, and its folds open one by one", () =>
  withPage("en/sticks.html", async (page) => {
    assert.doesNotMatch((await page.title()) + (await shownText(page)), /prun|DFS/i);
    assert.equal(await page.locator("a[href*=pruning]:visible").count(), 0);
    await page.getByText("Hint 2").click();
    assert.match(await shownText(page), /pruning/);
    assert.equal(await page.locator("details[open]").count(), 1);
  }));

test("each language starts on its own tab, and a choice is announced and remembered", () =>
  withPage("en/sticks.html", async (page) => {
    const chosen = () => page.evaluate(() => document.documentElement.dataset.code);
    assert.equal(await chosen(), "rust");
    await page.goto(address("zh/sticks.html"));
    assert.equal(await chosen(), "cpp");
    await page.getByText("参考程序", { exact: true }).click();
    await page.evaluate(() => document.addEventListener("codechange", () => (document.title = "changed")));
    await page.getByRole("button", { name: "Rust" }).click();
    assert.equal(await page.title(), "changed");
    assert.doesNotMatch(await shownText(page), /#include/);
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

test("a handout is black on white, with the task and only the hints that were opened", () =>
  withPage("en/sticks.html", async (page) => {
    await page.getByText("Hint 1").click();
    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    assert.match(await shownText(page), /George[^]*Hint 1/);
    assert.doesNotMatch(await shownText(page), /Hint 2|Copy|Previous/);
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
  }));
