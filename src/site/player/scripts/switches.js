// A switch for each cut and estimate, and the two counts side by side.

/** @typedef {{total: number, isStopped: boolean, output: string}} Count */

class Switches {
  root = html("fieldset", "switches");
  counts = html("div", "counts");
  remark = html("div", "title");
  /** @type {Map<number, HTMLInputElement>} */
  boxes = new Map();

  /**
   * @param {Mark[]} marks
   * @param {() => void} onChange
   */
  constructor(marks, onChange) {
    const title = say("Switch a cut off, and compare", "关掉某个剪枝，比一比");
    this.root.append(html("div", "title", title), this.counts, this.remark);
    for (const [index, mark] of marks.entries()) {
      if (mark.word !== "Cut") continue;
      const box = Object.assign(html("input", ""), { type: "checkbox", checked: true, onchange: onChange });
      this.boxes.set(index, box);
      this.root.append(html("label", "", box, html("span", "", html("b", "", mark.label), say(": ", "："), mark.text)));
    }
    this.root.hidden = !this.boxes.size;
  }

  /** The marks of the cuts that are switched off. */
  off() {
    return [...this.boxes].filter(([, box]) => !box.checked).map(([index]) => index);
  }

  reset() {
    this.boxes.forEach((box) => (box.checked = true));
  }

  /** @type {(whole: Count, switched: Count, bothRight: string | undefined) => void} */
  compare(whole, switched, bothRight) {
    const most = Math.max(whole.total, switched.total, 1);
    /** @type {(name: string, tone: string, count: Count) => HTMLElement} */
    const figure = (name, tone, { total, isStopped }) => {
      const bar = html("i", tone);
      // How far a stopped search got says only how fast this computer is.
      bar.style.width = `${isStopped ? 100 : (100 * total) / most}%`;
      const words = isStopped ? say(`over ${statesIn(total)}`, `超过 ${statesIn(total)}`) : statesIn(total);
      return html("div", "", html("span", "faint", name), html("b", "", words), bar);
    };
    const isSame = this.off().length > 0 && whole.total === switched.total;
    const differs = !whole.isStopped && !switched.isStopped && whole.output !== switched.output;
    const doubt = say(
      "Either the task has several right answers, or this cut loses one.",
      "可能是题目有多个正确答案，也可能是这个剪枝剪掉了答案。",
    );
    this.remark.textContent = sentences(
      differs && say("The output is not the same as with all on.", "输出与全部开启时不同。"),
      differs && (bothRight ?? doubt),
      isSame &&
        say(
          "No state is saved on this input. A cut may act only on other inputs, such as one with no answer, or save only time and memory.",
          "在这组输入上状态数没有变。有的剪枝只对别的输入（例如无解的输入）起作用，有的只节省时间和内存。",
        ),
    );
    this.counts.replaceChildren(
      figure(say("All on", "全部开启"), "current", whole),
      figure(say("As switched", "按当前开关"), this.off().length ? "cut" : "current", switched),
    );
  }
}
