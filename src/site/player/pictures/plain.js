// The pictures of a search that has none of its own. A state is whatever text its mark prints.

/** @type {(step: Step, most?: number) => string} */
const clipped = ({ printed }, most = 60) => (printed.length > most ? `${printed.slice(0, most)}…` : printed);

/**
 * A value, after the expression that it is the value of, if that is plain enough to help.
 * @param {Step} step
 */
function equationOf(step) {
  const names = step.mark.text.replace(/self\.|&/g, "");
  return /^\(?[a-z_][\w, ]*\)?$/.test(names) && names !== step.printed ? `${names} = ${clipped(step)}` : clipped(step);
}

/** @type {(frame: Frame<unknown>) => Child} */
const latestFound = ({ best }) => best && facts([say("Found last:", "最近找到："), equationOf(best)]);

/** @type {(step: Step) => string} For a mark that means the same in a tree and in a list. */
function plainSentence(step) {
  const value = equationOf(step);
  if (step.kind === "found") return say(`Found: ${value}.`, `找到：${value}。`);
  if (step.kind === "given") return say(`The search is given ${value}.`, `搜索的输入是 ${value}。`);
  if (step.kind === "push") return say(`${clipped(step)} starts to wait.`, `${clipped(step)} 开始排队等待。`);
  return say(`The search notes ${value}.`, `此时 ${value}。`);
}

/** @type {Picture<unknown>} */
const PLAIN_TREE = {
  hasTree: true,
  state(frame) {
    const calls = callsTo(frame.visit);
    const title = say("The states from the root to here", "从根到当前结点的各个状态");
    /** @param {Step} call */
    const row = (call) => chip(`long ${call === frame.visit ? frame.tone : "done"}`, equationOf(call));
    const path = chips(title, calls, row, 10, calls.length - 10);
    path.classList.add("downwards");
    return column(calls.length > 0 && path, latestFound(frame));
  },
  beside: (frame, seek) => titledTree(frame, seek, (visit) => clipped(visit, 24)),
  sentence({ step }) {
    if (step.kind !== "visit") return plainSentence(step);
    const [state, isLeaf] = [equationOf(step), step.size === 1 && !step.cut && !step.found];
    return sentences(
      step.parent
        ? say(`The search goes one level down, to ${state}.`, `向下搜索一层，到达 ${state}。`)
        : say(`The search starts at ${state}.`, `从 ${state} 开始搜索。`),
      isLeaf && say("It leads to no further state.", "从这里走不到新的状态。"),
    );
  },
  legend: treeLegend(say("leads no further", "没有后续状态"), say("found", "找到")),
};

/** Whether each state that is visited has been pushed, so that the pushes tell its level. */
const hasQueue = perScene(({ visits }) => visits.length > 0 && visits.every((visit) => visit.twin));

/** @type {(step: Step) => string} Without a queue, tuples that open alike count as one level. */
function plainLevel(step) {
  if (!hasQueue(step.scene)) return /^\([^,]*,/.test(step.printed) ? `${step.printed.split(",")[0]}, …)` : "";
  const { distance } = originOf(step);
  return say(`level ${distance}`, `第 ${distance} 层`);
}

/** @type {Picture<unknown>} */
const PLAIN_LEVELS = {
  state(frame) {
    const { scene, step, visit, tone } = frame;
    /** @type {Map<string, Step[]>} */
    const levels = new Map();
    for (const state of until(hasQueue(scene) ? scene.pushes : scene.visits, step)) {
      levels.get(plainLevel(state))?.push(state) ?? levels.set(plainLevel(state), [state]);
    }
    /** @param {Step} state */
    const toneOf = (state) => (state.kind === "push" ? toneOfPush(state, frame) : state === visit ? tone : "done");
    const rows = [...levels].slice(-7).map(([title, states]) => {
      const active = states.findIndex((state) => !["done", "waiting"].includes(toneOf(state)));
      return chips(title, states, (state) => chip(toneOf(state), clipped(state, 30)), 24, active - 20);
    });
    return column(levels.size > 7 && html("div", "title", "⋮"), ...rows, latestFound(frame));
  },
  beside(frame) {
    const waiting = hasQueue(frame.scene) ? frame.scene.pushes.filter((push) => isWaiting(push, frame.step)) : [];
    const title = say(`Waiting, oldest first: ${waiting.length}`, `等待扩展（先加入的在前）：${waiting.length} 个`);
    /** @param {Step} push */
    const make = (push) => chip(toneOfWaiting(push, frame), clipped(push, 30));
    return column(hasQueue(frame.scene) && chips(title, waiting, make));
  },
  sentence: ({ step }) =>
    step.kind === "visit"
      ? say(`The search takes up ${equationOf(step)}.`, `取出状态 ${equationOf(step)}。`)
      : plainSentence(step),
  legend: QUEUE_LEGEND,
};

/** @type {(run: Run) => Picture<unknown>} */
const plainPicture = ({ scenes }) =>
  scenes.some(({ visits }) => visits.some((visit) => visit.parent)) ? PLAIN_TREE : PLAIN_LEVELS;
