// The searches whose vertices are whole boards: the magic squares and the eight puzzle.

/**
 * The tiles are listed clockwise from the top left. Those that differ from `before` get the tone.
 * @type {(tiles: number[], scale: number, tone?: string, before?: number[]) => SVGElement}
 */
const magicBoard = (tiles, scale, tone = "done", before = []) =>
  grid(
    2,
    4,
    (r, c) => {
      const place = r ? 7 - c : c;
      return { tone: tiles[place] === before[place] ? "done" : tone, text: tiles[place] };
    },
    scale,
  );

define(
  "magic_squares",
  /** @type {Picture<number[]>} */ ({
    state({ step, visit, given, tone, scene, isEnd }) {
      const board = visit?.numbers.slice(1) ?? [1, 2, 3, 4, 5, 6, 7, 8];
      const made = step.kind === "push" && step.parent && !isEnd ? step : undefined;
      const letters = routeTo(visit)
        .map((push) => push.text)
        .join("");
      /** @type {number[][]} */
      const levels = [];
      for (const push of until(scene.pushes, step))
        (levels[push.numbers[0]] ??= [0, 0])[Number(isWaiting(push, step))] += 1;
      const most = Math.max(4, ...levels.map(([done, waiting]) => done + waiting));
      const gap = Math.min(44, 480 / Math.max(levels.length, 1));
      const bars = levels.flatMap(([done, waiting], level) => {
        const [x, low, high] = [40 + gap * level, (90 * done) / most, (90 * waiting) / most];
        return [
          svg("rect", { class: "done", x, y: 110 - low, width: gap - 3, height: low }),
          svg("rect", { class: "waiting", x, y: 110 - low - high, width: gap - 3, height: high }),
          caption(x + gap / 2 - 1, 101 - low - high, Math.min(13, gap / 2.6), done + waiting),
          caption(x + gap / 2 - 1, 122, 12, level, "faint"),
        ];
      });
      return column(
        sideBySide(
          titled(
            letters ? say(`After ${letters}`, `操作 ${letters} 之后`) : say("The start", "初始状态"),
            magicBoard(board, 34, tone),
          ),
          titled(
            made ? say(`Then move ${made.text}`, `再做操作 ${made.text}`) : "\u00a0",
            made ? magicBoard(made.numbers.slice(1), 34, "waiting", board) : grid(2, 4, () => undefined, 34),
          ),
          titled(say("The target", "目标状态"), magicBoard(given, 34, "unseen")),
        ),
        titled(
          say("The boards reached at each level", "每一层已经到达的状态数"),
          drawing([0, 0, 530, 132], 1.1, caption(16, 122, 12, say("level", "层"), "faint"), ...bars),
        ),
      );
    },
    beside: (frame) =>
      queueView(
        frame,
        ({ numbers }) => `${numbers.slice(1, 5).join("")}\n${numbers.slice(5).reverse().join("")}`,
        ({ numbers: [level] }) => say(`level ${level}`, `第 ${level} 层`),
      ),
    sentence({ step }) {
      const [level] = step.numbers;
      if (step.kind === "given")
        return say(
          "Each board is a vertex, and the moves A, B and C are its edges.",
          "把每种魔板状态看作一个结点，操作 A、B、C 就是它的三条边。",
        );
      if (step.kind === "found")
        return say(
          `This is the target. The moves are ${step.text || "none"}.`,
          `到达目标状态，操作序列是 ${step.text || "空的"}。`,
        );
      if (step.kind === "visit")
        return say(
          `A board of level ${level} has waited longest, so it is taken from the queue.`,
          `取出最早入队的状态，它在第 ${level} 层。`,
        );
      return step.parent
        ? say(
            `Move ${step.text} makes a board that is new. It joins the queue, in level ${level}.`,
            `操作 ${step.text} 得到一个没有出现过的状态，把它加入队尾，它在第 ${level} 层。`,
          )
        : say("The starting board joins the queue.", "初始状态入队。");
    },
    legend: QUEUE_LEGEND,
  }),
);

/**
 * Each tile that is away from its home in `goal` shows how far away, if that `isEstimated`.
 * @type {(tiles: number[], goal: number[], scale: number, tone: string, isEstimated: boolean) => SVGElement}
 */
const puzzleBoard = (tiles, goal, scale, tone, isEstimated) =>
  grid(
    3,
    3,
    (r, c) => {
      const [tile, home] = [tiles[3 * r + c], goal.indexOf(tiles[3 * r + c])];
      const away = Math.abs(r - Math.floor(home / 3)) + Math.abs(c - (home % 3));
      return tile
        ? { tone: away || tone === "answer" ? tone : "done", text: tile, corner: isEstimated && away }
        : { tone: "unseen" };
    },
    scale,
  );

/** @type {(step: Step | undefined) => string} */
function lettersTo(step) {
  const gaps = routeTo(step).map((push) => push.numbers.indexOf(0, 2));
  return gaps
    .slice(1)
    .map((gap, i) => "u.l.r.d"[gap - gaps[i] + 3])
    .join("");
}

define(
  "eight_puzzle",
  /** @type {Picture<number[][]>} */ ({
    state({ step, visit, given: [start, goal], tone, isEnd, scene }) {
      const isEstimated = !isOff(scene.run, "estimate");
      const made = step.kind === "push" && step.parent && !isEnd ? step : undefined;
      return column(
        sideBySide(
          titled(
            visit ? say("Taken", "取出的局面") : say("The start", "初始局面"),
            puzzleBoard(visit?.numbers.slice(2) ?? start, goal, 58, visit ? tone : "current", isEstimated),
          ),
          titled(
            made ? say("Pushed", "入堆的局面") : "\u00a0",
            made
              ? puzzleBoard(made.numbers.slice(2), goal, 44, "waiting", isEstimated)
              : grid(3, 3, () => undefined, 44),
          ),
          titled(say("The goal", "目标局面"), puzzleBoard(goal, goal, 32, "done", false)),
        ),
        facts([say("Moves so far:", "已走的步骤："), lettersTo(visit) || "–"]),
      );
    },
    beside: (frame) =>
      heapView(
        frame,
        say("board", "局面"),
        ({ numbers }) =>
          numbers
            .slice(2)
            .join("")
            .replace("0", "x")
            .replace(/(...)(...)/, "$1 $2 "),
        7,
      ),
    beforeCut: () =>
      say(
        "The start and the goal differ in parity, so there is no answer. ",
        "初始局面与目标局面的逆序对个数一奇一偶，所以无解。",
      ),
    sentence({ step }) {
      const [f, g] = step.numbers;
      const sum = `f = ${g} + ${f - g} = ${f}`;
      if (step.kind === "given" && isOff(step.scene.run, "estimate")) return NO_ESTIMATE;
      if (step.kind === "given")
        return say(
          "The small number on a tile is its distance from home. Together they make the estimate h.",
          "棋子角上的小数字是它到目标位置的曼哈顿距离，加起来就是估价 h。",
        );
      if (step.kind === "found")
        return say(
          `This is the goal, after ${counted(f, "move", "")}. No board in the heap has a smaller f, so none can do better.`,
          `到达目标，共 ${f} 步。堆里没有 f 更小的局面，所以不会有更短的走法。`,
        );
      if (step.kind === "visit")
        return say(`The board with the least f is taken from the heap: ${sum}.`, `取出 f 最小的局面，${sum}。`);
      const letter = lettersTo(step).slice(-1);
      return letter
        ? say(
            `The move ${letter} makes a board that joins the heap, with ${sum}.`,
            `走一步 ${letter}，得到的局面入堆，${sum}。`,
          )
        : say(`The starting board joins the heap, with ${sum}.`, `初始局面入堆，${sum}。`);
    },
    bothRight: say("Both routes are shortest.", "两种走法的步数相同，都是最短的。"),
    legend: (run) => [
      ["current", say("taken, and its tiles away from home", "取出的局面，及其未归位的棋子")],
      ...QUEUE_LEGEND.slice(1, 3),
      ["done", say("tile at home", "已归位的棋子")],
      [
        "",
        isOff(run, "estimate")
          ? NO_ESTIMATE
          : say(
              "A small number is a tile's distance from home. h is their sum, g the moves made, and f = g + h.",
              "小数字是棋子到目标位置的距离，h 是它们的和，g 是已走的步数，f = g + h。",
            ),
      ],
    ],
  }),
);
