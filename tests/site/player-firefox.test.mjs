// A short run in the system's own Firefox, which `FIREFOX` names. Playwright drives only its own
// build of Firefox, so here a script in a copy of a page does the work, and writes to stdout.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { address, site } from "./browser.mjs";
import { stored } from "./player.mjs";

/** In the page, this runs the player to its end on its own input and on a bad one. */
async function tryPlayer() {
  document.querySelectorAll("details").forEach((fold) => (fold.open = true));
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLTextAreaElement} */ (document.querySelector(`.player ${selector}`));
  const seen = [];
  for (const input of [part("textarea").value, "x"]) {
    part("textarea").value = input;
    part(".actions button").click();
    while (document.querySelector(".player[aria-busy=true]")) await new Promise((go) => setTimeout(go, 50));
    part("").dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));
    const isDrawn = part(".views svg")?.getBoundingClientRect().height > 100;
    seen.push({ isDrawn, sentence: part(".sentence").textContent, complaint: part(".complaint").textContent });
  }
  return seen;
}

test("the player runs, draws and complains in Firefox", { timeout: 240_000 }, async (context) => {
  const profile = mkdtempSync(`${tmpdir()}/firefox-`);
  writeFileSync(`${profile}/user.js`, 'user_pref("browser.dom.window.dump.enabled", true);');
  const page = readFileSync(`${site}/en/kitten_cable_cars.html`, "utf8");
  const script = `<script>
    const report = (seen) => dump("\\nseen " + JSON.stringify(seen) + "\\n");
    onerror = onunhandledrejection = (fault) => report([{ fault: String(fault.reason ?? fault) }]);
    onload = () => (${tryPlayer})().then(report);
  </script>`;
  writeFileSync(`${profile}/page.html`, page.replace("<head>", `<head><base href="${address("en/")}">`) + script);
  const flags = ["--headless", "--no-remote", "--offline", "--profile", profile, `${profile}/page.html`];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(firefox, "exit");
  context.after(async () => {
    firefox.kill();
    await closed;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  for await (const line of createInterface(firefox.stdout)) {
    if (!line.startsWith("seen ")) continue;
    const [good, bad] = JSON.parse(line.slice(5));
    assert.ok(good.isDrawn, line);
    assert.ok(good.sentence.endsWith(`The program prints ${stored("kitten_cable_cars", "watch.out").trim()}.`), line);
    return assert.match(bad.complaint, /line 1: expected/);
  }
  assert.fail("Firefox has ended without a word");
});
