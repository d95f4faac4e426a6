// The searches that are drawn as points and lines: the circuit, the number line and the graph.

/** In the circuit's solution the first push is the start's, and the second is the one at the front. */
const isAtFront = (/** @type {Step} */ push) => push.mark.number === 1;

define(
  "circuit_repair",
  /** @type {Picture<number[][]>} */ ({
    state(frame, edit) {
      const { given: tiles, step, scene, tone } = frame;
      const [rows, columns] = [tiles.length, tiles[0].length];
      const route = routeTo(step.kind === "push" && !frame.isEnd ? step : frame.visit);
      const latest = latestOn(scene.pushes, step, rows + 1, columns + 1);
      if (rows * columns > MOST_LABELLED) {
        // Wires would be too small to see, so each corner is a cell.
        const toneAt = (/** @type {Step | undefined} */ push) => (push ? toneOfPush(push, frame) : "unseen");
        const board = grid(rows + 1, columns + 1, (r, c) => ({ tone: toneAt(latest[r * (columns + 1) + c]) }));
        return withLine(board, route.map(placeOf), tone, rows / 60);
      }
      const wires = tiles.flatMap((row, r) =>
        row.map((mark, c) => (markOf(mark) === "/" ? `M${c} ${r + 1}l1 -1` : `M${c} ${r}l1 1`)),
      );
      /** @type {(push: Step) => number[]} */
      const point = (push) => placeOf(push).reverse();
      const crossings = [true, false].map((isFree) =>
        route
          .slice(1)
          .flatMap((push, i) => (isAtFront(push) === isFree ? through([point(route[i]), point(push)]) : []))
          .join(""),
      );
      const corners = latest.flatMap((push) => push ?? []);
      const dots = ["done", "waiting", "waiting fresh", tone].flatMap((shade) => {
        const d = corners
          .filter((push) => toneOfPush(push, frame) === shade)
          .map((push) => `M${point(push)}h0`)
          .join("");
        return [stroke("paper", d, 0.56), stroke(shade, d, 0.56)];
      });
      const turns = corners.map((push) =>
        caption(push.numbers[2], push.numbers[1], 0.36, push.numbers[0], `on-${toneOfPush(push, frame)}`),
      );
      const board = grid(rows, columns, () => ({ tone: "unseen" }), 54);
      board.setAttribute("viewBox", `-0.4 -0.4 ${columns + 0.8} ${rows + 0.8}`);
      withRulers(board, rows + 1, columns + 1, 0);
      board.append(
        stroke("dead", wires.join(""), 0.05),
        stroke(tone, crossings[0], 0.13),
        stroke("cut", crossings[1], 0.13),
        ...dots,
        ...turns,
      );
      return clickable(board, swapping(tiles, "/\\", edit));
    },
    beside(frame) {
      const pushes = until(frame.scene.pushes, frame.step);
      // An outdated entry is dropped without a visit, by the time that one behind it is taken.
      const passed = pushes.filter((push) => !isAtFront(push) && !isWaiting(push, frame.step)).at(-1);
      const waiting = pushes.filter((push) => isWaiting(push, frame.step));
      const back = waiting.filter((push) => !isAtFront(push) && push.time > (passed?.time ?? 0));
      /** @param {Step} step */
      const label = (step) =>
        step.kind !== "push" ? nameOfCell(step) : isAtFront(step) ? `▸${nameOfCell(step)}` : `${nameOfCell(step)}◂`;
      return queueView(
        frame,
        label,
        ({ numbers: [turns] }) => say(counted(turns, "turn", ""), `旋转 ${turns} 次`),
        [...waiting.filter(isAtFront).reverse(), ...back],
        say("The deque", "双端队列"),
      );
    },
    sentence({ step }) {
      const [corner, turns] = [nameOfCell(step), step.numbers[0]];
      const cost = counted(turns, "turn", "次");
      if (step.kind === "given")
        return say(
          "The corners are the vertices. A number will be the fewest turns that connect its corner to the top left.",
          "把格点看作结点。格点上将写上从左上角连到那里的最少旋转次数。",
        );
      if (step.kind === "found")
        return say(`This is the bottom right corner, after ${cost}.`, `到达右下角，共旋转 ${cost}。`);
      if (step.kind === "visit")
        return say(
          `${corner} is taken from the front of the deque, with ${cost}.`,
          `从队头取出 ${corner}，到这里要旋转 ${cost}。`,
        );
      if (!step.parent) return say("The top left corner joins the deque, with no turn.", "左上角入队，旋转次数为 0。");
      return isAtFront(step)
        ? say(
            `A wire already leads to ${corner}. That step is free, so the corner goes to the front.`,
            `导线正好通向 ${corner}，这一步的代价是 0，把它放到队头。`,
          )
        : say(
            `To reach ${corner} a tile must be turned. That step costs 1, so the corner goes to the back.`,
            `要旋转一个元件才能到 ${corner}，这一步的代价是 1，把它放到队尾。`,
          );
    },
    legend: [
      ...QUEUE_LEGEND,
      ["cut", say("turned wire", "旋转过的导线")],
      [
        "",
        say(
          "▸ joined at the front, ◂ at the back. Click a tile to turn it.",
          "▸ 从队头加入，◂ 从队尾加入。点击元件可以旋转它。",
        ),
      ],
    ],
  }),
);

define(
  "catch_that_cow",
  /** @type {Picture<number[]>} */ ({
    state(frame) {
      const {
        given: [farmer, cow],
        step,
        scene,
      } = frame;
      const last = Math.max(farmer, cow + 1);
      const gap = 580 / (last + 1);
      const x = (/** @type {number} */ at) => Math.round(10 + gap * (at + 0.5));
      const pushes = until(scene.pushes, step);
      const marks = ["done", "waiting", "waiting fresh", frame.tone].map((tone) => {
        const places = new Set(
          pushes.filter((push) => toneOfPush(push, frame) === tone).map((push) => x(push.numbers[1])),
        );
        const width = Math.max(gap - 1, 1);
        return svg("path", {
          class: tone,
          d: [...places].map((at) => `M${at - width / 2} 130h${width}v28h${-width}z`).join(""),
        });
      });
      const size = Math.min(gap * 0.72, 15);
      const moves = (size < 7 ? [] : pushes).map((push) =>
        caption(x(push.numbers[1]), 145, size, push.numbers[0], `on-${toneOfPush(push, frame)}`),
      );
      const every =
        [1, 5, 10, 50, 100, 500, 1000, 5000, 10000, 20000].find((it) => it * gap > 12 + 7 * String(last).length) ?? 1;
      const ticks = Array.from({ length: last / every + 1 }, (_, i) =>
        caption(x(i * every), 170, 12, i * every, "faint"),
      );
      const route = routeTo(step.kind === "push" ? step : frame.visit).map((push) => push.numbers[1]);
      const arcs = route.slice(1).map((to, i) => {
        const [a, b] = [x(route[i]), x(to)];
        return `M${a} 128Q${(a + b) / 2} ${100 - Math.abs(b - a) * 0.6} ${b} 128`;
      });
      /** @type {(at: number, y: number, name: string) => SVGElement} */
      const sign = (at, y, name) =>
        caption(
          x(at) + (x(at) < 300 ? -6 : 6),
          y,
          15,
          x(at) < 300 ? `▲ ${name}` : `${name} ▲`,
          x(at) < 300 ? "after" : "before",
        );
      return column(
        drawing(
          [0, 10, 600, 210],
          1.2,
          svg("path", { class: "unseen", d: "M10 130h580v28h-580z" }),
          ...marks,
          ...moves,
          ...ticks,
          stroke(frame.tone, arcs.join(""), 2),
          sign(farmer, 190, say(`farmer ${farmer}`, `农夫 ${farmer}`)),
          sign(cow, farmer < cow / 2 ? 190 : 208, say(`cow ${cow}`, `牛 ${cow}`)),
        ),
        facts([say("Route", "路线"), route.join(" → ") || "–"]),
      );
    },
    beside: (frame) =>
      queueView(
        frame,
        (step) => step.numbers[1],
        ({ numbers: [moves] }) => say(counted(moves, "move", ""), `第 ${moves} 层`),
      ),
    sentence({ step, given: [farmer, cow] }) {
      const [[moves, at], from] = [step.numbers, step.parent?.numbers[1]];
      if (step.kind === "given") {
        return farmer >= cow
          ? say(
              "The farmer is not before the cow, so he just walks back.",
              "农夫不在牛的左边，只能一步步往回走，不必搜索。",
            )
          : say(
              "From x the farmer can go to x − 1, x + 1 or 2x. A number on the line will be the fewest moves to that place.",
              "农夫可以从 x 走到 x − 1、x + 1 或 2x。数轴上将写上到达各处的最少步数。",
            );
      }
      if (step.kind === "found")
        return say(`This is the cow, after ${counted(moves, "move", "")}.`, `抓到牛了，共 ${moves} 步。`);
      if (step.kind === "visit")
        return say(`${at} has waited longest, so it is taken from the queue.`, `取出最早入队的位置 ${at}。`);
      if (from === undefined) return say(`The farmer's place, ${at}, joins the queue.`, `农夫的位置 ${at} 入队。`);
      const sum = `${from} ${at === from - 1 ? "− 1" : at === from + 1 ? "+ 1" : "× 2"} = ${at}`;
      return say(
        `${sum} is new, so it takes ${counted(moves, "move", "")}. It joins the back of the queue.`,
        `${sum}，这个位置第一次到达，最少要 ${moves} 步，加入队尾。`,
      );
    },
    legend: [...QUEUE_LEGEND, ["unseen", say("not reached", "未到达")]],
  }),
);

/** @typedef {[edges: number[][][], toGoal: number[], start: number, goal: number]} Graph */

/** @type {(step: Step | undefined) => string} */
function nameOfWalk(step) {
  const vertices = routeTo(step).map((push) => push.numbers[2] + 1);
  return (vertices.length > 9 ? [vertices[0], "…", ...vertices.slice(-7)] : vertices).join("→");
}

/** @type {(edges: Graph[0], u: number, v: number) => boolean} */
const isJoined = (edges, u, v) => edges[u].some(([to]) => to === v) || edges[v].some(([to]) => to === u);

/**
 * Where each vertex goes. Springs pull any two to as far apart as there are edges between them, and
 * the whole is then turned so that the start is to the left of the goal.
 */
const pointsOf = perScene((scene) => {
  const [edges, , start, goal] = /** @type {Graph} */ (givenIn(scene));
  const all = [...edges.keys()];
  /** @type {number[][]} */
  const hops = all.map((u) => all.map((v) => (u === v ? 0 : isJoined(edges, u, v) ? 1 : 5)));
  for (const via of all) {
    for (const u of all) hops[u] = hops[u].map((far, v) => Math.min(far, hops[u][via] + hops[via][v]));
  }
  const points = all.map((v) => [Math.cos(2.4 * v), Math.sin(2.4 * v)]);
  for (let pull = 4; pull > 0.02; pull *= 0.95) {
    for (const [u, v] of all.flatMap((u) => all.slice(0, u).map((v) => [u, v]))) {
      const gap = [0, 1].map((axis) => points[v][axis] - points[u][axis]);
      const share = (Math.min(1, pull / hops[u][v] ** 2) * (1 - hops[u][v] / Math.hypot(...gap))) / 2;
      points[u] = points[u].map((at, axis) => at + share * gap[axis]);
      points[v] = points[v].map((at, axis) => at - share * gap[axis]);
    }
  }
  const [cos, sin] = start === goal ? [1, 0] : points[goal].map((at, axis) => at - points[start][axis]);
  const [xs, ys] = [
    [cos, sin],
    [-sin, cos],
  ].map(([a, b]) => {
    const turned = points.map(([x, y]) => a * x + b * y);
    const [low, high] = [Math.min(...turned), Math.max(...turned)];
    return turned.map((at) => (high - low > 0.3 ? (at - low) / (high - low) : 0.5));
  });
  return all.map((v) => [40 + 470 * xs[v], 42 + 236 * ys[v]]);
});

/** @type {(frame: Frame<Graph>) => Child} */
function graphView({ given: [edges, toGoal, start, goal], scene, step, visit, tone, isEnd }) {
  if (edges.length > 24 || edges.flat().length > 80)
    return say("The graph is too large to draw.", "图太大，无法画出。");
  const points = pointsOf(scene);
  const walk = routeTo(step.kind === "push" && !isEnd ? step : visit);
  const lines = edges.flatMap((out, from) =>
    out.map(([to, length], i) => {
      const used = walk
        .filter(
          ({ numbers, parent }) =>
            parent?.numbers[2] === from && numbers[2] === to && numbers[1] - parent.numbers[1] === length,
        )
        .at(-1);
      const shade = !used ? "dead" : used === step ? "pushed" : tone;
      const [[x0, y0], [x1, y1]] = [points[from], points[to]];
      const twins = out.slice(0, i).filter(([other]) => other === to).length;
      const bend = (edges[to].some(([back]) => back === from) ? 26 : 0) + 34 * twins;
      const far = Math.hypot(x1 - x0, y1 - y0);
      const [cx, cy] = far
        ? [(x0 + x1) / 2 + (bend * (y1 - y0)) / far, (y0 + y1) / 2 - (bend * (x1 - x0)) / far]
        : [x0 + 55 + bend, y0 + 40];
      const angle = Math.atan2(y1 - cy, x1 - cx);
      const back = (/** @type {number} */ by, turn = 0) => [
        x1 - by * Math.cos(angle + turn),
        y1 - by * Math.sin(angle + turn),
      ];
      const curve = far ? `Q${cx} ${cy} ` : `C${cx} ${y0 - 40} ${cx} ${cy} `;
      const [lx, ly] = far
        ? [0.3 * x0 + 0.5 * cx + 0.2 * x1, 0.3 * y0 + 0.5 * cy + 0.2 * y1]
        : [x0 + 42 + bend * 0.75, y0];
      return [
        stroke(
          shade,
          `M${x0} ${y0}${curve}${back(19)}${through([back(29, 0.17), back(19), back(29, -0.17)])}`,
          used ? 3.5 : 1.4,
        ),
        caption(lx, ly, 15, length, "halo"),
      ];
    }),
  );
  const vertices = points.flatMap(([x, y], v) => {
    const shade = v === visit?.numbers[2] ? tone : "done";
    const name = [
      v === start && say("start", "起点"),
      v === goal && say("goal", "终点"),
      `h=${toGoal[v] > 1e18 ? "∞" : toGoal[v]}`,
    ];
    // The name goes on the side that is furthest from the vertex's edges.
    const near = points
      .filter((_, u) => u !== v && isJoined(edges, u, v))
      .map(([nx, ny]) => Math.atan2(ny - y, nx - x));
    const crowding = (/** @type {number} */ way) => Math.max(...near.map((edge) => Math.cos(edge - way)));
    const way = [6, 2, 5, 7, 1, 3, 0, 4]
      .map((eighth) => (eighth * Math.PI) / 4)
      .reduce((a, b) => (crowding(b) < crowding(a) - 0.1 ? b : a));
    const side = ["before", "", "after"][1 + Math.round(Math.cos(way))];
    return [
      stroke("paper", `M${x} ${y}h0`, 36),
      stroke(shade, `M${x} ${y}h0`, 36),
      caption(x, y, 17, v + 1, `bold on-${shade}`),
      caption(x + 21 * Math.cos(way), y + 29 * Math.sin(way), 15, name.filter(Boolean).join(" "), `halo faint ${side}`),
    ];
  });
  return drawing(
    [-30, 0, 640, 320],
    1.1,
    ...lines.map((line) => line[0]),
    ...lines.map((line) => line[1]),
    ...vertices,
  );
}

define(
  "kth_shortest_path",
  /** @type {Picture<Graph>} */ ({
    state: (frame) =>
      column(
        graphView(frame),
        facts([
          say("Walks that have arrived, by length:", "已到达终点的路径长度："),
          until(frame.scene.founds, frame.step)
            .slice(-20)
            .map((found) => found.numbers[0])
            .join(", ") || "–",
        ]),
      ),
    beside: (frame) => heapView(frame, say("walk", "路径"), nameOfWalk, 7),
    sentence({ step, given: [, , start, goal] }) {
      const [[f, g], walk] = [step.numbers, nameOfWalk(step)];
      if (step.kind === "given")
        return say(
          "Dijkstra, run backwards from the goal, has given each vertex its h: the shortest way on to the goal.",
          "先在反图上从终点跑一遍 Dijkstra，得到每个结点的 h，即它到终点的最短距离。",
        );
      const sum = f > 1e18 ? "f = ∞" : `f = ${g} + ${f - g} = ${f}`;
      if (step.kind === "push")
        return say(`The walk ${walk} joins the heap, with ${sum}.`, `路径 ${walk} 入堆，${sum}。`);
      if (step.kind === "visit")
        return say(
          `The walk ${walk} has the least f, so it is taken from the heap: ${sum}.`,
          `取出 f 最小的路径 ${walk}，${sum}。`,
        );
      const [length, number, k] = step.numbers.map((it, i) => it - Number(i > 0 && start === goal));
      if (!number)
        return say("The empty walk is at the goal already, but does not count.", "空路径已经在终点，但它不算数。");
      return say(
        `This walk ends at the goal. With length ${length}, it is number ${number} of the ${k} shortest.`,
        `这条路径到达了终点，长度为 ${length}，是第 ${number} 短路（要求第 ${k} 短）。`,
      );
    },
    legend: [
      QUEUE_LEGEND[0],
      QUEUE_LEGEND[1],
      [
        "",
        say(
          "g is a walk's length so far, h the estimate of the rest, and f = g + h.",
          "g 是已走的长度，h 是对剩余长度的估价，f = g + h。",
        ),
      ],
    ],
  }),
);
