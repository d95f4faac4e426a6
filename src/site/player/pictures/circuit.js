// The circuit: its wires and corners, and the deque.

/** In the circuit's solution the first push is the start's, and the second is the one at the front. */
const isAtFront = (/** @type {Step} */ push) => push.mark.number === 1;

define(
  "circuit_repair",
  /** @type {Picture<number[][]>} */ ({
    state(frame, edit) {
      const { given: tiles, step, scene, tone } = frame;
      const [rows, columns] = [tiles.length, tiles[0].length];
      const route =
        step.kind === "show" && !frame.isEnd ? [] : routeTo(step.kind === "push" && !frame.isEnd ? step : frame.visit);
      const latest = latestOn(scene.pushes, step, rows + 1, columns + 1);
      if (rows * columns > MOST_LABELLED) {
        // Wires would be too small to see, so each corner is a cell.
        const toneAt = (/** @type {Step | undefined} */ push) => (push ? toneOfPush(push, frame) : "unseen");
        const board = grid(rows + 1, columns + 1, (r, c) => ({ tone: toneAt(latest[r * (columns + 1) + c]) }));
        return withLine(board, route.map(placeOf), tone, rows / 60);
      }
      const wires = tiles.flatMap((row, r) =>
        row.map((mark, c) => (markOf(mark) === "/" ? `M${c} ${r + 1}l1 -1` : `M${c} ${r}l1 1`)),
      );
      /** @type {(push: Step) => number[]} */
      const point = (push) => placeOf(push).reverse();
      const crossings = [true, false].map((isFree) =>
        route
          .slice(1)
          .flatMap((push, i) => (isAtFront(push) === isFree ? through([point(route[i]), point(push)]) : []))
          .join(""),
      );
      const corners = latest.flatMap((push) => push ?? []);
      const dots = ["done", "waiting", "waiting fresh", tone].flatMap((shade) => {
        const d = corners
          .filter((push) => toneOfPush(push, frame) === shade)
          .map((push) => `M${point(push)}h0`)
          .join("");
        return [stroke("paper", d, 0.56), stroke(shade, d, 0.56)];
      });
      const turns = corners.map((push) =>
        caption(push.numbers[2], push.numbers[1], 0.36, push.numbers[0], `on-${toneOfPush(push, frame)}`),
      );
      const board = grid(rows, columns, () => ({ tone: "unseen" }), 54);
      board.setAttribute("viewBox", `-0.4 -0.4 ${columns + 0.8} ${rows + 0.8}`);
      withRulers(board, rows + 1, columns + 1, 0);
      board.append(
        stroke("dead", wires.join(""), 0.05),
        stroke(tone, crossings[0], 0.13),
        stroke("cut", crossings[1], 0.13),
        ...dots,
        ...turns,
      );
      return clickable(board, swapping(tiles, "/\\", edit));
    },
    beside(frame) {
      const waiting = frame.scene.pushes.filter((push) => isWaiting(push, frame.step));
      /** @param {Step} step */
      const label = (step) =>
        step.kind !== "push" ? nameOfCell(step) : isAtFront(step) ? `▸${nameOfCell(step)}` : `${nameOfCell(step)}◂`;
      return queueView(
        frame,
        label,
        ({ numbers: [turns] }) => say(counted(turns, "turn", ""), `旋转 ${turns} 次`),
        [...waiting.filter(isAtFront).reverse(), ...waiting.filter((push) => !isAtFront(push))],
        say("The deque", "双端队列"),
      );
    },
    beforeCut: () => say("Rows + columns is odd, so there is no answer. ", "行数加列数是奇数，所以无解。"),
    sentence({ step }) {
      const [corner, turns] = [nameOfCell(step), step.numbers[0]];
      const cost = counted(turns, "turn", "次");
      if (step.kind === "given")
        return say(
          "The corners are the vertices. A number will be the fewest turns that connect its corner to the top left.",
          "把格点看作结点。格点上将写上从左上角连到那里的最少旋转次数。",
        );
      if (step.kind === "found")
        return say(`This is the bottom right corner, after ${cost}.`, `到达右下角，共旋转 ${cost}。`);
      if (step.kind === "show")
        return say(
          `An old copy of ${corner} is taken, with ${cost}. The corner has been reached with fewer since, so it is skipped.`,
          `取出的是 ${corner} 的旧记录（旋转 ${cost}）。它后来以更少的次数到达过，所以跳过这一项。`,
        );
      if (step.kind === "visit")
        return say(
          `${corner} is taken from the front of the deque, with ${cost}.`,
          `从队头取出 ${corner}，到这里要旋转 ${cost}。`,
        );
      if (!step.parent) return say("The top left corner joins the deque, with no turn.", "左上角入队，旋转次数为 0。");
      const isAgain = step.scene.pushes.some((push) => push.time < step.time && nameOfCell(push) === corner);
      const again = say(
        " It has joined before, at a higher cost. That entry will be skipped.",
        "它曾以更大的代价入队，旧的那一项出队时会被跳过。",
      );
      const where = isAtFront(step)
        ? say(
            `A wire already leads to ${corner}. That step is free, so the corner goes to the front.`,
            `导线正好通向 ${corner}，这一步的代价是 0，把它放到队头。`,
          )
        : say(
            `To reach ${corner} a tile must be turned. That step costs 1, so the corner goes to the back.`,
            `要旋转一个元件才能到 ${corner}，这一步的代价是 1，把它放到队尾。`,
          );
      return isAgain ? where + again : where;
    },
    legend: [
      ...QUEUE_LEGEND,
      ["cut", say("turned wire, or old copy", "旋转过的导线，或过时的记录")],
      [
        "",
        say(
          "▸ joined at the front, ◂ at the back. Click a tile to turn it.",
          "▸ 从队头加入，◂ 从队尾加入。点击元件可以旋转它。",
        ),
      ],
    ],
  }),
);
