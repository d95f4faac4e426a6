// What is waiting: a queue, a deque or a heap.

/** @type {Legend} */
const QUEUE_LEGEND = [
  ["current", say("current", "当前")],
  ["waiting", say("waiting", "等待扩展")],
  ["fresh", say("just added", "刚加入")],
  ["done", say("done", "已扩展")],
];

/** @type {(push: Step, frame: Frame<unknown>) => string} */
const toneOfWaiting = (push, { step, isEnd }) => (push === step && !isEnd ? "waiting fresh" : "waiting");

/**
 * What a push has come to by this frame.
 * @type {(push: Step, frame: Frame<unknown>) => string}
 */
function toneOfPush(push, frame) {
  if (isWaiting(push, frame.step)) return toneOfWaiting(push, frame);
  return push.twin === frame.visit ? frame.tone : "done";
}

/**
 * The queue from front to back. Each level has its own row.
 * @param {Frame<unknown>} frame
 * @param {(step: Step) => Child} label
 * @param {(push: Step) => string} levelOf
 * @param {Step[]} waiting By default, the pushes that no visit has taken up.
 */
function queueView(
  frame,
  label,
  levelOf,
  waiting = frame.scene.pushes.filter((push) => isWaiting(push, frame.step)),
  name = say("The queue", "队列"),
) {
  // Of a long queue only the two ends are shown.
  const shown = waiting.length > 32 ? [...waiting.slice(0, 22), undefined, ...waiting.slice(-8)] : waiting;
  const levels = shown.map((push) => levelOf(push ?? waiting[21]));
  const rows = [...new Set(levels)].map((level) =>
    chips(
      level,
      shown.filter((_, i) => levels[i] === level),
      (push) => (push ? chip(toneOfWaiting(push, frame), label(push)) : chip("paper", "…")),
    ),
  );
  const count = waiting.length.toLocaleString("en");
  return column(
    chips(say("Taken from the front", "刚从队头取出"), [frame.visit], (visit) =>
      visit ? chip(frame.tone, label(visit)) : chip("unseen", "–"),
    ),
    html("div", "title", say(`${name}, front first: ${count} waiting`, `${name}（从队头到队尾）：${count} 个`)),
    ...rows,
  );
}

const NO_ESTIMATE = say(
  "The estimate is switched off, so h is 0, and f is just g, the length so far.",
  "估价已关闭，h 恒为 0，f 就等于已走的长度 g。",
);

/** The heap hands out the least f, and then the greatest g. The run tells how further ties went. */
const byPriority = perScene(({ pushes }) =>
  [...pushes].sort(
    (a, b) =>
      a.numbers[0] - b.numbers[0] || b.numbers[1] - a.numbers[1] || (a.twin?.time ?? 1e9) - (b.twin?.time ?? 1e9),
  ),
);

/**
 * The top of a heap whose entries open with f and g.
 * @type {(frame: Frame<unknown>, name: string, label: (step: Step) => Child, most: number) => Node}
 */
function heapView(frame, name, label, most) {
  const waiting = byPriority(frame.scene).filter((push) => isWaiting(push, frame.step));
  /** @type {(tone: string, note: Child, step: Step) => HTMLElement} */
  const row = (tone, note, step) => {
    const [f, g] = step.numbers;
    const figures = [g, f - g, f].map((figure) => (figure > 1e18 ? "∞" : figure));
    return html("tr", tone, ...[note, label(step), ...figures].map((cell) => html("td", "", cell)));
  };
  const shown = waiting.filter((push, place) => place < most || push === frame.step);
  const count = waiting.length.toLocaleString("en");
  return column(
    html("div", "title", say(`The heap, least f first: ${count} waiting`, `堆（f 小的在前）：${count} 个`)),
    html(
      "table",
      "heap",
      html("tr", "", ...["", name, "g", "h", "f"].map((heading) => html("th", "", heading))),
      frame.visit && row(frame.tone, say("taken", "取出"), frame.visit),
      ...shown.map((push) => row(toneOfWaiting(push, frame), waiting.indexOf(push) + 1, push)),
    ),
  );
}
