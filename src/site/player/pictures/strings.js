// The search from both ends, whose vertices are strings.

/** @type {(step: Step) => number} 0 if it is on the start's side, and 1 if it is on the goal's. */
const sideOf = (step) => 1 - (step.parent ?? step).numbers[1];

/** For each side, its levels after the first. The two sides may share a string only where they meet. */
const levelsOf = perScene(({ pushes }) =>
  [0, 1].map((side) => {
    /** @type {Map<number | undefined, Step[]>} */
    const levels = new Map();
    for (const push of pushes.filter((it) => sideOf(it) === side)) {
      levels.get(push.parent?.numbers[0])?.push(push) ?? levels.set(push.parent?.numbers[0], [push]);
    }
    return [...levels.values()];
  }),
);

/** @typedef {[start: number[], goal: number[], rules: number[][][]]} Transform */

/**
 * Words for a rule that makes this string of the one that was taken.
 * @type {(step: Step, given: Transform) => string}
 */
function ruleFor(step, [, , rules]) {
  const text = step.parent?.text ?? "";
  for (const rule of rules) {
    const sides = rule.map((bytes) => markOf(...bytes));
    const [old, fresh] = sideOf(step) ? sides.reverse() : sides;
    const at = [...text].findIndex(
      (_, at) => text.startsWith(old, at) && text.slice(0, at) + fresh + text.slice(at + old.length) === step.text,
    );
    if (at < 0) continue;
    const backwards = say(
      `, which is the rule ${fresh} → ${old} used backwards,`,
      `（反向使用规则 ${fresh} → ${old}）`,
    );
    return (
      say(`Replacing ${old} by ${fresh} at letter ${at + 1}`, `把从第 ${at + 1} 个字符开始的 ${old} 换成 ${fresh}`) +
      (sideOf(step) ? backwards : "")
    );
  }
  return say("A rule", "用一条规则");
}

define(
  "string_transform",
  /** @type {Picture<Transform>} */ ({
    state({ step, visit, scene, given, tone, best, isEnd }) {
      const ends = [given[0], given[1]].map((bytes) => markOf(...bytes));
      const halves = ends.map((end) => [end]);
      const near = visit ? sideOf(visit) : 0;
      const tip = step.kind === "push" && !isEnd ? step : visit;
      halves[near].push(...routeTo(tip).map((push) => push.text));
      if (best) {
        const met = scene.pushes.find((push) => push.text === best.text && sideOf(push) !== near);
        halves[1 - near].push(...routeTo(met).map((push) => push.text));
      }
      const [down, up] = halves.map((half, side) =>
        half.map((text, i) => {
          const isTip = side === near && i === half.length - 1 && tip;
          const shade = best
            ? text === best.text
              ? "answer"
              : "settled"
            : !isTip
              ? "done"
              : tip === visit
                ? tone
                : "waiting fresh";
          return chip(`long ${shade}`, text);
        }),
      );
      return html(
        "div",
        "ladder",
        html("div", "title", say("The start", "起点")),
        ...down,
        !best && html("span", "faint", "⋮ ?"),
        ...up.reverse(),
        html("div", "title", say("The goal", "终点")),
      );
    },
    beside(frame) {
      const [first, second] = levelsOf(frame.scene).map((levels, side) => {
        const grown = levels.map((level) => until(level, frame.step)).filter((level) => level.length);
        return grown.map((level, i) => {
          const title = side
            ? say(`Level ${i + 1} from the goal`, `终点一侧第 ${i + 1} 层`)
            : say(`Level ${i + 1} from the start`, `起点一侧第 ${i + 1} 层`);
          const shade = (/** @type {Step} */ push) =>
            push.text === frame.best?.text ? "answer" : toneOfPush(push, { ...frame, tone: "current" });
          const shades = level.map(shade);
          const active = Math.max(...["answer", "current", "waiting fresh"].map((it) => shades.indexOf(it)));
          return chips(
            `${title}${say(": ", "：")}${counted(level.length, "string", "个")}`,
            level,
            (push) => chip(shade(push), push.text),
            4,
            active - 3,
          );
        });
      });
      return column(...first, html("div", "divide"), ...second.reverse());
    },
    sentence({ step, given }) {
      if (step.kind === "given")
        return say(
          "One search starts at each end. The one from the goal uses the rules backwards.",
          "从起点和终点同时搜索，终点一侧反着使用规则。",
        );
      const [own, other] = [say("the start's", "起点"), say("the goal's", "终点")][
        sideOf(step) ? "reverse" : "slice"
      ]();
      if (step.kind === "visit")
        return say(
          `Round ${step.numbers[0]} grows ${own} side by a whole level. It takes up ${step.text}.`,
          `第 ${step.numbers[0]} 轮扩展${own}一侧的一整层，现在轮到 ${step.text}。`,
        );
      if (step.kind === "push")
        return say(
          `${ruleFor(step, given)} makes ${step.text}, which neither side has seen. It joins the next level.`,
          `${ruleFor(step, given)}，得到 ${step.text}。两侧都没有见过它，把它加入下一层。`,
        );
      return say(
        `${ruleFor(step, given)} makes ${step.text}, which ${other} side has seen. The two meet, after ${counted(step.numbers[0], "step", "")} in all.`,
        `${ruleFor(step, given)}，得到的 ${step.text} 在${other}一侧出现过，两侧相遇，一共 ${step.numbers[0]} 步。`,
      );
    },
    legend: [...QUEUE_LEGEND, ["answer", say("where the sides meet", "相遇处")]],
  }),
);
