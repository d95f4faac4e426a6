// Reads the report of src/judge/marks/recorder.rs, and answers questions on any moment of it.

/**
 * A comment of the solution, as `player/listing.rs` describes it.
 * @typedef {object} Mark
 * @property {"Given" | "Visit" | "Push" | "Found" | "Cut"} word
 * @property {number} number How many marks of the same word stand before it.
 * @property {string} label For a cut, the name of its kind.
 * @property {string} reason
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
 */

/**
 * The steps of one case of the input.
 * @typedef {{steps: Step[], visits: Step[], pushes: Step[], founds: Step[]}} Scene
 */

/**
 * @typedef {object} Run
 * @property {Step[]} steps
 * @property {Scene[]} scenes
 * @property {number} total The states, the ones that have no step included.
 * @property {boolean} isWhole Whether every state has its step.
 * @property {boolean} isStopped Whether the clock ended it.
 * @property {string} output
 * @property {string} complaint What the program said on stderr.
 */

const QUOTED = /"(?:[^"\\]|\\.)*"|'(.)'/;

/** @type {(printed: string) => unknown} */
const valueIn = (printed) => JSON.parse(printed.replaceAll("(", "[").replaceAll(")", "]"));

/** @type {(printed: Printed, marks: Mark[]) => Run} */
function readRun({ stdout, stderr, ending }, marks) {
  const lines = stderr.split("\n");
  const complaint = lines.filter((line) => line && line[0] !== "\x01").join("\n");
  /** @type {Run} */
  const run = {
    steps: [],
    scenes: [],
    total: 0,
    isWhole: true,
    isStopped: ending === "clock",
    output: stdout,
    complaint,
  };
  let unbroken = Infinity;
  /** @type {Step[]} */
  const events = [];
  for (const line of lines.filter((line) => line[0] === "\x01")) {
    const fields = line.slice(1).split("\t");
    if (fields[0] === "total") run.total += Number(fields[1]);
    else if (fields[0] === "stopped") run.isStopped = true;
    else if (fields[0] === "unbroken") [unbroken, run.isWhole] = [Number(fields[1]), false];
    else if (fields.length === 6 && events.length < unbroken) events.push(addStep(run, events, fields, marks));
  }
  run.scenes.forEach(pairPushes);
  return run;
}

/** @type {(run: Run, events: Step[], fields: string[], marks: Mark[]) => Step} */
function addStep({ steps, scenes }, events, [kind, index, parent, depth, size, printed], marks) {
  const mark = marks[Number(index)];
  const opensCase = kind === "given" && mark.number === 0;
  if (opensCase) scenes.push({ steps: [], visits: [], pushes: [], founds: [] });
  const scene = scenes[scenes.length - 1];
  const quoted = QUOTED.exec(printed);
  const words = printed.replace(QUOTED, "").match(/\d+|true|false/g) ?? [];
  /** @type {Step} */
  const step = {
    kind,
    mark,
    scene,
    printed,
    time: steps.length,
    states: (steps.at(-1)?.states ?? 0) + Number(kind === "visit"),
    numbers: words.map((word) => (word === "true" ? 1 : Number(word) || 0)),
    text: quoted ? (quoted[1] ?? quoted[0].slice(1, -1).replace(/\\(.)/g, "$1")) : "",
    parent: parent ? events[Number(parent)] : undefined,
    visit: scene.visits.at(-1),
    depth: Number(depth),
    size: Number(size),
  };
  const last = steps.at(-1);
  const left = last?.kind === "cut" ? last.parent : last?.visit;
  if (last && left && step.parent && left !== step.parent) {
    // No mark stands where a call returns, but the search is now in an outer call than it was.
    const { parent: visit } = step;
    const back = {
      ...step,
      kind: "back",
      mark: visit.mark,
      visit,
      states: last.states,
      numbers: [left.depth - visit.depth],
    };
    steps.push(back);
    scene.steps.push(back);
    step.time += 1;
  }
  steps.push(step);
  scene.steps.push(step);
  if (kind === "visit") scene.visits.push((step.visit = step));
  if (kind === "push") scene.pushes.push(step);
  if (kind === "found") scene.founds.push(step);
  if (kind === "found" && step.parent) step.parent.found = step;
  if (kind === "cut" && step.parent) step.parent.cut = step;
  return step;
}

/**
 * A visit takes up the oldest waiting push that has the same value.
 * @param {Scene} scene
 */
function pairPushes(scene) {
  /** @type {Map<string, Step[]>} */
  const waiting = new Map();
  for (const step of scene.pushes.length ? scene.steps : []) {
    const key = step.numbers.length ? step.numbers.join() : step.text;
    if (step.kind === "push") waiting.get(key)?.push(step) ?? waiting.set(key, [step]);
    if (step.kind !== "visit") continue;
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
