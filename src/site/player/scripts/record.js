// Reads the report of src/judge/marks/recorder.rs, and answers questions on any moment of it.

/**
 * A comment of the solution, as `player/listing.rs` describes it.
 * @typedef {object} Mark
 * @property {"Given" | "Visit" | "Push" | "Found" | "Undo" | "Show" | "Cut"} word
 * @property {number} number How many marks of the same word stand before it.
 * @property {string} kind For a cut, its kind in English.
 * @property {string} label The same in the page's language.
 * @property {string} text A cut's reason, or any other mark's expression.
 * @property {{cpp: number | null, rust: number | null}} lines
 */

/**
 * The search passes a mark.
 * @typedef {object} Step
 * @property {string} kind The mark's word in lower case, or `back` where calls have returned.
 * @property {Mark} mark
 * @property {number} time Its place among all the steps.
 * @property {number} states How many states have been visited, over the whole input.
 * @property {Scene} scene
 * @property {string} printed The value of the mark's expression, as Rust prints it.
 * @property {number[]} numbers All the numbers in that. `true` counts as 1 and `false` as 0.
 * @property {string} text The string or the character in it.
 * @property {Step | undefined} parent The visit during which it happens.
 * @property {Step | undefined} visit The latest visit, which may be itself.
 * @property {number} depth
 * @property {number} size For a visit, the states in its subtree.
 * @property {Step} [twin] For a push the visit that takes it up, and for that visit the push.
 * @property {Step} [cut] For a visit, the latest cut that it makes.
 * @property {Step} [found] For a visit, the answer that it finds.
 * @property {Step} [shown] For a visit, the latest `// Show` that it passes.
 */

/**
 * The steps of one case of the input.
 * @typedef {{run: Run, steps: Step[], visits: Step[], pushes: Step[], founds: Step[], shows: Step[]}} Scene
 */

/**
 * The first four kinds are those of src/io.rs, which also gives the line that was being read.
 * @typedef {object} Complaint
 * @property {"Malformed" | "NoAnswer" | "GaveUp" | "Warning" | "Crashed" | "Unrecorded" | "Unbuilt" | "OldBrowser"} kind
 * @property {number} line
 */

/**
 * @typedef {object} Run
 * @property {Step[]} steps
 * @property {Scene[]} scenes
 * @property {number} total The states, the ones that have no step included.
 * @property {boolean} isWhole Whether every state has its step.
 * @property {boolean} isStopped Whether the clock ended it.
 * @property {string} output
 * @property {Complaint[]} complaints
 * @property {string} said What the program said on stderr, which is in English.
 * @property {string} input
 * @property {Mark[]} off The cuts that are switched off.
 * @property {boolean} hasPreface Whether a later `// Given` was passed before the one that opens a case.
 */

const QUOTED = /"(?:[^"\\]|\\.)*"|'(.)'/;

/** @type {(printed: string) => unknown} */
const valueIn = (printed) => JSON.parse(printed.replaceAll("(", "[").replaceAll(")", "]"));

/** @type {(printed: Printed, job: Job, marks: Mark[]) => Run} */
function readRun({ stdout, stderr, ending }, { problem, input, off }, marks) {
  const lines = stderr.split("\n");
  /** @type {Run} */
  const run = {
    steps: [],
    scenes: [],
    total: 0,
    isWhole: true,
    isStopped: ending === "clock",
    output: stdout,
    complaints: [],
    said: lines.filter((line) => line && line[0] !== "\x01").join("\n"),
    input,
    off: off.map((index) => marks[index]),
    hasPreface: false,
  };
  /** @type {(kind: string) => void} */
  const complain = (kind) => void run.complaints.push(/** @type {Complaint} */ ({ kind, line: 0 }));
  const records = lines.filter((line) => line[0] === "\x01").map((line) => line.slice(1).split("\t"));
  let unbroken = Infinity;
  for (const [word, value] of records) {
    if (word === "total") run.total += Number(value);
    else if (word === "stopped") run.isStopped = true;
    else if (word === "unbroken") [unbroken, run.isWhole] = [Number(value), false];
    else if (word === "unbuilt") complain("Unbuilt");
    else if (word === "complaint") complain(value);
    else if (word === "line") run.complaints[run.complaints.length - 1].line = Number(value);
  }
  if (ending === "unable") complain("OldBrowser");
  if (ending === "trap") complain("Crashed");
  if (ending === "exit" && !records.some(([word]) => word === "total")) complain("Unrecorded");
  const picture = PICTURES.get(problem);
  addSteps(run, records.filter((fields) => fields.length === 6).slice(0, unbroken), marks, picture?.ignores);
  run.scenes.forEach((scene) => pairPushes(scene, !picture));
  return run;
}

/** @type {(run: Run, records: string[][], marks: Mark[], ignores?: (step: Step) => boolean) => void} */
function addSteps(run, records, marks, ignores) {
  /** @type {Step[]} */
  const events = [];
  /** @type {Mark | undefined} */
  let undo;
  for (const [at, [kind, index, parent, depth, size, printed]] of records.entries()) {
    const mark = marks[Number(index)];
    if (kind === "given" && mark.number > 0 && !run.scenes.length) {
      run.hasPreface = true;
      continue;
    }
    if ((kind === "given" && mark.number === 0) || !run.scenes.length) {
      run.scenes.push({ run, steps: [], visits: [], pushes: [], founds: [], shows: [] });
    }
    if (kind === "undo") {
      undo = mark;
      continue;
    }
    const scene = run.scenes[run.scenes.length - 1];
    const quoted = QUOTED.exec(printed);
    const words = printed.replace(QUOTED, "").match(/\d+|true|false/g) ?? [];
    /** @type {Step} */
    const step = (events[at] = {
      kind,
      mark,
      scene,
      printed,
      time: 0,
      states: 0,
      numbers: words.map((word) => (word === "true" ? 1 : Number(word) || 0)),
      text: quoted ? (quoted[1] ?? quoted[0].slice(1, -1).replace(/\\(.)/g, "$1")) : "",
      parent: parent ? events[Number(parent)] : undefined,
      visit: lastOf(scene.visits),
      depth: Number(depth),
      size: Number(size),
    });
    if (ignores?.(step)) continue;
    // The search may now be in an outer call than it was. All the returns on the way are one step.
    const [last, visit] = [lastOf(scene.steps), step.parent];
    const left = last?.kind === "visit" ? last : last?.parent;
    if (left && visit && left !== visit) {
      const back = { ...step, kind: "back", mark: undo ?? visit.mark, visit, numbers: [left.depth - visit.depth] };
      if (!ignores?.(back)) addStep(back);
    }
    addStep(step);
    undo = undefined;
  }
}

/** @param {Step} step */
function addStep(step) {
  const { kind, scene, parent } = step;
  step.time = scene.run.steps.length;
  step.states = (lastOf(scene.run.steps)?.states ?? 0) + Number(kind === "visit");
  scene.run.steps.push(step);
  scene.steps.push(step);
  if (kind === "visit") scene.visits.push((step.visit = step));
  if (kind === "push") scene.pushes.push(step);
  if (kind === "found") scene.founds.push(step);
  if (kind === "show") scene.shows.push(step);
  if (kind === "found" && parent) parent.found = step;
  if (kind === "show" && parent) parent.shown = step;
  if (kind === "cut" && parent) parent.cut = step;
}

/**
 * A visit takes up the oldest waiting push that has the same value. In a problem's own picture the
 * two may differ in all but their numbers, or their string.
 * @type {(scene: Scene, isPlain: boolean) => void}
 */
function pairPushes(scene, isPlain) {
  /** @type {Map<string, Step[]>} */
  const waiting = new Map();
  for (const step of scene.pushes.length ? scene.steps : []) {
    const key = isPlain ? step.printed : step.numbers.length ? step.numbers.join() : step.text;
    if (step.kind === "push") waiting.get(key)?.push(step) ?? waiting.set(key, [step]);
    if (step.kind !== "visit" && (step.kind !== "show" || step.parent)) continue;
    step.twin = (waiting.get(key) ?? waiting.get(step.text))?.shift();
    if (step.twin) step.twin.twin = step;
  }
}

/**
 * A moment of a run, as a picture is given it.
 * @template Given
 * @typedef {object} Frame
 * @property {Step} step
 * @property {Scene} scene
 * @property {Given} given The value of the case's `// Given`.
 * @property {Step | undefined} visit The state to draw. At the end it is the answer's.
 * @property {Step | undefined} best The latest answer so far.
 * @property {boolean} isEnd
 * @property {string} tone The colour of the state to draw.
 */

/** @type {(run: Run, kind: string) => boolean} Whether a cut of this kind is switched off. */
const isOff = (run, kind) => run.off.some((cut) => cut.kind === kind);

/** @type {(steps: Step[], now: Step) => Step[]} */
const until = (steps, now) => steps.filter((step) => step.time <= now.time);

/** @type {(push: Step, now: Step) => boolean} */
const isWaiting = (push, now) => push.time <= now.time && (push.twin?.time ?? Infinity) > now.time;

/**
 * The calls that are open at a visit, outermost first.
 * @param {Step | undefined} visit
 */
function callsTo(visit) {
  const calls = [];
  for (let call = visit; call; call = call.parent) calls.push(call);
  return calls.reverse();
}

/**
 * Which of its state's branches a cut skips, counted from 0.
 * @param {Step} cut
 */
const branchOf = (cut) =>
  until(cut.scene.steps, cut).filter(
    (step) => step.parent === cut.parent && ["visit", "push", "cut"].includes(step.kind),
  ).length - 1;

/**
 * The pushes that led from a start to a visit or a push, in order.
 * @param {Step | undefined} step
 */
function routeTo(step) {
  const route = [];
  for (let push = step?.kind === "push" ? step : step?.twin; push; push = push.parent?.twin) {
    route.push(push);
  }
  return route.reverse();
}

/**
 * Keeps what is worked out for a case, so that a step costs little however long the run is.
 * @template Kept
 * @param {(scene: Scene) => Kept} make
 * @returns {(scene: Scene) => Kept}
 */
function perScene(make) {
  /** @type {WeakMap<Scene, Kept>} */
  const kept = new WeakMap();
  return (scene) => {
    const value = kept.get(scene) ?? make(scene);
    kept.set(scene, value);
    return value;
  };
}
