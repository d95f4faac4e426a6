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
 * @property {(frame: Frame<Given>) => string} sentence For a step that is neither a cut nor a return.
 * @property {(frame: Frame<Given>) => string} [beforeCut] The facts to which a cut's reason applies.
 * @property {(frame: Frame<Given>) => string} [back] For a return, if that undoes nothing.
 * @property {(words: string[], run: Run) => string} [ending] What the words of the output mean.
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

/** @type {(picture: Picture<unknown>, run: Run) => string} */
function answerOf(picture, run) {
  const lines = run.output.trim().split("\n");
  const meaning = run.scenes.length === 1 && run.isWhole && picture.ending?.(run.output.trim().split(/\s+/), run);
  if (meaning) return meaning;
  if (lines.length > 2 || run.output.length > 50) return say("The program's output is below.", "程序的输出见下方。");
  return lines[0] && say(`The program prints ${lines.join(" and ")}.`, `程序输出 ${lines.join(" 和 ")}。`);
}

/** @type {(picture: Picture<unknown>, run: Run) => string} */
function closingSentence(picture, run) {
  const [all, drawn] = [statesIn(run.total), statesIn(run.steps.at(-1)?.states ?? 0)];
  return [
    run.isStopped
      ? say(`The search was stopped after a few seconds, at ${all}.`, `搜索了几秒钟仍未结束，已在 ${all}处中止。`)
      : say(`The search is over, after ${all}.`, `搜索结束，共访问 ${all}。`),
    run.isWhole ? "" : say(`Only the first ${drawn} are drawn.`, `这里只画出前 ${drawn}。`),
    run.complaint ? refusalOf(run) : run.isStopped ? "" : answerOf(picture, run),
  ].join(say(" ", ""));
}

/**
 * The program's own message is in English, so this says what a reader of Chinese most needs.
 * @param {Run} run
 */
function refusalOf({ complaint, total }) {
  const line = /^line (\d+)/.exec(complaint)?.[1];
  if (!line) return say("The program gave up, and says why under the input.", "程序没能得出答案，原因见输入框下方。");
  if (/[\uff01-\uff5e。、]/.test(complaint)) {
    return say(
      `Line ${line} of the input has a full-width character.`,
      `输入的第 ${line} 行有全角字符，请切换到英文输入法重新输入。`,
    );
  }
  return total && !complaint.includes("expected")
    ? say("This input has no answer, which the task rules out.", "这组输入无解，而题目保证有解，所以程序报错。")
    : say(`The program refuses line ${line} of the input.`, `输入的第 ${line} 行不符合题目的格式或范围。`);
}

/** @type {(picture: Picture<unknown>, frame: Frame<unknown>, run: Run) => string} */
function sentenceOf(picture, frame, { scenes }) {
  const { kind, mark } = frame.step;
  if (kind === "cut") {
    return (picture.beforeCut?.(frame) ?? "") + say(`Cut (${mark.label}): `, `${mark.label}：`) + mark.reason;
  }
  if (kind === "back") {
    const [levels] = frame.step.numbers;
    return (
      picture.back?.(frame) ??
      say(
        `That branch is done. Go back ${counted(levels, "level", "")}, and undo what was chosen on the way.`,
        `这个分支搜完了。回溯 ${levels} 层，撤销沿途的选择，恢复现场。`,
      )
    );
  }
  const number = scenes.length > 1 && frame.step === frame.scene.steps[0] && scenes.indexOf(frame.scene) + 1;
  return (number ? say(`Case ${number}. `, `第 ${number} 组数据。`) : "") + picture.sentence(frame);
}
