// The tree of a recursion as it grows, and what all the searches that have one share.

const TREE = { width: 480, height: 300, left: 16, top: 24 };

/**
 * Where each state goes. The leaves are spread evenly over the whole run's tree, so nothing moves
 * as it grows. A cut that only skips some branches is a leaf of its own.
 */
const layoutOf = perScene((scene) => {
  const nodes = scene.steps.filter(
    (step) => step.kind === "visit" || (step.kind === "cut" && (step.parent?.size ?? 0) > 1),
  );
  /** @type {Map<Step, {first: number, last: number}>} */
  const spans = new Map();
  let leaves = 0;
  for (const [i, node] of nodes.entries()) {
    spans.set(node, { first: leaves, last: leaves });
    if (nodes[i + 1]?.parent !== node) leaves += 1;
  }
  /** @param {Step} node */
  const spanOf = (node) => spans.get(node) ?? { first: 0, last: 0 };
  for (const node of [...nodes].reverse()) {
    if (node.parent) spanOf(node.parent).last = Math.max(spanOf(node.parent).last, spanOf(node).last);
  }
  const deepest = nodes.reduce((most, node) => Math.max(most, node.depth), 1);
  const [across, down] = [Math.min(TREE.width / leaves, 60), Math.min(TREE.height / deepest, 100)];
  const left = TREE.left + (TREE.width - across * leaves) / 2;
  /** @param {Step} node */
  const at = (node) => {
    const { first, last } = spanOf(node);
    const y = TREE.top + down * (node.depth - (node.kind === "cut" ? 0.4 : 0));
    return [left + (across * (first + last + 1)) / 2, y].map((it) => Math.round(it * 10) / 10);
  };
  // Of the states that would fall on one spot, only the first is drawn.
  const spots = new Set();
  const spot = nodes.length > 2000 ? 4 : 0.1;
  const drawn = nodes
    .map((node) => ({ node, point: at(node) }))
    .filter(({ node, point }) => {
      const key = point.map((it) => Math.round(it / spot)).join();
      return node.found || (!spots.has(key) && spots.add(key));
    })
    .map((it) => ({ ...it, edge: it.node.parent ? through([at(it.node.parent), it.point]) : "" }));
  return {
    drawn,
    at,
    down,
    radius: Math.max(nodes.length > 2000 ? 1.3 : 2.2, Math.min(5, across * 0.42, down * 0.36)),
  };
});

/** @type {(frame: Frame<unknown>, seek: (time: number) => void, label: (visit: Step) => Child) => Node} */
function treeView({ scene, step, visit, tone }, seek, label) {
  const { drawn, at, down, radius } = layoutOf(scene);
  const grown = drawn.filter(({ node }) => node.time <= step.time);
  /** @param {Step} node */
  const toneOf = (node) => {
    if (node.found && node.found.time <= step.time) return "answer";
    if (node.kind === "cut" || (node.size === 1 && node.cut && node.cut.time <= step.time)) return "cut";
    return node.size === 1 && node !== visit ? "dead" : "inner";
  };
  const arm = radius * 0.9;
  const dots = ["inner", "dead", "cut", "answer"].map((tone) => {
    const shape = tone === "cut" ? `m${-arm} ${-arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}` : "h0";
    const d = grown.filter(({ node }) => toneOf(node) === tone).map(({ point }) => `M${point}${shape}`);
    return stroke(tone, d.join(""), tone === "cut" ? radius * 0.5 : tone === "answer" ? 11 : 2 * radius);
  });
  const calls = callsTo(visit);
  const roots = grown.map(({ node }) => node).filter((node) => !node.parent);
  // A label goes wherever it does not run into the one before it in its row.
  /** @type {Map<number, number[]>} */
  const taken = new Map();
  const labels = [...(down >= 11 ? calls : []), ...roots.reverse()].flatMap((node) => {
    const [x, y] = at(node);
    const row = taken.get(node.depth) ?? [];
    if (row.some((other) => Math.abs(other - x) < Math.max(52, 7 * String(label(node)).length))) return [];
    taken.set(node.depth, [...row, x]);
    const side = x + 7 * String(label(node)).length < TREE.width + TREE.left ? "after" : "before";
    return node.parent
      ? caption(x + (side === "after" ? 9 : -9), y, 13, label(node), `halo ${side}`)
      : caption(Math.max(x, 26), y - 15, 13, label(node), "halo");
  });
  const trail = tone === "cut" ? "current" : tone;
  const picture = drawing(
    [0, 0, TREE.width + 2 * TREE.left, TREE.top + TREE.height + 12],
    1.2,
    stroke("branch", grown.map(({ edge }) => edge).join(""), radius > 2 ? 1.2 : 0.6),
    stroke(trail, through(calls.map(at)), 2.5),
    ...dots,
    visit && stroke(tone, `M${at(visit)}h0`, 13),
    ...labels,
  );
  return clickable(picture, (y, x) => {
    const away = (/** @type {{point: number[]}} */ { point }) => Math.hypot(point[0] - x, point[1] - y);
    if (grown.length) seek(grown.reduce((a, b) => (away(b) < away(a) ? b : a)).node.time);
  });
}

/** @type {typeof treeView} */
const titledTree = (frame, seek, label) =>
  column(
    html("div", "title", say("The search tree: click a state to go there", "搜索树（点击结点可跳到那一步）")),
    treeView(frame, seek, label),
  );

/** @type {(leaf: string, found: string) => Legend} */
const treeLegend = (leaf, found) => [
  ["current", say("current", "当前")],
  ["dead", leaf],
  ["cross", say("cut", "被剪枝")],
  ["answer", found],
];

/**
 * @template Given
 * @typedef {object} Recursion
 * @property {(frame: Frame<Given>) => Node} state
 * @property {(visit: Step, given: Given) => Child} label The choice that led to a state, in brief.
 * @property {(given: Given, step: Step) => string} opening
 * @property {(visit: Step, given: Given) => string} choice The same as a sentence.
 * @property {(found: Step, given: Given) => string} found
 * @property {(frame: Frame<Given>, visit: Step) => string} [deadEnd] Why a state leads nowhere.
 * @property {Picture<Given>["ignores"]} [ignores]
 * @property {Picture<Given>["bothRight"]} [bothRight]
 * @property {Picture<Given>["beforeCut"]} [beforeCut]
 * @property {Picture<Given>["ending"]} [ending]
 * @property {Legend} [legend] For the colours of the state.
 */

/**
 * @template Given
 * @param {string} problem
 * @param {Recursion<Given>} search
 */
function defineRecursion(problem, search) {
  define(
    problem,
    /** @type {Picture<Given>} */ ({
      ...search,
      hasTree: true,
      beside: (frame, seek) => titledTree(frame, seek, (visit) => search.label(visit, frame.given)),
      sentence(frame) {
        const { step, given } = frame;
        if (step.kind === "given") return search.opening(given, step);
        if (step.kind === "found") return search.found(step, given);
        const isDeadEnd = step.size === 1 && !step.cut && !step.found;
        const why = isDeadEnd && (search.deadEnd?.(frame, step) || say("That is a dead end.", "这条路走不下去了。"));
        return sentences(search.choice(step, given), why);
      },
      legend: [
        ...treeLegend(say("dead end", "死路"), say("answer, or new best", "解，或新的最优解")),
        ...(search.legend ?? []),
      ],
    }),
  );
}
