// What a problem tells the player, and the frame and the sentence of a moment.

/**
 * What a click has made of a map: the cells' texts before it and after it.
 * @typedef {(before: string[][], after: string[][]) => void} Edit
 */

/**
 * @template Given
 * @typedef {object} Picture
 * @property {(frame: Frame<Given>, edit: Edit) => Node} state The problem's own thing.
 * @property {(frame: Frame<Given>, seek: (time: number) => void) => Node} beside What is waiting.
 * @property {(frame: Frame<Given>) => string} sentence For any step but a cut.
 * @property {(frame: Frame<Given>) => string} [beforeCut] What has led to a cut.
 * @property {[string, string][]} legend Each tone, and what it means.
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
  const isEnd = time >= run.steps.length && run.isWhole && !run.isStopped;
  const best = until(step.scene.founds, step).at(-1);
  const visit = isEnd ? best?.parent : step.kind === "cut" ? step.parent : step.visit;
  const isCut = step.kind === "cut" && visit?.size === 1;
  const tone = isEnd || step.kind === "found" ? "answer" : isCut ? "cut" : "current";
  return { step, scene: step.scene, given: givenIn(step.scene), visit, best, isEnd, tone };
}

/** @param {Run} run */
function closingSentence({ steps, total, isWhole, isStopped, output }) {
  const [all, drawn] = [statesIn(total), statesIn(steps.at(-1)?.states ?? 0)];
  const answer = output.trim().split("\n");
  const isShort = answer.length <= 2 && answer[0] !== "" && output.length < 50;
  const printed = answer.join(say(" and ", " 和 "));
  return [
    isStopped
      ? say(`The search was stopped after a few seconds, at ${all}.`, `搜索了几秒钟仍未结束，已在 ${all}处中止。`)
      : say(`The search is over, after ${all}.`, `搜索结束，共访问 ${all}。`),
    isWhole ? "" : say(`Only the first ${drawn} are drawn.`, `这里只画出前 ${drawn}。`),
    isStopped
      ? ""
      : isShort
        ? say(`The program prints ${printed}.`, `程序输出 ${printed}。`)
        : say("The program's output is below.", "程序的输出见下方。"),
  ].join(say(" ", ""));
}

/** @type {(picture: Picture<unknown>, frame: Frame<unknown>, run: Run) => string} */
function sentenceOf(picture, frame, { scenes }) {
  const { kind, mark } = frame.step;
  if (kind === "cut") {
    return (picture.beforeCut?.(frame) ?? "") + say(`Cut (${mark.label}): `, `${mark.label}：`) + mark.reason;
  }
  const number = scenes.length > 1 && frame.step === frame.scene.steps[0] && scenes.indexOf(frame.scene) + 1;
  return (number ? say(`Case ${number}. `, `第 ${number} 组数据。`) : "") + picture.sentence(frame);
}
