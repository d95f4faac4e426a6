// What a problem tells the player, and the frame and the sentence of a moment.

/**
 * What a click has made of a map: the cells' texts before it and after it.
 * @typedef {(before: string[][], after: string[][]) => void} Edit
 */

/** @typedef {[tone: string, meaning: string][]} Legend */

/**
 * @template Given
 * @typedef {object} Picture
 * @property {(frame: Frame<Given>, edit: Edit) => Node} state The problem's own thing.
 * @property {(frame: Frame<Given>, seek: (time: number) => void) => Node} beside What is waiting.
 * @property {(frame: Frame<Given>) => string} sentence For a step that is neither a cut nor a return.
 * @property {(frame: Frame<Given>) => string} [beforeCut] The facts to which a cut's reason applies.
 * @property {(frame: Frame<Given>) => string} [back] For a return.
 * @property {(words: string[], run: Run) => string} [ending] What the words of the output mean.
 * @property {(step: Step) => boolean} [ignores] Asked of each step in turn, while a record is read.
 * @property {Legend | ((run: Run) => Legend)} legend
 * @property {string} [bothRight] Why a switch may change the output.
 * @property {boolean} [hasTree] A tree takes more of the width than a queue does.
 */

/** @type {Map<string, Picture<unknown>>} */
const PICTURES = new Map();

/**
 * @template Given
 * @param {string} problem
 * @param {Picture<Given>} picture
 */
function define(problem, picture) {
  PICTURES.set(problem, /** @type {Picture<unknown>} */ (picture));
}

/** It is `null` where the recorder has kept only the start of a very large case. */
const givenIn = perScene((scene) => {
  try {
    return valueIn(scene.steps[0].printed);
  } catch {
    return null;
  }
});

/**
 * One more frame than there are steps shows the end.
 * @type {(run: Run, time: number) => Frame<unknown>}
 */
function frameAt(run, time) {
  const step = run.steps[Math.min(time, run.steps.length - 1)];
  const isEnd = time >= run.steps.length;
  const best = lastOf(until(step.scene.founds, step));
  // A `// Show` that has a push for its twin drops that entry without a visit.
  const isDropped = step.kind === "show" && step.twin;
  const visit = isEnd ? best?.parent : step.kind === "visit" || isDropped ? step : step.parent;
  const isCut = isDropped || (step.kind === "cut" && visit?.size === 1);
  const tone = isEnd || step.kind === "found" ? "answer" : isCut ? "cut" : "current";
  return { step, scene: step.scene, given: givenIn(step.scene), visit, best, isEnd, tone };
}

/** @type {(picture: Picture<unknown>, frame: Frame<unknown>, run: Run) => string} */
function sentenceOf(picture, frame, { scenes }) {
  const { kind, mark } = frame.step;
  if (kind === "cut") {
    return (picture.beforeCut?.(frame) ?? "") + say(`Cut (${mark.label}): `, `${mark.label}：`) + mark.text;
  }
  if (kind === "back") {
    const [levels] = frame.step.numbers;
    const [level, undoes] = [counted(levels, "level", ""), mark.word === "Undo"];
    return (
      picture.back?.(frame) ??
      say(
        `That branch is done. Go back ${level}${undoes ? ", and undo what was chosen on the way" : ""}.`,
        `这个分支搜完了。回溯 ${levels} 层${undoes ? "，撤销沿途的选择，恢复现场" : ""}。`,
      )
    );
  }
  const number = scenes.length > 1 && frame.step === frame.scene.steps[0] && scenes.indexOf(frame.scene) + 1;
  return (number ? say(`Case ${number}. `, `第 ${number} 组数据。`) : "") + picture.sentence(frame);
}
