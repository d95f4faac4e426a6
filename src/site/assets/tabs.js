// The C++ and Rust tabs. The choice is `document.documentElement.dataset.code`, and is remembered
// from page to page. When it changes, `document` gets a `codechange` event.
"use strict";
{
  const root = document.documentElement;
  const KEY = "classic-search-code";

  const markTabs = () => {
    for (const tab of document.querySelectorAll("button[data-tab]")) {
      tab.setAttribute("aria-pressed", String(tab.getAttribute("data-tab") === root.dataset.code));
    }
  };

  /** @param {string | null | undefined} code Anything but "cpp" and "rust" is ignored. */
  const choose = (code) => {
    if ((code !== "cpp" && code !== "rust") || code === root.dataset.code) return;
    root.dataset.code = code;
    markTabs();
    document.dispatchEvent(new Event("codechange"));
  };

  choose(root.lang === "en" ? "rust" : "cpp");
  try {
    choose(localStorage.getItem(KEY));
  } catch {
    // A browser that keeps nothing starts each page on its language's tab.
  }
  // A link to a solution names its language.
  choose(location.hash.slice(1));
  addEventListener("hashchange", () => choose(location.hash.slice(1)));
  addEventListener("DOMContentLoaded", markTabs);

  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.tab) return;
    // Panels above change their height too, and the tab must stay under the pointer.
    const { top } = target.getBoundingClientRect();
    choose(target.dataset.tab);
    scrollBy(0, target.getBoundingClientRect().top - top);
    // An address that names the other language would undo the choice when it is opened again.
    if (["#cpp", "#rust"].includes(location.hash)) history.replaceState(null, "", `#${target.dataset.tab}`);
    try {
      localStorage.setItem(KEY, target.dataset.tab);
    } catch {
      // The choice then holds for this page only.
    }
  });
}
