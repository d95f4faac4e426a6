// The searches on a map of cells: fills, BFS and DFS.

/** @type {(step: Step) => number[]} */
const placeOf = (step) => step.numbers.slice(-2);
/** @type {(step: Step) => string} */
const nameOfCell = (step) => `(${placeOf(step).join(",")})`;

/** For each push, its steps from a start, and how many starts there have been. */
const originsOf = perScene(({ pushes }) => {
  /** @type {Map<Step | undefined, {distance: number, region: number}>} */
  const origins = new Map();
  let region = 0;
  for (const push of pushes) {
    const before = origins.get(push.parent?.twin);
    origins.set(push, before ? { ...before, distance: before.distance + 1 } : { distance: 0, region: ++region });
  }
  return origins;
});

/** @type {(step: Step) => {distance: number, region: number}} */
const originOf = (step) =>
  originsOf(step.scene).get(step.kind === "push" ? step : step.twin) ?? { distance: 0, region: 0 };

/**
 * For each cell, the latest of `steps` so far that is on it.
 * @type {(steps: Step[], now: Step, rows: number, columns: number) => (Step | undefined)[]}
 */
function latestOn(steps, now, rows, columns) {
  const latest = new Array(rows * columns).fill(undefined);
  for (const step of steps) {
    const { numbers } = step;
    if (step.time > now.time) break;
    latest[numbers[numbers.length - 2] * columns + numbers[numbers.length - 1]] = step;
  }
  return latest;
}

/**
 * @typedef {object} MapSearch
 * @property {string} opening
 * @property {string} clicks What a click does.
 * @property {(mark: number, push: Step | undefined, frame: Frame<number[][]>, place: number[]) => Partial<Cell>} [cell]
 *   What a cell shows, where that is not just the state of its push.
 * @property {(board: SVGElement, map: number[][], edit: Edit) => SVGElement} finish
 * @property {(region: number) => string} [region] For a fill, the name of a region.
 * @property {(found: Step) => string} [found]
 * @property {(frame: Frame<number[][]>) => Node} [figures] What stands under the map.
 * @property {(show: Step, map: number[][]) => string} [shown]
 * @property {Picture<number[][]>["ignores"]} [ignores]
 * @property {Picture<number[][]>["ending"]} [ending]
 * @property {Legend} [legend]
 */

/** @type {(problem: string, search: MapSearch) => void} */
function defineMap(problem, search) {
  define(
    problem,
    /** @type {Picture<number[][]>} */ ({
      state(frame, edit) {
        const { given: map, step, scene } = frame;
        const columns = map[0].length;
        const pushes = latestOn(scene.pushes, step, map.length, columns);
        const route = search.region ? [] : routeTo(frame.visit);
        const onRoute = new Set(frame.tone === "answer" ? route : []);
        const board = grid(map.length, columns, (r, c) => {
          const push = pushes[r * columns + c];
          const tone = !push ? "unseen" : onRoute.has(push) ? "answer" : toneOfPush(push, frame);
          const text = push && originOf(push)[search.region ? "region" : "distance"];
          return { tone, text, ...search.cell?.(map[r][c], push, frame, [r, c]) };
        });
        withRulers(board, map.length, columns);
        const finished = search.finish(withLine(board, route.map(placeOf), frame.tone), map, edit);
        return column(finished, search.figures?.(frame));
      },
      beside: (frame) =>
        queueView(frame, nameOfCell, (push) => {
          const { distance, region } = originOf(push);
          return search.region?.(region) ?? say(`distance ${distance}`, `距离 ${distance}`);
        }),
      sentence({ step, given }) {
        const [cell, { distance, region }] = [nameOfCell(step), originOf(step)];
        if (step.kind === "given") return search.opening;
        if (step.kind === "found") return search.found?.(step) ?? "";
        if (step.kind === "show") return search.shown?.(step, given) ?? "";
        if (step.kind === "visit") {
          return say(
            `${cell} has waited longest, so it is taken from the queue.`,
            `取出最早入队的格子 ${cell}，查看它能走到哪些格子。`,
          );
        }
        if (!search.region) {
          return step.parent
            ? say(
                `${cell} is reached for the first time, so its distance is ${distance}. It joins the back of the queue.`,
                `第一次到达 ${cell}，它的距离就是 ${distance}，把它加入队尾。`,
              )
            : say(
                `The search starts at ${cell}, which joins the queue with distance 0.`,
                `起点 ${cell} 的距离是 0，把它加入队列。`,
              );
        }
        const name = search.region(region);
        return step.parent
          ? say(
              `${cell} belongs to ${name} too. It is marked, and joins the back of the queue.`,
              `${cell} 也属于${name}，做上标记，加入队尾。`,
            )
          : say(
              `The scan comes to ${cell}, which no fill has reached: ${name} starts here.`,
              `扫描到还没有填充过的 ${cell}，从这里开始填充${name}。`,
            );
      },
      ending: search.ending,
      ignores: search.ignores,
      legend: [...QUEUE_LEGEND, ...(search.legend ?? [["unseen", say("not reached", "未到达")]]), ["", search.clicks]],
    }),
  );
}

/** @type {(pair: string) => MapSearch["finish"]} */
const swapsOnClick = (pair) => (board, map, edit) => clickable(board, swapping(map, pair, edit));
const CLICK_FOR_WALLS = say("Click a cell to add or remove a wall.", "点击格子可以添加或拆除障碍。");
const BORDERED = say(
  " The C++ puts a border round the map, so its rows and columns start at 1.",
  "C++ 程序在地图外加了一圈边框，所以它的下标比图上大 1。",
);
const markOf = String.fromCharCode;

defineMap("lake_counting", {
  opening: say(
    "The field is scanned row by row, for water that no fill has reached.",
    "逐行扫描田地，寻找还没有填充过的水。",
  ),
  clicks: say("Click a cell to flood or drain it.", "点击格子可以切换水和旱地。"),
  region: (number) => say(`pond ${number}`, `第 ${number} 个池塘`),
  ending: ([ponds]) =>
    say(`Each fill was one pond, which makes ${ponds}.`, `每填充一次就是一个池塘，一共 ${ponds} 个。`),
  cell: (mark, push) => (push ? {} : markOf(mark) === "W" ? { tone: "unseen", text: "W" } : { tone: "land" }),
  finish: swapsOnClick("W."),
  legend: [
    ["unseen", say("water not reached", "未到达的水")],
    ["land", say("dry land", "旱地")],
  ],
});

defineMap("castle", {
  opening: say(
    "The plan is scanned row by row, for a cell that no fill has reached.",
    "逐行扫描城堡，寻找还没有填充过的格子。",
  ),
  clicks: say("Click between two cells to add or remove a wall.", "点击两格之间可以添加或拆除墙。"),
  region: (number) => say(`room ${number}`, `第 ${number} 个房间`),
  ending: ([rooms, area]) =>
    say(`Rooms: ${rooms}. Cells in the largest: ${area}.`, `一共 ${rooms} 个房间，最大的有 ${area} 格。`),
  finish(board, plan, edit) {
    const walls = plan.flatMap((masks, r) =>
      masks.flatMap((mask, c) =>
        [`M${c} ${r}v1`, `M${c} ${r}h1`, `M${c + 1} ${r}v1`, `M${c} ${r + 1}h1`].filter(
          (_, side) => (mask >> side) & 1,
        ),
      ),
    );
    board.append(stroke("wall", walls.join(""), 0.12));
    return clickable(board, (y, x) => {
      const isUpright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
      const [r, c] = isUpright ? [Math.floor(y), Math.round(x)] : [Math.round(y), Math.floor(x)];
      const [r0, c0] = isUpright ? [r, c - 1] : [r - 1, c];
      if (plan[r]?.[c] === undefined || plan[r0]?.[c0] === undefined) return;
      const after = plan.map((masks) => [...masks]);
      after[r][c] ^= isUpright ? 1 : 2;
      after[r0][c0] ^= isUpright ? 4 : 8;
      edit(
        plan.map((masks) => masks.map(String)),
        after.map((masks) => masks.map(String)),
      );
    });
  },
});

/**
 * For each region of the ridges' map, the neighbours that decide it and then its verdicts. Of the two
 * marks of each word, the first is for a higher neighbour or a ridge.
 */
const decisionsOf = perScene(({ shows, founds }) => {
  /** @type {Step[][]} */
  const regions = [];
  for (const step of [...shows, ...founds]) (regions[originOf(step.visit ?? step).region] ??= []).push(step);
  return regions;
});

/** @type {(now: Step, of: Step | undefined, kind: string) => Step[]} Those so far, for the region of a step. */
const decided = (now, of, kind) =>
  until((of && decisionsOf(now.scene)[originOf(of).region]) ?? [], now).filter((step) => step.kind === kind);

/** @type {Set<Mark>} While a record is read, the kinds of neighbour that the latest region has met. */
const neighboursMet = new Set();

defineMap("ridges_and_valleys", {
  opening: say(
    "Each region of equal heights is filled in turn. The numbers are the heights.",
    "依次填充每个高度相同的连通块。格子里的数是高度。",
  ),
  clicks: say("Click a cell to raise it.", "点击格子可以把它加高。"),
  region: (number) => say(`region ${number}`, `第 ${number} 个连通块`),
  ending: ([ridges, valleys]) =>
    say(`Ridges: ${ridges}. Valleys: ${valleys}.`, `一共 ${ridges} 个山峰，${valleys} 个山谷。`),
  ignores({ kind, mark, parent }) {
    if (kind === "push" && !parent) neighboursMet.clear();
    return kind === "show" && neighboursMet.size === neighboursMet.add(mark).size;
  },
  cell(height, push, { step, visit }, place) {
    const neighbour = decided(step, visit, "show").find((show) => show.numbers.join() === place.join());
    if (neighbour) return { text: height, tone: "paint-4", corner: "↑↓"[neighbour.mark.number] };
    const signs = decided(step, push, "found").map((found) => "▲▼"[found.mark.number]);
    return signs.length ? { text: height, tone: "settled", corner: signs[1] ? "◆" : signs[0] } : { text: height };
  },
  figures({ scene, step }) {
    const founds = until(scene.founds, step);
    const valleys = founds.filter((found) => found.mark.number).length;
    return facts([say("Ridges:", "山峰："), founds.length - valleys], [say("Valleys:", "山谷："), valleys]);
  },
  shown(show, heights) {
    const [height, level] = [show, show.parent ?? show].map(placeOf).map(([r, c]) => heights[r][c]);
    const [cell, isHigher] = [nameOfCell(show), height > level];
    return sentences(
      say(
        `The neighbour ${cell} is ${isHigher ? "higher" : "lower"}, ${height} against ${level}, so this region is no ${isHigher ? "ridge" : "valley"}.`,
        `相邻的 ${cell} 高度是 ${height}，比 ${level} ${isHigher ? "高" : "低"}，所以这个连通块不是${isHigher ? "山峰" : "山谷"}。`,
      ),
      decided(show, show.parent, "show").length > 1 &&
        say("With neighbours of both kinds, it counts as neither.", "周围既有更高的，也有更低的，它两者都不算。"),
    );
  },
  found: ({ mark }) =>
    mark.number
      ? say("No neighbour of the region is lower, so it is a valley.", "这个连通块周围没有更低的格子，它是山谷。")
      : say("No neighbour of the region is higher, so it is a ridge.", "这个连通块周围没有更高的格子，它是山峰。"),
  finish: (board, heights, edit) =>
    clickable(board, (y, x) => {
      const top = heights.flat().reduce((a, b) => Math.max(a, b), 9);
      const raised = heights.map((row, r) =>
        row.map((height, c) => String(r === Math.floor(y) && c === Math.floor(x) ? (height + 1) % (top + 1) : height)),
      );
      edit(
        heights.map((row) => row.map(String)),
        raised,
      );
    }),
  legend: [
    ["settled", say("▲ ridge, ▼ valley, ◆ both", "▲ 山峰，▼ 山谷，◆ 两者都是")],
    ["paint-4", say("first higher ↑ or lower ↓ neighbour", "第一个更高（↑）或更低（↓）的邻格")],
  ],
});

defineMap("chivalrous_cow", {
  opening: say(
    "The cow K jumps like a knight, and wants the hay H. A number will be the fewest jumps to its cell.",
    "牛 K 按马步跳向草 H。格子里将写上跳到那里的最少步数。",
  ),
  clicks: CLICK_FOR_WALLS,
  cell: (mark, push) =>
    markOf(mark) === "*" ? { tone: "wall" } : markOf(mark) === "." ? {} : { [push ? "corner" : "text"]: markOf(mark) },
  found: ({ numbers: [jumps] }) =>
    say(
      `This is the hay, after ${counted(jumps, "jump", "")}. Every nearer cell has had its turn.`,
      `这就是草，共跳了 ${jumps} 步。更近的格子都已经扩展过了。`,
    ),
  finish: swapsOnClick(".*"),
});

defineMap("maze_path", {
  opening: say(
    "The search starts at the exit, so that the parents will lead from the entrance in printing order.",
    "从出口开始搜索，这样从入口沿着前驱走，正好是输出的顺序。",
  ),
  clicks: CLICK_FOR_WALLS + BORDERED,
  cell: (mark) => (markOf(mark) === "1" ? { tone: "wall" } : {}),
  found: () =>
    say(
      "This is the entrance. From here the parents lead to the exit by a shortest route.",
      "到达入口。从这里沿着前驱走到出口，就是一条最短路。",
    ),
  finish: swapsOnClick("01"),
});

defineMap("matrix_distance", {
  opening: say(
    "Every 1, marked ●, is a start. They all join the queue before any is taken.",
    "每个 1（标有 ●）都是起点，先让它们全部入队。",
  ),
  clicks: say("Click a cell to add or remove a 1.", "点击格子可以添加或去掉一个 1。") + BORDERED,
  cell: (mark, push) => (markOf(mark) === "1" ? { [push ? "corner" : "text"]: "●" } : {}),
  finish: swapsOnClick("01"),
});

/** @type {(show: Step) => string} The count that a call of red_and_black returns, as a sum. */
function returnOf({ parent: call, numbers: [tiles], scene }) {
  const parts = scene.shows.filter((show) => show.parent?.parent === call).map((show) => show.numbers[0]);
  const sum = parts.length ? `1 + ${parts.join(" + ")} = ${tiles}` : tiles;
  return say(
    `${call && nameOfCell(call)} returns ${sum}: its own tile${parts.length ? ", and what its calls have returned" : ""}. The paint stays.`,
    `${call && nameOfCell(call)} 返回 ${sum}，即它自己这一块${parts.length ? "加上各次递归调用的返回值" : ""}。访问标记不撤销。`,
  );
}

/**
 * @template Given
 * @param {string} problem
 * @param {string} opening
 * @param {[string, string]} wall Its tone and its name.
 * @param {(given: Given) => {map: number[][], ends: number[][]}} read
 */
function defineDepthFirst(problem, opening, wall, read) {
  define(
    problem,
    /** @type {Picture<Given>} */ ({
      state({ given, scene, step, visit, tone }, edit) {
        const { map, ends } = read(given);
        const columns = map[0].length;
        const [visits, calls] = [latestOn(scene.visits, step, map.length, columns), callsTo(visit)];
        const open = new Set(calls);
        const board = grid(map.length, columns, (r, c) => {
          const seen = visits[r * columns + c];
          const name = markOf(map[r][c]) === "@" ? "@" : "AB"[ends.findIndex((end) => end[0] === r && end[1] === c)];
          if (!seen) return { tone: markOf(map[r][c]) === "#" ? wall[0] : "unseen", text: name };
          const shade = !open.has(seen) ? "done" : seen === visit || tone === "answer" ? tone : "waiting";
          const returned = seen.shown && seen.shown.time <= step.time ? seen.shown.numbers[0] : undefined;
          const text = ends.length ? seen.states - scene.steps[0].states : returned;
          return { tone: shade, text, corner: name };
        });
        withRulers(board, map.length, columns);
        return clickable(withLine(board, calls.map(placeOf), tone), swapping(map, ".#", edit));
      },
      beside({ visit, tone }) {
        // The second visit is that of the loop which takes the place of a recursion that is too deep.
        if (visit?.mark.number) {
          return html(
            "div",
            "title",
            say(
              "This map is too large for recursion, so a loop with a stack searches it.",
              "地图太大，递归会过深，程序改用循环和手写的栈来搜索。",
            ),
          );
        }
        const calls = callsTo(visit).reverse();
        const title = say(
          `The open calls, innermost first: ${calls.length}`,
          `尚未返回的调用（最深的在前）：${calls.length} 层`,
        );
        return chips(title, calls, (call) => chip(call === visit ? tone : "waiting", nameOfCell(call)), 60);
      },
      back: ({
        step: {
          numbers: [levels],
        },
        visit,
      }) =>
        say(
          `The search goes back ${counted(levels, "level", "")} to ${visit && nameOfCell(visit)}, which has a way left to try. The marks stay.`,
          `返回 ${levels} 层，回到还有方向没试过的 ${visit && nameOfCell(visit)}。访问标记不撤销。`,
        ),
      // Where each return has a step of its own, there is none for several at once.
      ignores: ({ kind, scene }) => kind === "back" && scene.shows.length > 0,
      sentence({ step, scene, given }) {
        if (step.kind === "given") return opening;
        if (step.kind === "show") return returnOf(step);
        if (step.kind === "found")
          return say("This is the goal, so every open call returns true.", "到达终点，各层调用依次返回 true。");
        const [cell, from] = [nameOfCell(step), step.parent && nameOfCell(step.parent)];
        if (!from) return say(`The search marks ${cell}.`, `访问并标记 ${cell}。`);
        const call = say(`${from} calls the search on ${cell}, and waits for it.`, `从 ${from} 递归进入 ${cell}。`);
        if (step.size > 1 || step.found) return call;
        const [{ map }, [r, c]] = [read(given), placeOf(step)];
        const visits = latestOn(scene.visits, step, map.length, map[0].length);
        /** @type {(r: number, c: number) => boolean} */
        const isNew = (r, c) => markOf(map[r]?.[c]) === "." && !visits[r * map[0].length + c];
        return sentences(
          call,
          [-1, 1].some((by) => isNew(r + by, c) || isNew(r, c + by))
            ? say("The calls are too deep, so its neighbours wait.", "递归太深了，它的邻格留到以后再搜。")
            : say("It has no new neighbour: a dead end.", "它周围没有新的格子，是条死路。"),
        );
      },
      legend: [
        QUEUE_LEGEND[0],
        ["waiting", say("call still open", "调用尚未返回")],
        ["done", say("returned", "已返回")],
        wall,
        ["", CLICK_FOR_WALLS + BORDERED],
      ],
    }),
  );
}

defineDepthFirst(
  "red_and_black",
  say(
    "You stand at @. A number will be the count that its tile's call returns.",
    "你站在 @ 处。格子里将写上那一层调用返回的砖块数。",
  ),
  ["paint-0", say("red tile", "红砖")],
  (/** @type {number[][]} */ map) => ({ map, ends: [] }),
);
defineDepthFirst(
  "maze_reachable",
  say(
    "Is there a way from A to B? The numbers will give the order in which the cells are reached.",
    "能从 A 走到 B 吗？格子里将写上访问的先后顺序。",
  ),
  ["wall", say("wall", "障碍")],
  (/** @type {[number[][], number[], number[]]} */ [map, ...ends]) => ({ map, ends }),
);
