// A directed graph, and the walks on it that wait in the heap.

/** @typedef {[edges: number[][][], toGoal: number[], start: number, goal: number]} Graph */

/** @type {(vertex: number, scene: Scene) => number} Library Checker's format, which has a preface, counts from 0. */
const nameOfVertex = (vertex, { run }) => vertex + Number(!run.hasPreface);

/** @type {(step: Step | undefined) => string} */
function nameOfWalk(step) {
  const vertices = routeTo(step).map((push) => nameOfVertex(push.numbers[2], push.scene));
  return (vertices.length > 7 ? [vertices[0], "…", ...vertices.slice(-5)] : vertices).join("→");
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

/**
 * The solution's third cut skips an edge, and leaves the walk that was taken alone.
 * @type {(frame: Frame<Graph>) => number[] | undefined}
 */
const skippedEdge = ({ step, visit, given: [edges], isEnd }) =>
  step.kind === "cut" && step.mark.number === 2 && visit && !isEnd
    ? edges[visit.numbers[2]][branchOf(step)]
    : undefined;
/** @type {(frame: Frame<Graph>) => Frame<Graph>} */
const withWalkTone = (frame) => (skippedEdge(frame) ? { ...frame, tone: "current" } : frame);

/** @type {(frame: Frame<Graph>) => Child} */
function graphView(frame) {
  const [edges, toGoal, start, goal] = frame.given;
  const { scene, step, visit, tone, isEnd } = withWalkTone(frame);
  const skipped = skippedEdge(frame);
  if (edges.length > 24 || edges.flat().length > 80)
    return say("The graph is too large to draw.", "图太大，无法画出。");
  const points = pointsOf(scene);
  const walk = routeTo(step.kind === "push" && !isEnd ? step : visit);
  const lines = edges.flatMap((out, from) =>
    out.map(([to, length], i) => {
      const used = lastOf(
        walk.filter(
          ({ numbers, parent }) =>
            parent?.numbers[2] === from && numbers[2] === to && numbers[1] - parent.numbers[1] === length,
        ),
      );
      const shade = out[i] === skipped ? "cut" : !used ? "dead" : used === step ? "pushed" : tone;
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
          shade === "dead" ? 1.4 : 3.5,
        ),
        caption(lx, ly, 15, length, "halo"),
      ];
    }),
  );
  const vertices = points.flatMap(([x, y], v) => {
    const shade = v === skipped?.[0] ? "cut" : v === visit?.numbers[2] ? tone : "done";
    const name = [
      v === start && say("start", "起点"),
      v === goal && say("goal", "终点"),
      !isOff(scene.run, "estimate") && `h=${toGoal[v] > 1e18 ? "∞" : toGoal[v]}`,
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
      caption(x, y, 17, nameOfVertex(v, scene), `bold on-${shade}`),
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
            .map((found, i, all) => (i < all.length - 20 ? "…" : found.numbers[0]))
            .slice(-21)
            .join(", ") || "–",
        ]),
      ),
    beside: (frame) => heapView(withWalkTone(frame), say("walk", "路径"), nameOfWalk, 7),
    beforeCut(frame) {
      const skipped = skippedEdge(frame);
      const name = skipped && nameOfVertex(skipped[0], frame.scene);
      return skipped ? say(`This edge leads to vertex ${name}. `, `这条边通向结点 ${name}。`) : "";
    },
    sentence({ step, scene: { run }, given: [, , start, goal] }) {
      const [[f, g], walk] = [step.numbers, nameOfWalk(step)];
      if (step.kind === "given" && isOff(run, "estimate")) return NO_ESTIMATE;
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
      // Only Library Checker counts the empty walk.
      const [length, number, k] = step.numbers.map((it, i) => it - Number(i > 0 && start === goal && !run.hasPreface));
      if (!number)
        return say("The empty walk is at the goal already, but does not count.", "空路径已经在终点，但它不算数。");
      return say(
        `This walk ends at the goal. With length ${length}, it is number ${number} of the ${k} shortest.`,
        `这条路径到达了终点，长度为 ${length}，是第 ${number} 短路（要求第 ${k} 短）。`,
      );
    },
    legend: (run) => [
      ...QUEUE_LEGEND.slice(0, 3),
      [
        "",
        isOff(run, "estimate")
          ? NO_ESTIMATE
          : say(
              "g is a walk's length so far, h the estimate of the rest, and f = g + h.",
              "g 是已走的长度，h 是对剩余长度的估价，f = g + h。",
            ),
      ],
    ],
  }),
);
