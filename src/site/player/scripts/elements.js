// Makes the player's words and elements. Text only ever goes into text nodes.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * The one of the two that is in the page's language.
 * @param {string} english
 * @param {string} chinese
 */
function say(english, chinese) {
  return document.documentElement.lang.startsWith("zh") ? chinese : english;
}

/**
 * `1,229 states`.
 * @param {number} count
 * @param {string} noun In English, in the singular.
 * @param {string} chinese With its measure word.
 */
function counted(count, noun, chinese) {
  const figure = count.toLocaleString("en");
  return say(`${figure} ${noun}${count === 1 ? "" : "s"}`, `${figure} ${chinese}`);
}

/** @param {number} count */
const statesIn = (count) => counted(count, "state", "个状态");

/**
 * Chromium 86, which some schools still have, lacks `Array.at`.
 * @type {<Item>(items: Item[]) => Item | undefined}
 */
const lastOf = (items) => items[items.length - 1];

/** @param {Child[]} children */
function present(children) {
  const kept = children.filter((child) => child || child === 0);
  return kept.map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
function html(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...present(children));
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...present(children));
  return element;
}

/**
 * A drawing that shrinks to fit, and takes at most `scale` pixels for each of its own units.
 * @param {[number, number, number, number]} box Its left, top, width and height.
 * @param {number} scale
 * @param {Child[]} children
 */
function drawing(box, scale, ...children) {
  const size = { width: box[2] * scale, height: box[3] * scale };
  return svg("svg", { viewBox: box.join(" "), ...size }, ...children);
}

/**
 * Text is scaled to its size, because browsers misplace a font that is smaller than one unit.
 * @type {(x: number, y: number, size: number, text: Child, classes?: string) => SVGElement}
 */
const caption = (x, y, size, text, classes = "") =>
  svg("text", { transform: `translate(${x} ${y}) scale(${size / 16})`, class: classes }, text);

/** @type {(classes: string, d: string, width: number) => SVGElement} */
const stroke = (classes, d, width) => svg("path", { class: `stroke ${classes}`, d, "stroke-width": width });

/** @type {(points: number[][]) => string} */
const through = (points) => points.map((point, i) => (i ? "L" : "M") + point.join(" ")).join("");

/** @type {(tone: string, ...children: Child[]) => HTMLElement} */
const chip = (tone, ...children) => html("span", `chip ${tone}`, ...children);

/**
 * A row of chips under a title. Only `most` are made, from the index `from`, and the others are counted.
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {(item: Item, index: number) => Node} make
 */
function chips(title, items, make, most = 40, from = 0) {
  const first = Math.max(0, Math.min(from, items.length - most));
  const rest = items.length - first - most;
  const row = html(
    "div",
    "chips",
    first > 0 && html("span", "faint", say(`${first} more, then`, `前面还有 ${first} 个`)),
    ...items.slice(first, first + most).map((item, i) => make(item, first + i)),
    rest > 0 && html("span", "faint", say(`and ${rest} more`, `还有 ${rest} 个`)),
  );
  return html("div", "group", title && html("div", "title", title), row);
}

/** @type {(...children: Child[]) => HTMLElement} */
const column = (...children) => html("div", "column", ...children);

/** @type {(title: Child, picture: Node) => HTMLElement} */
const titled = (title, picture) => html("div", "titled", html("div", "title", title), picture);
/** @type {(...children: Child[]) => HTMLElement} */
const sideBySide = (...children) => html("div", "side-by-side", ...children);

/**
 * Named figures, side by side.
 * @param {[string, Child][]} pairs
 */
function facts(...pairs) {
  const all = pairs.map(([name, value]) => html("span", "", `${name} `, html("b", "", value)));
  return html("div", "facts", ...all);
}
