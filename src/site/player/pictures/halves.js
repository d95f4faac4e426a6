// Meeting in the middle: the two lists of sums, and the binary search that joins them.

/** The step that has sorted the left half's sums, and the sums of each half in the order of the search. */
const halvesOf = perScene(({ steps, visits }) => {
  const sorted = steps.find((step) => step.kind === "given" && step.mark.number === 1);
  const leaves = visits.filter((visit) => visit.numbers[0] === 0);
  const isLeft = (/** @type {Step} */ step) => step.time < (sorted?.time ?? Infinity);
  return { sorted, isLeft, lists: [leaves.filter(isLeft), leaves.filter((leaf) => !isLeft(leaf))] };
});

/** @type {(frame: Frame<unknown>) => Step | undefined} The latest pairing, or at the end the best. */
const pairingOf = ({ scene, step, isEnd, best }) => lastOf(until(scene.pushes, (isEnd && best) || step));

define(
  "gifts",
  /** @type {Picture<[number, number[], number[]]>} */ ({
    state(frame) {
      const {
        given: [capacity, ...halves],
        step,
        visit,
        tone,
      } = frame;
      const { sorted, isLeft, lists } = halvesOf(frame.scene);
      const calls = step.kind === "given" ? [] : callsTo(visit);
      const pairing = pairingOf(frame);
      const parts = halves.map((weights, half) => {
        const own = calls.length && Number(!isLeft(calls[0])) === half ? calls : [];
        const gifts = chips(
          half ? say("The right half", "后一半的礼物") : say("The left half", "前一半的礼物"),
          weights,
          (weight, i) => {
            if (!own[i + 1]) return chip(own[i] && step.kind === "show" && !frame.isEnd ? "cut" : "unseen", weight);
            return chip(own[i + 1].numbers[1] > own[i].numbers[1] ? tone : "unseen struck", weight);
          },
        );
        const isSorted = !half && sorted && !isLeft(step);
        const found = until(lists[half], step);
        const sums = isSorted ? sorted.numbers : found.map((leaf) => leaf.numbers[1]);
        const lit = isSorted
          ? pairing && pairing.parent === visit
            ? pairing.numbers[1] - 1
            : -1
          : found.findIndex((leaf) => leaf === visit);
        const from = (lit < 0 && !isSorted ? sums.length : lit) - 16;
        const title =
          (isSorted ? say("Its sums, sorted: ", "排序后的和：") : say("Its sums: ", "得到的和：")) +
          counted(sums.length, "sum", "个");
        return column(
          gifts,
          chips(title, sums, (sum, i) => chip(i === lit ? tone : "done", sum), 32, from),
        );
      });
      return column(
        html("div", "halves", ...parts),
        facts([say("Capacity:", "载重上限："), capacity], bestSoFar(frame)),
      );
    },
    beside(frame) {
      const [pairing, sums] = [pairingOf(frame), halvesOf(frame.scene).sorted?.numbers];
      if (!pairing || !sums)
        return html(
          "div",
          "title",
          say("The binary search starts once the right half has a sum.", "后一半得到一个和以后，才开始二分查找。"),
        );
      const [sum, fitting] = pairing.numbers;
      const room = frame.given[0] - sum;
      // The program has said how many sums fit. These are the halvings that close in on that number.
      const rows = [];
      for (let [low, high] = [0, sums.length]; low < high;) {
        const middle = (low + high) >> 1;
        const part = (/** @type {string} */ tone, /** @type {number} */ from, /** @type {number} */ to) =>
          svg("rect", {
            class: tone,
            x: (300 * from) / sums.length,
            width: Math.max(2, (300 * (to - from)) / sums.length),
            height: 18,
          });
        const words = `${sums[middle] ?? "…"} ${middle < fitting ? "≤" : ">"} ${room}`;
        rows.push(
          drawing(
            [0, 0, 480, 20],
            1.1,
            part("unseen", 0, sums.length),
            part("waiting", low, high),
            part("current", middle, middle + 1),
            caption(310, 10, 15, words, "after"),
          ),
        );
        [low, high] = middle < fitting ? [middle + 1, high] : [low, middle];
      }
      return column(
        html(
          "div",
          "title",
          say(
            `The right sum ${sum} leaves room for ${room}. Each row halves the sorted left sums.`,
            `后一半的和是 ${sum}，还能再搬 ${room}。在前一半排好序的和里二分查找：`,
          ),
        ),
        ...rows,
        facts([say("The greatest that fits:", "装得下的最大的和："), sums[fitting - 1] ?? "…"]),
      );
    },
    ending: ([load], { scenes: [scene] }) => {
      const [, ...halves] = /** @type {[number, number[], number[]] | null} */ (givenIn(scene)) ?? [0];
      const subsets = (2 ** halves.flat().length).toLocaleString("en");
      return say(
        `The heaviest load is ${load}. Taken all together, the gifts have ${subsets} subsets.`,
        `最多能搬 ${load}。不折半的话，全部礼物共有 ${subsets} 种选法。`,
      );
    },
    ignores: ({ kind, numbers: [weight, room] }) => kind === "show" && weight <= room,
    sentence({ step, scene, given: [capacity] }) {
      const { sorted, isLeft } = halvesOf(scene);
      if (step.kind === "show") {
        const [weight, room] = step.numbers;
        return say(
          `The gift of weight ${weight} cannot be taken, as there is room for only ${room} more.`,
          `只能再搬 ${room}，重 ${weight} 的礼物太重，不能选。`,
        );
      }
      if (step === sorted)
        return say(
          "All the left half's sums are known. They are sorted, for the binary search.",
          "前一半的和已经全部列出，把它们排好序，供二分查找。",
        );
      if (step.kind === "given")
        return say(
          "The gifts are split into two halves, and each half is searched alone.",
          "把礼物分成两半，分别搜索。",
        );
      if (step.kind === "found")
        return say(`${step.numbers[0]} is the heaviest load so far.`, `${step.numbers[0]} 是目前最重的，更新最优解。`);
      if (step.kind === "push") {
        const [sum, partner] = [step.numbers[0], sorted?.numbers[step.numbers[1] - 1] ?? NaN];
        return say(
          `The greatest left sum within ${capacity} − ${sum} is ${partner}. Together they weigh ${sum + partner}.`,
          `后一半选了 ${sum}，还能再搬 ${capacity - sum}。前一半的和里，装得下的最大是 ${partner}，合计 ${sum + partner}。`,
        );
      }
      const {
        parent,
        numbers: [left, sum],
      } = step;
      if (!parent)
        return isLeft(step)
          ? say("The search of the left half begins.", "开始搜索前一半。")
          : say("The search of the right half begins.", "开始搜索后一半。");
      const gift = parent.numbers[2];
      const choice =
        sum > parent.numbers[1]
          ? say(`Take the gift of weight ${gift}.`, `选重 ${gift} 的礼物。`)
          : say(`Leave the gift of weight ${gift}.`, `不选重 ${gift} 的礼物。`);
      return (
        choice +
        (left ? "" : say(` That was the last of this half, and the sum is ${sum}.`, `这一半都决定了，和是 ${sum}。`))
      );
    },
    legend: [
      ["current", say("taken, or the current sum", "选中的礼物、当前的和")],
      ["waiting", say("still in question", "二分查找的范围")],
      ["cut", say("too heavy", "太重")],
      ["answer", say("new best", "新的最优解")],
    ],
  }),
);
