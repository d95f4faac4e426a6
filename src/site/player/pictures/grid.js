// A grid of coloured cells, which draws every map and every board.

/** @typedef {{tone: string, text?: Child, corner?: Child, isFaint?: boolean}} Cell */

/** In a larger grid the cells are too small to read. */
const MOST_LABELLED = 900;

/**
 * Each cell is one unit wide, and the top left corner is at (0, 0).
 * @param {number} rows
 * @param {number} columns
 * @param {(row: number, column: number) => Cell | undefined} cellAt
 * @param {number} scale The most pixels that a cell may take.
 */
function grid(rows, columns, cellAt, scale = 46) {
  /** @type {Map<string, string[]>} */
  const squares = new Map();
  const texts = [];
  const isLabelled = rows * columns <= MOST_LABELLED;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      const cell = cellAt(r, c);
      if (!cell) continue;
      const square = isLabelled ? `M${c}.03 ${r}.03h.94v.94h-.94z` : `M${c} ${r}h1v1h-1z`;
      squares.get(cell.tone)?.push(square) ?? squares.set(cell.tone, [square]);
      if (!isLabelled) continue;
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
 * Adds a line through the middles of these cells, under the grid's texts.
 * @type {(board: SVGElement, cells: number[][], tone: string) => SVGElement}
 */
function withLine(board, cells, tone) {
  const line = stroke(`trail ${tone}`, through(cells.map(([r, c]) => [c + 0.5, r + 0.5])), 0.14);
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
