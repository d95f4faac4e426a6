// A grid of coloured cells, which draws every map and every board.

/** @typedef {{tone: string, text?: Child, corner?: Child, isFaint?: boolean}} Cell */

/** In a larger grid the cells are too small to read. */
const MOST_LABELLED = 625;
const ONLY_COLOURS = say(
  `A map of over ${MOST_LABELLED} cells has no room for numbers, so it shows only colours.`,
  `地图超过 ${MOST_LABELLED} 格时写不下数字，只用颜色表示。`,
);

/**
 * The colour that the style gives to a tone, as the four bytes of a pixel.
 * @param {string} tone
 */
function pixelOf(tone) {
  const probe = document.body.appendChild(html("div", "player", html("i", tone)));
  const pen = /** @type {CanvasRenderingContext2D} */ (html("canvas", "").getContext("2d"));
  pen.fillStyle = getComputedStyle(probe.children[0]).getPropertyValue("--tone");
  pen.fillRect(0, 0, 1, 1);
  probe.remove();
  return new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0];
}

/**
 * A large grid has one pixel for a cell, because so many shapes would make a step slow.
 * @type {(rows: number, columns: number, cellAt: (row: number, column: number) => Cell | undefined) => SVGElement}
 */
function bitmap(rows, columns, cellAt) {
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  /** @type {Record<string, number>} */
  const colours = {};
  for (let at = 0; at < pixels.length; at++) {
    const tone = cellAt(Math.floor(at / columns), at % columns)?.tone ?? "paper";
    pixels[at] = colours[tone] ??= pixelOf(tone);
  }
  const canvas = Object.assign(html("canvas", ""), { width: columns, height: rows });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return drawing([0, 0, columns, rows], 20, svg("foreignObject", { width: columns, height: rows }, canvas));
}

/**
 * Each cell is one unit wide, and the top left corner is at (0, 0).
 * @param {number} rows
 * @param {number} columns
 * @param {(row: number, column: number) => Cell | undefined} cellAt
 * @param {number} scale The most pixels that a cell may take.
 */
function grid(rows, columns, cellAt, scale = 46) {
  if (rows * columns > MOST_LABELLED) return bitmap(rows, columns, cellAt);
  /** @type {Map<string, string[]>} */
  const squares = new Map();
  const texts = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      const cell = cellAt(r, c);
      if (!cell) continue;
      const square = `M${c}.03 ${r}.03h.94v.94h-.94z`;
      squares.get(cell.tone)?.push(square) ?? squares.set(cell.tone, [square]);
      const size = Math.min(cell.isFaint ? 0.34 : 0.48, 1.5 / String(cell.text).length);
      const ink = cell.isFaint ? "faint" : `on-${cell.tone}`;
      if (cell.text !== undefined) texts.push(caption(c + 0.5, r + 0.52, size, cell.text, ink));
      if (cell.corner) texts.push(caption(c + 0.2, r + 0.21, 0.3, cell.corner, `bold on-${cell.tone}`));
    }
  }
  const fills = [...squares].map(([tone, all]) => svg("path", { class: tone, d: all.join("") }));
  return drawing([-0.1, -0.1, columns + 0.2, rows + 0.2], scale, ...fills, ...texts);
}

/**
 * Numbers the rows and the columns, so that a cell can be found by its name.
 * @type {(board: SVGElement, rows: number, columns: number, offset?: number) => SVGElement}
 */
function withRulers(board, rows, columns, offset = 0.5) {
  if (rows * columns > MOST_LABELLED) return board;
  const edge = offset / 2 - 0.55;
  board.setAttribute("viewBox", `${edge - 0.3} ${edge - 0.3} ${columns + 0.7} ${rows + 0.7}`);
  for (let r = 0; r < rows; r++) board.append(caption(edge, r + offset, 0.36, r, "faint"));
  for (let c = 0; c < columns; c++) board.append(caption(c + offset, edge, 0.36, c, "faint"));
  return board;
}

/**
 * Adds a line through the middles of these cells, under the grid's texts.
 * @type {(board: SVGElement, cells: number[][], tone: string, width?: number) => SVGElement}
 */
function withLine(board, cells, tone, width = 0.1) {
  const line = stroke(`trail ${tone}`, through(cells.map(([r, c]) => [c + 0.5, r + 0.5])), width);
  board.insertBefore(line, board.querySelector("text"));
  return board;
}

/**
 * Tells `action` the row and the column of a click, with their fractions.
 * @type {(board: SVGElement, action: (row: number, column: number) => void) => SVGElement}
 */
function clickable(board, action) {
  board.classList.add("clickable");
  board.onclick = ({ clientX, clientY }) => {
    const screen = /** @type {SVGSVGElement} */ (board).getScreenCTM();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(screen?.inverse());
    action(y, x);
  };
  return board;
}

/**
 * A click on a map of marks swaps the two in `pair` for one another.
 * @type {(map: number[][], pair: string, edit: Edit) => (row: number, column: number) => void}
 */
const swapping = (map, pair, edit) => (row, column) => {
  const [before, after] = [0, 1].map(() => map.map((marks) => marks.map((mark) => String.fromCharCode(mark))));
  const [r, c] = [row, column].map(Math.floor);
  const at = pair.indexOf(before[r]?.[c]);
  if (at < 0) return;
  after[r][c] = pair[1 - at];
  edit(before, after);
};
