// What a whole run has come to, in words: its answer, its complaints, and how it ended.

/** @type {(complaint: Complaint, run: Run) => string} */
function sentenceOn({ kind, line }, { input }) {
  if (kind === "Malformed" && /[\uff01-\uff5e。、]/.test(input.split("\n")[line - 1] ?? "")) {
    return say(
      `Line ${line} of the input has a full-width character.`,
      `输入的第 ${line} 行有全角字符，请切换到英文输入法重新输入。`,
    );
  }
  return {
    Malformed: say(
      `The program stops at line ${line}, because the input breaks the task's format or limits.`,
      `程序读到第 ${line} 行时停止：输入不符合题目的格式或范围。`,
    ),
    NoAnswer: say(
      `The case that was read as far as line ${line} has no answer, which the task rules out.`,
      `读到第 ${line} 行为止的这组数据无解，而题目保证有解，所以程序报错。`,
    ),
    GaveUp: say(
      "The program gives up: the input is too hard for this search.",
      "这组数据对这种搜索来说太难了，程序放弃了求解。",
    ),
    Warning: say(
      `At line ${line} the program warns that the input is not quite as the task says, and it answers anyway.`,
      `程序读到第 ${line} 行时给出警告：输入与题目的要求不完全相符，但程序照常求解。`,
    ),
    Crashed: say("The program has crashed in the browser.", "程序在浏览器中运行出错。"),
    Unrecorded: say(
      "The program has called exit, so its search could not be recorded.",
      "程序调用了 exit，所以没能记录下搜索过程。",
    ),
    Unbuilt: say(
      "This solution could not be built for the player. Writing the site gives the reason.",
      "这个程序没能编译成播放器可用的形式，生成网站时会显示原因。",
    ),
    OldBrowser: say(
      "This browser cannot run the player. Use Chrome 86 or later, or a recent Edge or Firefox.",
      "这个浏览器无法运行播放器，请改用 Chrome 86 及以上版本，或较新的 Edge、Firefox。",
    ),
  }[kind];
}

/** @type {(...parts: (string | false)[]) => string} */
const sentences = (...parts) => parts.filter(Boolean).join(say(" ", ""));

/** @type {(run: Run) => string} */
const complaintsOf = (run) => sentences(...run.complaints.map((complaint) => sentenceOn(complaint, run)));

/** @type {(run: Run) => boolean} Whether the program has answered all of its input. */
const isAnswered = (run) => !run.isStopped && run.complaints.every(({ kind }) => kind === "Warning");

/** @type {(run: Run) => boolean} Whether it has ended in the middle of a search. */
const isCutShort = (run) => run.isStopped || run.complaints.some(({ kind }) => kind === "GaveUp" || kind === "Crashed");

/**
 * The start of `text`, in whole lines or else whole words if it can be, and `notice` if there is more.
 * @type {(text: string, most: number, notice: string) => string}
 */
function startOf(text, most, notice) {
  if (text.length <= most) return text;
  const ends = ["\n", " "].map((gap) => text.lastIndexOf(gap, most));
  return text.slice(0, ends.find((end) => end > most / 2) ?? most) + notice;
}

/** @type {(run: Run) => string} The output as it is shown in full. */
const outputOf = ({ output }) =>
  startOf(output, MOST_SHOWN, say("\n… The rest is too long to show.", "\n……其余的输出太长，不再显示。"));

/** @type {(run: Run) => Child[]} The line that stands above every moment of a run. */
function outcomeOf(run) {
  const output = startOf(run.output.trim().split("\n", 60).join(" / "), 60, " …");
  const stopped = run.isStopped && say("The program was stopped, as it took too long.", "程序运行太久，已中止。");
  return [
    output && (isAnswered(run) ? say("Output: ", "输出：") : say("Output so far: ", "已有的输出：")),
    output && html("b", "", output),
    html("span", "trouble", sentences(stopped, complaintsOf(run))),
  ];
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
  const [all, cases] = [statesIn(run.total), run.scenes.length];
  if (!run.steps.length && !isAnswered(run)) return "";
  return sentences(
    !isCutShort(run)
      ? say(`The search is over, after ${all}.`, `搜索结束，共访问 ${all}。`)
      : say(`The search was stopped, after ${all}.`, `搜索已中止，共访问 ${all}。`),
    isAnswered(run) && answerOf(picture, run),
    cases > 1 &&
      run.isWhole &&
      !isCutShort(run) &&
      say(`The picture shows case ${cases}.`, `图中是第 ${cases} 组数据。`),
  );
}
