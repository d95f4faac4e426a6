// The searches that build one thing piece by piece: a tour, a chain, a sudoku and a cake.

/** @type {(frame: Frame<unknown>) => [string, Child]} */
const bestSoFar = ({ best }) => [say("Best so far:", "当前最优解："), best?.numbers[0] ?? "–"];

/** @type {(visit: Step, size: number[]) => number[]} */
const squareOf = ({ numbers: [square] }, [, columns]) => [Math.floor(square / columns), square % columns];

defineRecursion(
  "knight_tours",
  /** @type {Recursion<number[]>} */ ({
    state({ given, visit, tone, scene, step }) {
      const tour = callsTo(visit);
      const board = grid(
        given[0],
        given[1],
        (r, c) => {
          const call = tour.find((it) => it.numbers[0] === r * given[1] + c);
          return call ? { tone: call === visit ? tone : "done", text: call.depth + 1 } : { tone: "unseen" };
        },
        66,
      );
      withRulers(board, given[0], given[1]);
      return column(
        withLine(
          board,
          tour.map((call) => squareOf(call, given)),
          tone,
        ),
        facts([say("Tours found:", "已找到的走法："), until(scene.founds, step).length]),
      );
    },
    label: (visit, given) => `(${squareOf(visit, given)})`,
    opening: () =>
      say(
        "The knight must visit every square once. The numbers will give the order of its tour so far.",
        "马要不重复地走遍所有格子。格子里将写上当前路线的顺序。",
      ),
    choice: (visit, given) =>
      visit.parent
        ? say(
            `Jump to (${squareOf(visit, given)}), and mark it as square ${visit.depth + 1} of the tour.`,
            `跳到 (${squareOf(visit, given)})，标记为路线上的第 ${visit.depth + 1} 格。`,
          )
        : say(`The knight starts at (${squareOf(visit, given)}).`, `马从 (${squareOf(visit, given)}) 出发。`),
    deadEnd: () => say("No jump from here reaches a new square: a dead end.", "从这里跳不到新的格子，是条死路。"),
    found: () =>
      say(
        "Every square has been visited, so this is one more tour. The search goes on for the others.",
        "所有格子都走过了，走法数加一，然后继续找别的走法。",
      ),
  }),
);

/** @type {(visit: Step, words: number[][]) => string} */
const wordOf = (visit, words) => markOf(...words[visit.numbers[0]]);

defineRecursion(
  "word_chain",
  /** @type {Recursion<number[][]>} */ ({
    state(frame) {
      const { given: words, visit, tone } = frame;
      const chain = callsTo(visit);
      const length = visit?.numbers[1] ?? 0;
      const stairs = html(
        "div",
        "stairs",
        ...chain.map((call) => {
          const word = wordOf(call, words);
          const start = call.numbers[1] - word.length;
          const shared = (call.parent?.numbers[1] ?? 0) - start;
          const rest = html("span", call === visit ? tone : "done", word.slice(shared));
          return html(
            "div",
            "",
            " ".repeat(length > 40 ? start % 20 : start),
            html("span", "waiting", word.slice(0, shared)),
            rest,
          );
        }),
      );
      const stock = chips(
        say("The words, and the uses that each has left", "各单词还能用几次"),
        words,
        (word, index) => {
          const left = 2 - chain.filter((call) => call.numbers[0] === index).length;
          return chip(left ? "done" : "unseen faint", `${markOf(...word).slice(0, 20)} ×${left}`);
        },
      );
      return column(stairs, stock, facts([say("Length:", "长度："), length], bestSoFar(frame)));
    },
    label: (visit, words) => wordOf(visit, words).slice(0, 10),
    opening: () =>
      say(
        "Each word may be used twice, and must overlap the one before it.",
        "每个单词最多用两次，并且要与前一个单词首尾重叠。",
      ),
    choice(visit, words) {
      const [word, length] = [wordOf(visit, words), visit.numbers[1]];
      return visit.parent
        ? say(`Add ${word}, which makes ${length} letters.`, `接上 ${word}，长度变为 ${length}。`)
        : say(`Start the chain with ${word}.`, `以 ${word} 开头。`);
    },
    deadEnd: () => say("No word that has a use left can follow.", "还能用的单词都接不上了。"),
    found: ({ numbers: [length] }) =>
      say(
        `No chain so far was as long as ${length}, so this is the new best.`,
        `长度 ${length} 超过了之前所有的龙，更新最优解。`,
      ),
    legend: [["waiting", say("overlap", "重叠部分")]],
  }),
);

/** @type {(visit: Step) => number} */
const cellOf = ({ numbers: [row, column] }) => 9 * row + column - 10;

/** @type {(puzzle: number[], visit: Step | undefined) => number[]} */
function digitsAt(puzzle, visit) {
  const digits = [...puzzle];
  for (const call of callsTo(visit)) digits[cellOf(call)] = call.numbers[2];
  return digits;
}

/** @type {(digits: number[], cell: number) => number} */
function candidatesOf(digits, cell) {
  /** @param {number} at */
  const unitsOf = (at) => [at % 9, Math.floor(at / 9), 3 * Math.floor(at / 27) + Math.floor((at % 9) / 3)];
  const own = unitsOf(cell);
  return 9 - new Set(digits.filter((digit, other) => digit && unitsOf(other).some((unit, i) => unit === own[i]))).size;
}

defineRecursion(
  "sudoku",
  /** @type {Recursion<number[]>} */ ({
    state({ given: puzzle, visit, tone }) {
      const digits = digitsAt(puzzle, visit);
      const board = grid(
        9,
        9,
        (r, c) => {
          const cell = 9 * r + c;
          if (puzzle[cell]) return { tone: "land", text: puzzle[cell] };
          if (digits[cell]) return { tone: visit && cell === cellOf(visit) ? tone : "done", text: digits[cell] };
          const candidates = candidatesOf(digits, cell);
          return { tone: ["cut", "waiting"][candidates] ?? "unseen", corner: String(candidates) };
        },
        40,
      );
      board.append(stroke("wall", [0, 3, 6, 9].map((at) => `M${at} 0v9M0 ${at}h9`).join(""), 0.06));
      return board;
    },
    label: ({ numbers: [row, column, digit] }) => `(${row},${column})=${digit}`,
    opening: () =>
      say(
        "The small number in a blank is how many digits could still go there.",
        "空格角上的小数字是它还有几个候选数。",
      ),
    choice(visit, puzzle) {
      const [row, column, digit] = visit.numbers;
      const digits = digitsAt(puzzle, visit.parent);
      const own = candidatesOf(digits, cellOf(visit));
      const isFewest = digits.every((digit, cell) => digit || candidatesOf(digits, cell) >= own);
      return say(
        `Row ${row}, column ${column} has ${counted(own, "candidate", "")}${isFewest ? ", and no blank has fewer" : ""}. Try ${digit} there.`,
        `第 ${row} 行第 ${column} 列有 ${own} 个候选数${isFewest ? "，是最少的" : ""}，试填 ${digit}。`,
      );
    },
    deadEnd: () => say("That leaves a blank with no candidate.", "这样一来，有个空格没有候选数了。"),
    bothRight: say("The puzzle has several solutions, and both are right.", "这个数独有多个解，两个都是对的。"),
    found: () => say("No blank is left, so the puzzle is solved.", "没有空格了，数独填完。"),
    legend: [
      ["land", say("clue", "已知数")],
      ["waiting", say("one candidate", "只有一个候选数")],
      ["cut", say("no candidate", "没有候选数")],
      ["", say("A small number counts a blank's candidates.", "小数字是空格的候选数个数。")],
    ],
  }),
);

const widestIn = perScene(({ visits }) =>
  visits.reduce((most, it) => Math.max(most, it.parent ? it.numbers[0] : 0), 1),
);

/** @type {(visit: Step | undefined, tone: string, scene: Scene) => SVGElement} */
function cakeView(visit, tone, scene) {
  const layers = callsTo(visit).slice(1);
  const tall = layers.reduce((sum, layer) => sum + layer.numbers[1], 0);
  const [across, up] = [55 / widestIn(scene), Math.min(20, 200 / tall)];
  let floor = 225;
  const parts = layers.map((layer) => {
    const [radius, height] = layer.numbers;
    const [half, bulge, side] = [radius * across, radius * across * 0.16, height * up];
    const shade = layer === visit || ["answer", "settled"].includes(tone) ? tone : "done";
    const [left, top] = [120 - half, (floor -= side)];
    const arc = (/** @type {number} */ way, by = 2 * half) => `a${half} ${bulge} 0 0 ${way} ${by} 0`;
    const outline = `M${left} ${top}v${side}${arc(0)}v${-side}${arc(0, -2 * half)}`;
    return [
      svg("path", { class: "paper", d: outline }),
      svg("path", { class: shade, d: outline }),
      stroke("wall", outline + arc(0), 1),
      caption(124 + half, top + side / 2, 14, `r=${radius} h=${height}`, "after halo"),
    ];
  });
  return drawing([60, 5, 190, 235], 1, ...parts.flatMap((part) => part.slice(0, 3)), ...parts.map((part) => part[3]));
}

defineRecursion(
  "birthday_cake",
  /** @type {Recursion<number[]>} */ ({
    state(frame) {
      const {
        given: [volume, layers],
        visit,
        tone,
        best,
        scene,
      } = frame;
      const [, , left, surface] = visit?.numbers ?? [0, 0, volume, 0];
      return column(
        sideBySide(
          titled(say("This cake", "正在搭的蛋糕"), cakeView(visit, tone, scene)),
          titled(say("The best so far", "当前最优的蛋糕"), cakeView(best?.parent, "settled", scene)),
        ),
        facts(
          [say("Layers left:", "剩余层数："), layers - (visit?.depth ?? 0)],
          [say("Volume left:", "剩余体积："), left],
          [say("Surface:", "表面积："), surface],
          bestSoFar(frame),
        ),
      );
    },
    label: ({ parent, numbers: [radius, height] }) => (parent ? `r=${radius} h=${height}` : ""),
    opening: ([volume, layers]) =>
      say(
        `The cake must have ${counted(layers, "layer", "")} and a volume of exactly ${volume}.`,
        `蛋糕要有 ${layers} 层，体积恰好是 ${volume}。`,
      ),
    choice({ parent, depth, numbers: [radius, height, left, surface] }, [, layers]) {
      if (!parent) return say("The layers are chosen from the bottom up.", "从最下面一层开始往上搭。");
      return (
        say(
          `Layer ${depth} gets radius ${radius} and height ${height}. `,
          `第 ${depth} 层取半径 ${radius}、高 ${height}，`,
        ) +
        (depth === layers && left
          ? say(`No layer is left, but a volume of ${left} is.`, `层数用完了，体积却还差 ${left}。`)
          : say(
              `The surface is now ${surface}, and a volume of ${left} is left.`,
              `表面积变为 ${surface}，剩余体积 ${left}。`,
            ))
      );
    },
    deadEnd({ best, given: [, layers] }, { depth, numbers: [, , left, surface] }) {
      if (depth < layers) return say("No size is left for the next layer.", "下一层已经没有可选的尺寸了。");
      if (left) return "";
      return say(
        `The cake is valid, but ${surface} does not beat the best, ${best?.numbers[0]}.`,
        `这个蛋糕符合要求，但表面积 ${surface} 不比当前最优解 ${best?.numbers[0]} 小。`,
      );
    },
    beforeCut({ step, visit, best, given: [, layers] }) {
      const [radius, , volume, surface] = visit?.numbers ?? [];
      const left = layers - (visit?.depth ?? 0);
      const [cubes, sides] = [((left * (left + 1)) / 2) ** 2, (left * (left + 1) * (2 * left + 1)) / 3];
      const [volumes, area] = [say("Volume: ", "体积 "), say("Surface: ", "表面积 ")];
      const sums = [
        `${volumes}${volume} < ${cubes}`,
        `${area}${surface} + ${sides} ≥ ${best?.numbers[0]}`,
        `${area}${surface} + 2 × ${volume} / ${radius} ≥ ${best?.numbers[0]}`,
      ];
      return sums[step.mark.number] + say(". ", "。");
    },
    found: ({ numbers: [surface] }) =>
      say(
        `The volume is exact, and a surface of ${surface} is the new best.`,
        `体积恰好用完，表面积 ${surface} 是新的最优解。`,
      ),
  }),
);
