// Opens the pages of a built site from their files, in Chromium. `SITE` names the site's folder.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const checkout = resolve(import.meta.dirname, "../..");
export const site = resolve(process.env.SITE ?? resolve(checkout, "target/site"));

/** @param {string} path A page's path in the site, which may end in a fragment. */
export const address = (path) => new URL(path, pathToFileURL(`${site}/`)).href;

/**
 * Opens a page in a fresh browser and gives it to `use`. It fails if any page that was opened has
 * thrown, logged an error, or asked for anything but a file.
 * @param {string} path
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function withPage(path, use, options = {}) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-background-networking"],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(`${page.url()}: ${error}`));
    page.on("console", (said) => said.type() === "error" && faults.push(`${page.url()}: ${said.text()}`));
    await page.route(/^https?:/, (route) => {
      faults.push(`${page.url()} asks for ${route.request().url()}`);
      return route.abort();
    });
    // This only ends a test that hangs, so it is long enough for a busy machine.
    page.setDefaultTimeout(120_000);
    await page.goto(address(path));
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

/** @param {Page} page */
export async function unfold(page) {
  await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
}
