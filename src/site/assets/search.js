// The search box. Its index, which `pages/index.rs` writes, is loaded when the box is first used.
"use strict";
/**
 * A task, or a section of a lesson. `names` are what it is called, and `folded` is its text in folds.
 * @typedef {Record<"language" | "page" | "id" | "title" | "names" | "ids" | "text" | "folded", string>} Passage
 */
{
  /** @type {Promise<Passage[]> | undefined} */
  let index;
  /** @type {(up: string) => Promise<Passage[]>} */
  const load = (up) =>
    (index ??= new Promise((resolve) => {
      const onload = () => resolve(Reflect.get(window, "SEARCH_INDEX"));
      document.head.append(Object.assign(document.createElement("script"), { src: `${up}assets/index.js`, onload }));
    }));

  /**
   * Blanks are ignored, since people type `POJ 3278` with or without one.
   * @type {(passage: Passage, term: string) => boolean}
   */
  const isCalled = ({ names }, term) => names.toLowerCase().replace(/ /g, "").includes(term);

  /** @type {(passage: Passage, term: string) => number} */
  const weight = (passage, term) => {
    const times = placesOf(`${passage.text} ${passage.folded}`, term).length;
    return Math.min(times, 9) + (!isCalled(passage, term) ? 0 : passage.id ? 10 : 20);
  };

  /** A link to the passage, with the words round `term`. What a fold hides is not quoted. */
  const result = (/** @type {Passage} */ passage, /** @type {string} */ term, /** @type {string} */ up) => {
    const [link, quote, mark] = ["a", "small", "mark"].map((name) => document.createElement(name));
    const { language, page, id, title, ids, text } = passage;
    const [at, isNamed] = [placesOf(text, term)[0] ?? -1, isCalled(passage, term)];
    const end = at + term.length;
    mark.append(text.slice(at, end));
    if (at < 0 || isNamed) quote.append(ids);
    else quote.append(at > 25 ? "…" : "", text.slice(Math.max(0, at - 25), at), mark, text.slice(end, end + 50), "…");
    const place = isNamed ? id && `#${id}` : `?${new URLSearchParams({ find: term, under: id })}`;
    link.setAttribute("href", `${up}${language}/${page}${place}`);
    link.append(title, quote);
    return link;
  };

  for (const form of /** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form.search"))) {
    const [box, results] = /** @type {[HTMLInputElement, HTMLElement]} */ ([...form.children]);
    const { up = "", language, none } = form.dataset;
    const search = async () => {
      const passages = await load(up);
      const terms = box.value.normalize("NFKC").toLowerCase().replace(/'/g, "’").match(/\S+/g);
      if (!terms) return results.replaceChildren();
      const scored = passages.map((it) => ({ it, score: Math.min(...terms.map((term) => weight(it, term))) }));
      const found = scored.filter(({ score }) => score).sort((a, b) => b.score - a.score);
      // The other language's pages are offered where they have more of the words than this one's.
      const own = found.filter(({ it }) => it.language === language);
      const others = found.filter(
        ({ it, score }) => !own.some((mine) => mine.it.page === it.page && mine.score >= score),
      );
      const links = [...own, ...others].slice(0, 40).map(({ it }) => result(it, terms[terms.length - 1], up));
      results.replaceChildren(
        ...(links.length ? links : [Object.assign(document.createElement("p"), { textContent: none })]),
      );
    };
    box.oninput = box.onfocus = search;
    form.onsubmit = (event) => {
      event.preventDefault();
      results.querySelector("a")?.click();
    };
    form.onkeydown = (event) => {
      const [stops, step] = [[box, ...results.querySelectorAll("a")], { ArrowDown: 1, ArrowUp: -1 }[event.key]];
      if (event.key === "Escape") results.replaceChildren();
      if (!step || event.isComposing) return;
      event.preventDefault();
      stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
    };
    addEventListener("click", (event) => event.target === box || setTimeout(() => results.replaceChildren()));
  }
}
