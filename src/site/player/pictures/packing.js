// The searches that share things out: among groups, cable cars and sticks.

/**
 * A frame for each holder, with its pieces laid end to end, and then the pieces that are left.
 * @param {object} packing
 * @param {number[][]} packing.holders
 * @param {number} packing.latest The holder whose last piece has just gone in.
 * @param {number[]} packing.left
 * @param {number} [packing.room] What a holder takes. Without it, the pieces are drawn alike.
 * @param {(number: number) => string} packing.name
 * @param {string} tone
 */
function packingView({ holders, latest, left, room, name }, tone) {
  const rows = holders.map((pieces, index) => {
    const laid = pieces.map((piece, i) => {
      const isNew = index === latest && i === pieces.length - 1;
      const element = chip(tone === "answer" ? "settled" : isNew ? tone : "done", piece);
      if (room) element.style.width = `${(100 * piece) / room}%`;
      return element;
    });
    const load = room && `${pieces.reduce((a, b) => a + b, 0)}/${room}`;
    return html(
      "div",
      "holder",
      html("span", "title", name(index + 1)),
      html("div", room ? "room" : "room free", ...laid),
      html("span", "faint", load),
    );
  });
  const rest =
    left.length > 0 && chips(say("Still to place", "还没有安排的"), left, (piece) => chip("waiting", piece), 65);
  return column(html("div", "holders", ...rows), rest);
}

/**
 * Without its optimality cut, a search that wants the fewest also reaches plans that are no better.
 * @type {Pick<Recursion<unknown>, "ignores" | "deadEnd">}
 */
const ONLY_BETTER_PLANS = {
  ignores: ({ kind, numbers, scene }) =>
    kind === "found" && numbers[0] >= (lastOf(scene.founds)?.numbers[0] ?? Infinity),
  deadEnd: ({ best }) =>
    say(
      `The plan is complete, but does not beat the best, ${best?.numbers[0]}.`,
      `方案完整了，但不比当前最优解 ${best?.numbers[0]} 更好。`,
    ),
};

/** @type {(visit: Step | undefined) => number[][]} */
const groupsAt = (visit) => (visit ? /** @type {number[][]} */ (valueIn(visit.printed)) : []);
/** @type {(visit: Step | undefined) => number} */
const groupJoined = (visit) =>
  groupsAt(visit).findIndex((group, i) => group.length !== groupsAt(visit?.parent)[i]?.length);

defineRecursion(
  "coprime_groups",
  /** @type {Recursion<number[]>} */ ({
    state(frame) {
      const { visit, given: numbers } = frame;
      const name = (/** @type {number} */ number) => say(`group ${number}`, `第 ${number} 组`);
      return column(
        packingView(
          { holders: groupsAt(visit), latest: groupJoined(visit), left: numbers.slice(visit?.depth), name },
          frame.tone,
        ),
        facts([say("Groups:", "组数："), groupsAt(visit).length], bestSoFar(frame)),
      );
    },
    label: (visit, numbers) => visit.parent && `${numbers[visit.depth - 1]}→${groupJoined(visit) + 1}`,
    opening: () =>
      say(
        "Each number goes into a group in which it is coprime to all the others, or into a new one.",
        "每个数要么加入一个与它全都互质的组，要么新开一组。",
      ),
    choice(visit, numbers) {
      if (!visit.parent) return say("There is no group yet.", "开始时一个组也没有。");
      const [number, group] = [numbers[visit.depth - 1], groupJoined(visit)];
      return groupsAt(visit)[group].length > 1
        ? say(
            `${number} is coprime to all of group ${group + 1}, and joins it.`,
            `${number} 与第 ${group + 1} 组的数都互质，加入这一组。`,
          )
        : say(`${number} opens group ${group + 1}.`, `为 ${number} 新开第 ${group + 1} 组。`);
    },
    ...ONLY_BETTER_PLANS,
    found: ({ numbers: [groups] }) =>
      say(`Every number is placed, in ${counted(groups, "group", "")}.`, `所有数都分好了，一共 ${groups} 组。`),
  }),
);

/** @type {(visit: Step) => number} */
const carTaken = (visit) => visit.numbers.findIndex((load, car) => load !== visit.parent?.numbers[car]);

defineRecursion(
  "kitten_cable_cars",
  /** @type {Recursion<[number[], number]>} */ ({
    state(frame) {
      const {
        visit,
        given: [weights, room],
      } = frame;
      const seated = callsTo(visit).slice(1);
      const holders = (visit?.numbers ?? []).map((_, car) =>
        weights.filter((_, i) => seated[i] && carTaken(seated[i]) === car),
      );
      const name = (/** @type {number} */ number) => say(`car ${number}`, `第 ${number} 辆`);
      return column(
        packingView(
          { holders, latest: visit ? carTaken(visit) : -1, left: weights.slice(seated.length), room, name },
          frame.tone,
        ),
        facts([say("Cars:", "车数："), holders.length], bestSoFar(frame)),
      );
    },
    label: (visit, [weights]) => visit.parent && `${weights[visit.depth - 1]}→${carTaken(visit) + 1}`,
    opening: ([, room]) =>
      say(
        `A car carries ${room}. Each kitten takes a car that has room, or a new one.`,
        `每辆车载重 ${room}。每只猫要么坐进装得下它的车，要么新开一辆。`,
      ),
    choice(visit, [weights]) {
      if (!visit.parent) return say("There is no car yet.", "开始时一辆车也没有。");
      const [weight, car] = [weights[visit.depth - 1], carTaken(visit) + 1];
      return car > visit.parent.numbers.length
        ? say(`The kitten of weight ${weight} takes a new car.`, `为重 ${weight} 的猫新开一辆车。`)
        : say(`The kitten of weight ${weight} gets into car ${car}.`, `重 ${weight} 的猫坐进第 ${car} 辆车。`);
    },
    ...ONLY_BETTER_PLANS,
    found: ({ numbers: [cars] }) =>
      say(`Every kitten is seated, in ${counted(cars, "car", "")}.`, `所有猫都上车了，一共 ${cars} 辆。`),
  }),
);

/** @type {(visit: Step) => number} The piece that has just gone in, or 0 if the stick is empty. */
const pieceAdded = ({ numbers: [, filled], parent }) => filled && filled - (parent?.numbers[1] ?? 0);

defineRecursion(
  "sticks",
  /** @type {Recursion<number[]>} */ ({
    state({ visit, given: pieces, tone, isEnd }) {
      const total = pieces.reduce((a, b) => a + b);
      const [stick, , room] = visit?.numbers ?? [0, 0, total];
      // If every shorter length has failed, all the pieces make one stick.
      const left = !visit && isEnd ? [] : [...pieces];
      const holders = Array.from({ length: visit || isEnd ? total / room : 0 }, () => (visit ? [] : [...pieces]));
      for (const call of callsTo(visit).filter(pieceAdded)) {
        holders[call.numbers[0] - 1].push(...left.splice(left.indexOf(pieceAdded(call)), 1));
      }
      const name = (/** @type {number} */ number) => say(`stick ${number}`, `第 ${number} 根`);
      return column(
        packingView({ holders, latest: stick - 1, left, room, name }, tone),
        facts(
          [say("Total:", "总长度："), total],
          [say("Length on trial:", "正在尝试的长度："), holders.length ? room : "–"],
        ),
      );
    },
    label: (visit) =>
      visit.parent ? pieceAdded(visit) || "" : say(`length ${visit.numbers[2]}`, `长度 ${visit.numbers[2]}`),
    opening: () =>
      say("Each length that divides the total is tried, shortest first.", "从小到大尝试总长度的每个约数。"),
    choice(visit) {
      const [stick, filled, length] = visit.numbers;
      if (!visit.parent) return say(`Try to make sticks of length ${length}.`, `尝试拼成长度为 ${length} 的木棒。`);
      if (!filled)
        return say(
          `Stick ${stick - 1} is full, so stick ${stick} is begun.`,
          `第 ${stick - 1} 根拼满了，开始拼第 ${stick} 根。`,
        );
      return say(
        `A piece of ${pieceAdded(visit)} goes into stick ${stick}, which now has ${filled} of ${length}.`,
        `把长 ${pieceAdded(visit)} 的小段放进第 ${stick} 根，已拼 ${filled}，还差 ${length - filled}。`,
      );
    },
    deadEnd({ given: pieces }, visit) {
      const left = [...pieces];
      for (const piece of callsTo(visit).map(pieceAdded)) if (piece) left.splice(left.indexOf(piece), 1);
      const fitting = left.find((piece) => piece <= visit.numbers[2] - visit.numbers[1]);
      return fitting
        ? say(
            `A piece of ${fitting} would fit, but it comes earlier in the list, and a stick takes its pieces in that order only.`,
            `长 ${fitting} 的小段放得下，但它排在前面，而一根木棒只按从前往后的顺序选小段。`,
          )
        : say("Every piece that is left is too long.", "剩下的小段都太长，放不下。");
    },
    beforeCut({ step }) {
      const piece = pieceAdded(callsTo(step.visit)[step.depth]);
      return say(`A piece of ${piece} has failed as the next one here. `, `在这里接上长 ${piece} 的小段失败了。`);
    },
    ending: ([length], { scenes }) =>
      scenes[0].founds.length
        ? ""
        : say(
            `No shorter length works, so all the pieces make one stick of ${length}.`,
            `更短的长度都不行，只能全部拼成一根，长 ${length}。`,
          ),
    found: ({ numbers: [length] }) =>
      say(
        `Every stick is full. No shorter length worked, so ${length} is the answer.`,
        `每一根都拼满了。更短的长度都不行，所以答案是 ${length}。`,
      ),
  }),
);
