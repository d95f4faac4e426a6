// The searches under a rising limit. A state of theirs opens with the moves that are left.

/**
 * @template Given
 * @typedef {object} Deepening
 * @property {(frame: Frame<Given>) => Node} state
 * @property {(visit: Step, given: Given) => number} estimate The fewest moves that could be enough, or `Infinity`.
 * @property {(visit: Step, given: Given) => Child} label
 * @property {(visit: Step, given: Given) => string} move
 * @property {string} opening
 * @property {number} [estimateCut] Which of its cuts uses the estimate, if not the first.
 * @property {Picture<Given>["bothRight"]} [bothRight]
 * @property {Picture<Given>["beforeCut"]} [beforeCut]
 * @property {Legend} [legend]
 */

/** @type {(moves: number) => [string, Child]} */
const neededFact = (moves) =>
  moves < Infinity
    ? [say("Needed at least:", "至少还要："), moves]
    : [say("The goal:", "目标："), say("out of reach", "无法到达")];

/**
 * @template Given
 * @param {string} problem
 * @param {Deepening<Given>} search
 */
function defineDeepening(problem, search) {
  /** @type {(visit: Step) => boolean} */
  const isEstimated = ({ scene }) => scene.run.off.every((cut) => cut.number !== (search.estimateCut ?? 0));
  defineRecursion(
    problem,
    /** @type {Recursion<Given>} */ ({
      state(frame) {
        const { visit, given } = frame;
        const needed = visit && isEstimated(visit) ? [search.estimate(visit, given)] : [];
        return column(
          search.state(frame),
          visit &&
            facts(
              [say("Limit:", "深度限制："), visit.depth + visit.numbers[0]],
              [say("Moves made:", "已走："), visit.depth],
              [say("Left:", "还能走："), visit.numbers[0]],
              ...needed.map(neededFact),
            ),
        );
      },
      label: (visit, given) =>
        visit.parent ? search.label(visit, given) : say(`limit ${visit.numbers[0]}`, `限 ${visit.numbers[0]} 步`),
      // Only addition_chains has cases with no search, as it remembers its answers.
      opening: (_, { scene }) =>
        scene.visits.length || !scene.run.isWhole
          ? search.opening
          : say(
              "An earlier case was the same, so its answer is printed again.",
              "前面有相同的数据，直接输出记下的答案。",
            ),
      deadEnd: (_, { numbers: [left] }) => (left ? "" : say("No move is left.", "步数用完了。")),
      choice(visit, given) {
        const [left, needed] = [visit.numbers[0], search.estimate(visit, given)];
        const start = left
          ? say(
              `Nothing was found, so the search starts afresh with a limit of ${left}.`,
              `没有找到解，把深度限制加到 ${left}，从头再搜。`,
            )
          : say("The first limit is 0 moves.", "深度限制从 0 开始。");
        const outlook =
          needed && needed < Infinity && isEstimated(visit)
            ? say(
                ` It needs at least ${counted(needed, "more move", "")}, and has ${left}.`,
                `至少还要 ${needed} 步，还能走 ${left} 步。`,
              )
            : "";
        return (visit.parent ? search.move(visit, given) : start) + outlook;
      },
      found: ({ parent }) =>
        say(
          `This is the goal. Every smaller limit has failed, so ${parent?.depth} is the fewest moves.`,
          `到达目标。更小的深度限制都失败了，所以最少就是 ${parent?.depth} 步。`,
        ),
      beforeCut: search.beforeCut,
      bothRight: search.bothRight,
      legend: search.legend,
    }),
  );
}

defineDeepening(
  "addition_chains",
  /** @type {Deepening<number>} */ ({
    state({ visit, given: n, tone, scene }) {
      const earlier = scene.visits.length ? undefined : scene.run.scenes.find((it) => givenIn(it) === n);
      const [left, ...chain] = (visit ?? earlier?.founds[0]?.parent)?.numbers ?? [0, 1];
      const last = chain.length - 1;
      const first = chain.findIndex((term) => chain.slice(0, last).includes(chain[last] - term));
      const parts = first < 0 ? [] : [chain[first], chain[last] - chain[first]];
      const board = grid(
        1,
        chain.length + left,
        (_, i) =>
          i > last
            ? { tone: "unseen", text: `≤${chain[last] * 2 ** (i - last)}`, isFaint: true }
            : { tone: i === last ? tone : parts.includes(chain[i]) ? "waiting" : "done", text: chain[i] },
        62,
      );
      return titled(say(`The chain must end in ${n}`, `序列要以 ${n} 结尾`), board);
    },
    estimate({ numbers }, n) {
      const last = numbers[numbers.length - 1];
      return last > n ? Infinity : Math.ceil(Math.log2(n / last));
    },
    estimateCut: 1,
    bothRight: say("Both chains are shortest.", "两个序列的长度相同，都是最短的。"),
    label: ({ numbers }) => lastOf(numbers),
    move({ numbers: [, ...chain] }, n) {
      const sum = chain.pop() ?? 0;
      const part = chain.find((term) => chain.includes(sum - term)) ?? 0;
      return say(
        `Add the term ${sum - part} + ${part} = ${sum}${sum > n ? `, which is past ${n}` : ""}.`,
        `下一项取 ${sum - part} + ${part} = ${sum}${sum > n ? `，超过了 ${n}` : ""}。`,
      );
    },
    opening: say(
      "Each new term is the sum of two earlier ones, so it is at most twice the last.",
      "每一项都是前面两项之和，所以至多是上一项的两倍。",
    ),
    legend: [["waiting", say("the two terms added", "相加的两项")]],
  }),
);

/** @type {(visit: Step) => number[][]} The two runs of books that were swapped to make this shelf. */
function runsSwapped({ numbers, parent }) {
  const [books, before] = [numbers.slice(2), parent?.numbers.slice(2) ?? []];
  const moved = before.filter((book, i) => book !== books[i]);
  const middle = moved.indexOf(books[before.indexOf(moved[0])]);
  return [moved.slice(0, middle), moved.slice(middle)];
}

defineDeepening(
  "booksort",
  /** @type {Deepening<number[]>} */ ({
    state({ visit, given, tone }) {
      const shelves = callsTo(visit).map((call) => {
        const [first, second] = runsSwapped(call);
        const toneOf = (/** @type {number} */ book) =>
          call !== visit
            ? "done"
            : tone === "answer"
              ? tone
              : first.includes(book)
                ? "waiting"
                : second.includes(book)
                  ? "current"
                  : "done";
        return { books: call.numbers.slice(2), toneOf };
      });
      return column(
        ...(visit ? shelves : [{ books: given, toneOf: () => "done" }]).map(({ books, toneOf }) => {
          const shelf = grid(1, books.length, (_, i) => ({ tone: toneOf(books[i]), text: books[i] }), 50);
          const links = books.map((book, i) => (i && book !== books[i - 1] + 1 ? `M${i} -0.03v1.06` : ""));
          shelf.append(stroke("cut", links.join(""), 0.11));
          return shelf;
        }),
      );
    },
    estimate: ({ numbers }) => numbers[1],
    label: (visit) =>
      runsSwapped(visit)
        .map((run) => run.join(" "))
        .join(" ⇄ "),
    move(visit) {
      const [first, second] = runsSwapped(visit).map((run) => `[${run.join(" ")}]`);
      return say(`Take out ${first}, and put it after ${second}.`, `抽出 ${first}，插到 ${second} 后面。`);
    },
    opening: say(
      "A link is wrong where a book is not followed by the next in order. One move mends at most three.",
      "一本书后面不是它的下一本，就是一处错误的后继。一次操作至多改正三处。",
    ),
    legend: [["cut", say("wrong link", "错误的后继")]],
  }),
);

/** The board row by row, with a letter at the end of each line that a move pulls. */
const ROTATION = [
  "...A.B...",
  "...#.#...",
  "...#.#...",
  "H##ooo##C",
  "...o.o...",
  "G##ooo##D",
  "...#.#...",
  "...#.#...",
  "...F.E...",
];
/** @type {(visit: Step | undefined) => string} */
const pullsTo = (visit) => markOf(...(visit?.numbers.slice(26) ?? []).map((way) => 65 + way));

defineDeepening(
  "rotation_game",
  /** @type {Deepening<number[]>} */ ({
    state({ visit, given, tone }) {
      const values = visit?.numbers.slice(2, 26) ?? given;
      const marks = [...ROTATION.join("")];
      const cells = [...marks.keys()].filter((at) => "#o".includes(marks[at]));
      const centre = values.filter((_, i) => marks[cells[i]] === "o");
      const counts = [0, 1, 2, 3].map((value) => centre.filter((it) => it === value).length);
      const commonest = counts.indexOf(Math.max(...counts));
      const pulled = marks.indexOf(pullsTo(visit).slice(-1) || "?");
      const [r, c] = [Math.floor(pulled / 9), pulled % 9];
      // A frame goes round the whole line, which runs across the board from its letter.
      const frame = r % 8 ? `M1 ${r}h7v1h-7z` : `M${c} 1h1v7h-1z`;
      const board = grid(
        9,
        9,
        (r, c) => {
          const [mark, value] = [ROTATION[r][c], values[cells.indexOf(9 * r + c)]];
          if (!value)
            return mark === "."
              ? undefined
              : pullsTo(visit).endsWith(mark)
                ? { tone: "current", text: mark }
                : { tone: "paper", text: mark, isFaint: true };
          return {
            tone:
              value === commonest
                ? tone === "answer" && mark === "o"
                  ? tone
                  : "done"
                : mark === "o"
                  ? "waiting"
                  : "unseen",
            text: value,
          };
        },
        30,
      );
      if (pulled >= 0) board.append(stroke("current", frame, 0.12));
      return column(board, facts([say("Moves:", "操作："), pullsTo(visit) || "–"]));
    },
    estimate: ({ numbers }) => numbers[1],
    label: (visit) => pullsTo(visit).slice(-1),
    move: (visit) =>
      say(`Pull the line towards ${pullsTo(visit).slice(-1)}.`, `向 ${pullsTo(visit).slice(-1)} 方向拉动一格。`),
    opening: say(
      "The eight cells round the hole must be made equal. One move mends at most one of them.",
      "要让中间的八个格子相同，而一次操作至多改正其中一个。",
    ),
    legend: [
      ["done", say("the centre's commonest value", "中间最多的数")],
      ["waiting", say("misplaced", "还要换掉的")],
      ["", say("A frame marks the line that was pulled last.", "框出的是刚拉动的那条线。")],
    ],
  }),
);

/** @type {(visit: Step | undefined, cell: number) => boolean} */
const isFlooded = (visit, cell) => visit?.numbers[2 + cell] === 2;
/** @type {(visit: Step | undefined, colours: number[]) => number | undefined} The colour that it has just taken in. */
const colourTaken = (visit, colours) =>
  colours.find((_, cell) => isFlooded(visit, cell) && !isFlooded(visit?.parent, cell));

defineDeepening(
  "flood_it",
  /** @type {Deepening<[number, number[]]>} */ ({
    state({ visit, given: [n, colours] }) {
      const paint = lastOf(callsTo(visit).flatMap((call) => colourTaken(call, colours) ?? []));
      const inside = (/** @type {number} */ r, /** @type {number} */ c) =>
        r >= 0 && c >= 0 && c < n && isFlooded(visit, r * n + c);
      const board = grid(
        n,
        n,
        (r, c) =>
          inside(r, c) ? { tone: `paint-${paint}` } : { tone: `paint-${colours[r * n + c]}`, text: colours[r * n + c] },
        56,
      );
      const shore = Array.from({ length: (n + 1) ** 2 }, (_, at) => {
        const [r, c] = [Math.floor(at / (n + 1)), at % (n + 1)];
        return (
          (inside(r, c) !== inside(r, c - 1) ? `M${c} ${r}v1` : "") +
          (inside(r, c) !== inside(r - 1, c) ? `M${c} ${r}h1` : "")
        );
      });
      board.append(stroke("wall", shore.join(""), 0.1));
      return board;
    },
    estimate: ({ numbers }) => numbers[1],
    beforeCut: ({ step }) =>
      step.mark.number
        ? say(`Colour ${branchOf(step)} does not touch the region. `, `连通块旁边没有颜色 ${branchOf(step)}。`)
        : "",
    label: (visit, [, colours]) => colourTaken(visit, colours) ?? "–",
    move(visit, [, colours]) {
      const colour = colourTaken(visit, colours);
      return colour === undefined
        ? say("This move floods nothing.", "这一步没有涂到新的格子。")
        : say(`Flood with colour ${colour}.`, `涂成颜色 ${colour}。`);
    },
    opening: say(
      "The region of the top left cell grows with each move. Every colour outside it needs a move of its own.",
      "每一步都让左上角的连通块变大。块外还剩几种颜色，就至少还要几步。",
    ),
    legend: [["wall", say("edge of the flooded region", "已涂区域的边界")]],
  }),
);
