// The number line on which the farmer chases the cow.

define(
  "catch_that_cow",
  /** @type {Picture<number[]>} */ ({
    state(frame) {
      const {
        given: [farmer, cow],
        step,
        scene,
      } = frame;
      const last = Math.max(farmer, cow + 1);
      const gap = 580 / (last + 1);
      const x = (/** @type {number} */ at) => Math.round(10 + gap * (at + 0.5));
      const pushes = until(scene.pushes, step);
      const marks = ["done", "waiting", "waiting fresh", frame.tone].map((tone) => {
        const places = new Set(
          pushes.filter((push) => toneOfPush(push, frame) === tone).map((push) => x(push.numbers[1])),
        );
        const width = Math.max(gap - 1, 1);
        return svg("path", {
          class: tone,
          d: [...places].map((at) => `M${at - width / 2} 130h${width}v28h${-width}z`).join(""),
        });
      });
      const size = Math.min(gap * 0.72, 15);
      const moves = (size < 7 ? [] : pushes).map((push) =>
        caption(x(push.numbers[1]), 145, size, push.numbers[0], `on-${toneOfPush(push, frame)}`),
      );
      const every =
        [1, 5, 10, 50, 100, 500, 1000, 5000, 10000, 20000].find((it) => it * gap > 12 + 7 * String(last).length) ?? 1;
      const ticks = Array.from({ length: last / every + 1 }, (_, i) =>
        caption(x(i * every), 170, 12, i * every, "faint"),
      );
      const route = routeTo(step.kind === "push" ? step : frame.visit).map((push) => push.numbers[1]);
      const arcs = route.slice(1).map((to, i) => {
        const [a, b] = [x(route[i]), x(to)];
        return `M${a} 128Q${(a + b) / 2} ${100 - Math.abs(b - a) * 0.6} ${b} 128`;
      });
      /** @type {(at: number, y: number, name: string) => SVGElement} */
      const sign = (at, y, name) =>
        caption(
          x(at) + (x(at) < 300 ? -6 : 6),
          y,
          15,
          x(at) < 300 ? `▲ ${name}` : `${name} ▲`,
          x(at) < 300 ? "after" : "before",
        );
      return column(
        drawing(
          [0, 10, 600, 210],
          1.2,
          svg("path", { class: "unseen", d: "M10 130h580v28h-580z" }),
          ...marks,
          ...moves,
          ...ticks,
          stroke(frame.tone, arcs.join(""), 2),
          sign(farmer, 190, say(`farmer ${farmer}`, `农夫 ${farmer}`)),
          sign(cow, farmer < cow / 2 ? 190 : 208, say(`cow ${cow}`, `牛 ${cow}`)),
        ),
        facts([say("Route", "路线"), route.join(" → ") || "–"]),
      );
    },
    beside: (frame) =>
      queueView(
        frame,
        (step) => step.numbers[1],
        ({ numbers: [moves] }) => say(counted(moves, "move", ""), `第 ${moves} 层`),
      ),
    sentence({ step, given: [farmer, cow] }) {
      const [[moves, at], from] = [step.numbers, step.parent?.numbers[1]];
      if (step.kind === "given") {
        return farmer >= cow
          ? say(
              "The farmer is not before the cow, so he just walks back.",
              "农夫不在牛的左边，只能一步步往回走，不必搜索。",
            )
          : say(
              "From x the farmer can go to x − 1, x + 1 or 2x. A number on the line will be the fewest moves to that place.",
              "农夫可以从 x 走到 x − 1、x + 1 或 2x。数轴上将写上到达各处的最少步数。",
            );
      }
      if (step.kind === "found")
        return say(`This is the cow, after ${counted(moves, "move", "")}.`, `抓到牛了，共 ${moves} 步。`);
      if (step.kind === "visit")
        return say(`${at} has waited longest, so it is taken from the queue.`, `取出最早入队的位置 ${at}。`);
      if (from === undefined) return say(`The farmer's place, ${at}, joins the queue.`, `农夫的位置 ${at} 入队。`);
      const sum = `${from} ${at === from - 1 ? "− 1" : at === from + 1 ? "+ 1" : "× 2"} = ${at}`;
      return say(
        `${sum} is new, so it takes ${counted(moves, "move", "")}. It joins the back of the queue.`,
        `${sum}，这个位置第一次到达，最少要 ${moves} 步，加入队尾。`,
      );
    },
    legend: [...QUEUE_LEGEND, ["unseen", say("not reached", "未到达")]],
  }),
);
