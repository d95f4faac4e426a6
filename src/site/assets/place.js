// The reader's place: reaching it in a fold, keeping it in the other language, and coming back to it.
"use strict";
/**
 * Where `term` stands in `text`, in any letter case. It must start a word, so `heap` is not in `cheap`.
 * @type {(text: string, term: string) => number[]}
 */
const placesOf = (text, term) => {
  const pattern = (/^[a-z]/.test(term) ? "\\b" : "") + term.replace(/[^\w\u0080-\uffff]/g, "\\$&");
  return [...text.matchAll(new RegExp(pattern, "gi"))].map((found) => found.index);
};
{
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const folds = /** @type {HTMLDetailsElement[]} */ (all("main details"));

  /** @type {(place: Element | null | undefined, block: ScrollLogicalPosition) => void} */
  const reveal = (place, block) => {
    for (const fold of folds) if (place && fold.contains(place)) fold.open = true;
    place?.scrollIntoView({ block });
  };

  /** Marks the first `term` from the heading of this id on. A task's hints and solutions are passed over. */
  const marked = (/** @type {string} */ term, /** @type {string} */ id) => {
    const walker = document.createTreeWalker(all("main")[0], NodeFilter.SHOW_TEXT);
    walker.currentNode = document.getElementById(id) ?? walker.root;
    for (let node; (node = walker.nextNode());) {
      const [[at], parent] = [placesOf(node.nodeValue ?? "", term), node.parentElement];
      if (at === undefined || parent?.closest(".help, .stage, pre, nav, button")) continue;
      const [range, mark] = [new Range(), document.createElement("mark")];
      range.setStart(node, at);
      range.setEnd(node, at + term.length);
      range.surroundContents(mark);
      const panel = parent?.closest("[data-panel]")?.getAttribute("data-panel");
      if (panel) document.documentElement.dataset.code = panel;
      return mark;
    }
    return document.getElementById(id);
  };

  // Both languages have the same headings, so a place is a count of headings, with a fraction.
  // The place is read a little below the bar, where a heading that was jumped to stands.
  const tops = () => {
    const headings = all("main h2, main h3").filter((heading) => !heading.closest("details"));
    return [0, ...headings.map((it) => it.getBoundingClientRect().top + scrollY - 100), document.body.scrollHeight];
  };
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("a.translation"))) {
    link.addEventListener("click", () => {
      const [marks, open] = [tops(), folds.map((fold) => Number(fold.open)).join("")];
      const passed = marks.filter((top) => top <= scrollY).length - 1;
      const at = passed + (scrollY - marks[passed]) / (marks[passed + 1] - marks[passed]);
      link.search = at || open.includes("1") ? `at=${at.toFixed(3)}&open=${open}` : "";
    });
  }

  const follow = () => reveal(document.getElementById(location.hash.slice(1))?.closest("details"), "start");
  addEventListener("hashchange", follow);
  addEventListener("load", () => {
    const { find, under = "", at, open = "" } = Object.fromEntries(new URLSearchParams(location.search));
    follow();
    if (find) reveal(marked(find, under), "center");
    if (at) {
      // If a fold is in one language only, none is opened, since the wrong one could give a solution away.
      if (open.length === folds.length) folds.forEach((fold, number) => (fold.open = open[number] === "1"));
      const [top, next] = tops().slice(Math.floor(Number(at)));
      scrollTo(0, top + (next - top) * (Number(at) % 1));
    }
    if (find || at) history.replaceState(null, "", location.pathname + (under && `#${under}`));
  });

  for (const here of all("nav [aria-current]")) here.closest("nav")?.scrollTo(0, here.offsetTop - innerHeight / 3);

  addEventListener("beforeprint", () => {
    const shut = folds.filter((fold) => !fold.open && !fold.closest(".task, .help"));
    for (const fold of shut) fold.open = true;
    addEventListener("afterprint", () => shut.forEach((fold) => (fold.open = false)), { once: true });
  });

  // The first page starts in the language of the last page that was read, and offers to go on with that.
  const KEY = "classic-search-place";
  let last = "";
  try {
    last = localStorage.getItem(KEY) ?? "";
    if (all("[data-resumes]").length) localStorage.setItem(KEY, location.pathname.split("/").slice(-2).join("/"));
  } catch {
    // In a browser that keeps nothing, each visit is a first one.
  }
  const chooseLanguage = () => {
    const wishes = [location.hash.slice(1), last.slice(0, 2), navigator.language.slice(0, 2)];
    document.body.dataset.language = wishes.find((code) => code === "en" || code === "zh") ?? "en";
  };
  chooseLanguage();
  addEventListener("hashchange", chooseLanguage);
  for (const start of all(".cover .start")) {
    const links = [...(start.closest(".cover")?.querySelectorAll(".path a") ?? [])];
    const link = links.find((it) => it.getAttribute("href")?.slice(2) === last.slice(2));
    if (link)
      Object.assign(start, {
        href: link.getAttribute("href"),
        textContent: `${start.dataset.goOn}${link.textContent}`,
      });
  }
}
