// `judge open`, in a copy of the site, driven from its pages.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { checkout, site } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

const home = mkdtempSync(join(tmpdir(), "课程 "));
const folder = join(home, "course");
cpSync(site, folder, { recursive: true });
after(() => rmSync(home, { recursive: true }));

const RIGHT = readFileSync(join(checkout, "testdata/catch_that_cow/std.cpp"), "utf8");
/** @param {string} text */
const printing = (text) => `#include <cstdio>\nint main() { puts("${text}"); }\n`;

/** @type {(path: string, text: string) => void} */
function write(path, text) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text);
}

/**
 * Starts the judge, and gives `use` a page that has opened its address.
 * @param {(page: Page, origin: string) => Promise<void>} use
 * @param {Record<string, string>} [variables]
 */
async function served(use, variables = {}) {
  const env = { PATH: process.env.PATH, HOME: home, BROWSER: "true", ...variables };
  const judge = spawn(join(folder, "judge"), ["open"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-background-networking"],
  });
  try {
    const [address] = /http:\S+/.exec(String(await once(judge.stdout, "data"))) ?? [""];
    const page = await browser.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    await use(page, new URL(address).origin);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
    judge.kill();
    await once(judge, "exit");
  }
}

/**
 * Checks a program, and returns the verdict's element once it has these `words`.
 * @type {(page: Page, source: string, words: RegExp) => Promise<import("playwright-core").Locator>}
 */
async function check(page, source, words) {
  await page.getByRole("textbox", { name: /Your program|你的程序/ }).fill(source);
  await page.getByRole("button", { name: /^(Check|评测)$/ }).click();
  const status = page.locator("#check [role=status]").filter({ hasText: words });
  await status.waitFor();
  return status;
}

test("a verdict shows its evidence, and the best program is the one that a coach marks", async () => {
  const wrong = printing("4<img src=x id=injected>");
  await served(async (page, origin) => {
    await page.goto(`${origin}/en/catch_that_cow.html`);
    const broken = await check(page, "int main() {\n  return oops;\n}", /CE/);
    await broken.getByRole("button", { name: "Line 2" }).click();
    assert.equal(await page.evaluate(() => String(getSelection())), "  return oops;");
    await check(page, RIGHT, /AC.*100 of 100/s);
    const status = await check(page, wrong, /WA.*0 of 100/s);
    assert.equal(await status.locator("mark").last().textContent(), "<img src=x id=injected>");
    assert.equal(await page.locator("#injected").count(), 0);
    await status.getByRole("button", { name: "Watch our search" }).click();
    await page.locator(".player[aria-busy=false]").waitFor();
    assert.equal(await page.locator(".player textarea").inputValue(), "5 17\n");
  });
  await served(async (page, origin) => {
    await page.locator("a.solved[data-problem=catch_that_cow]").first().waitFor({ state: "attached" });
    assert.equal(await page.locator("a.solved:not([data-problem=catch_that_cow])").count(), 0);
    await page.goto(`${origin}/en/catch_that_cow.html`);
    assert.equal(await page.getByRole("textbox", { name: "Your program" }).inputValue(), wrong);
  });
  cpSync(join(folder, "my"), join(home, "class/张三"), { recursive: true });
  const marks = execFileSync(join(folder, "judge"), ["mark", "class", "catch_that_cow"], { cwd: home });
  assert.match(String(marks), /张三.*\b100\b/);
});

test("a student can choose an id, try an input, load a file in GBK and stop a check", () =>
  served(async (page, origin) => {
    assert.doesNotMatch(
      String(await page.locator("#zh .ways").filter({ hasText: "粘贴到题面下方" }).textContent()),
      /双击/,
    );
    await page.goto(`${origin}/zh/catch_that_cow.html`);
    await check(page, printing("-1"), /WA.*出错的是样例：/s);
    await page.getByRole("combobox", { name: "格式和限制" }).selectOption("Luogu P1588");
    await check(page, RIGHT, /WA.*Luogu P1588/s);
    await page.getByRole("combobox", { name: "格式和限制" }).selectOption("");
    await page.getByText("用自己的输入试一试").click();
    for (const [input, words] of [
      ["4 15", /AC.*你的输出3/s],
      ["4 1000000", /不符合题目的数据范围/],
    ]) {
      await page.getByRole("textbox", { name: "自测数据" }).fill(String(input));
      await page.getByRole("button", { name: "自测" }).click();
      await page.locator("#check [role=status]").filter({ hasText: words }).waitFor();
    }

    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "选择文件" }).click();
    const buffer = Buffer.from("// \xcb\xd1\xcb\xf7\r\n#include <unistd.h>\r\nint main() { sleep(99); }", "latin1");
    await (await choosing).setFiles({ name: "A.CPP", mimeType: "text/plain", buffer });
    await page.waitForFunction(() => document.querySelector("textarea")?.value.startsWith("// 搜索\n"));
    await page.getByRole("button", { name: "评测", exact: true }).click();
    await page.getByRole("button", { name: "停止" }).click();
    await page.getByText("评测已停止").waitFor();
  }));

test("a teacher's folder gets a page, and no compiler gets advice", async () => {
  write("course/testdata/四/task.zh.md", "# 输出四\n\n<script>window.isRun = true</script>\n");
  write("course/testdata/四/1.in", "0\n");
  write("course/testdata/四/1.out", "4\n");
  await served(async (page) => {
    await page.locator("#zh a", { hasText: "输出四" }).dispatchEvent("click");
    await check(page, printing("4"), /AC/);
    assert.equal(await page.evaluate("window.isRun"), undefined);
  });
  const lacking = { CXX: "no-such-compiler" };
  await served(async (page, origin) => {
    await page.goto(`${origin}/en/castle.html`);
    await check(page, RIGHT, /install the package g\+\+/);
  }, lacking);
});

test("work is kept elsewhere if the folder takes none", async () => {
  rmSync(join(folder, "my"), { recursive: true });
  write("course/my", "A file is in the way.");
  await served(async (page, origin) => {
    await page.goto(`${origin}/en/castle.html`);
    await page.getByText("cannot be written to").waitFor();
    await check(page, printing("0"), /WA/);
  });
  assert.equal(readFileSync(join(home, "classic-search/my/castle/castle.cpp"), "utf8"), printing("0"));
});

test("it is closed to everyone else", () =>
  served(async (page, origin) => {
    write("secret.html", "not for the browser");
    symlinkSync(join(home, "secret.html"), join(folder, "link.html"));
    const [{ name, value }] = await page.context().cookies();
    const own = { cookie: `${name}=${value}`, origin };
    /** @type {(path: string, headers: Record<string, string>, body?: string) => Promise<number>} */
    const status = async (path, headers, body) => {
      const [response] = await once(
        request(origin, { path, headers, method: body ? "POST" : "GET" }).end(body),
        "response",
      );
      return response.resume().statusCode;
    };
    assert.equal(await status("/open/state", own, "{}"), 200);
    assert.equal(await status("/open/state", { origin }, "{}"), 403);
    assert.equal(await status("/open/state", { cookie: own.cookie }, "{}"), 403);
    assert.equal(await status("/open/state", { ...own, origin: "http://other.test" }, "{}"), 403);
    assert.equal(await status("/index.html", { ...own, host: "other.test" }), 403);
    for (const path of ["/../secret.html", "/%2e%2e/secret.html", `/${encodeURI(home)}/secret.html`, "/link.html"]) {
      assert.equal(await status(path, own), 404, path);
    }
    await page.goto(`${origin}/en/castle.html`);
    await check(page, `//${"x".repeat(300_000)}`, /too large/);
  }));
