// The solution beside the picture, in the chosen tab, with the line of this step lit.

/**
 * The first line on which the function that holds this line calls itself, if there is one.
 * @param {HTMLElement} line
 */
function recursiveCall(line) {
  const lines = /** @type {HTMLElement[]} */ ([...(line.parentElement?.children ?? [])]);
  const names = lines.map((it) => /^(?:[ \w()]*\bfn |\w[^(=]* )(\w+)(?:<.*>)?\(/.exec(it.textContent ?? "")?.[1]);
  const at = lines.indexOf(line);
  const call = `${lastOf(names.slice(0, at + 1).filter(Boolean))}(`;
  const next = names.findIndex((name, i) => name && i > at);
  return lines.slice(at + 1, next < 0 ? undefined : next).find((it) => it.textContent?.includes(call)) ?? [];
}

class Listing {
  /** @type {Step | undefined} */
  lit;

  /**
   * @param {HTMLElement} root
   * @param {Mark[]} visits Their lines are kept in sight while no line is lit.
   */
  constructor(root, visits) {
    this.root = root;
    this.visits = visits;
    document.addEventListener("codechange", () => this.light(this.lit));
  }

  /**
   * The lines of these marks, in both tabs.
   * @param {Mark[]} marks
   */
  linesOf(marks) {
    const lines = marks.flatMap((mark) =>
      Object.entries(mark.lines).flatMap(
        ([syntax, index]) => this.root.querySelector(`.lines.of-${syntax}`)?.children[index ?? -1] ?? [],
      ),
    );
    return /** @type {HTMLElement[]} */ (lines);
  }

  /**
   * Gives a class to these lines, and takes it from all the others.
   * @type {(name: string, lines: HTMLElement[]) => void}
   */
  flag(name, lines) {
    this.root.querySelectorAll(`.${name}`).forEach((line) => line.classList.remove(name));
    lines.forEach((line) => line.classList.add(name));
  }

  /** @param {Step | undefined} step */
  light(step) {
    this.lit = step;
    const marked = this.linesOf(step ? [step.mark] : []);
    // A return that undoes nothing is shown on the call that it returns to.
    const lines = step?.kind === "back" && step.mark.word === "Visit" ? marked.flatMap(recursiveCall) : marked;
    this.flag("lit", lines);
    for (const line of lines.length ? lines : this.linesOf(this.visits)) {
      const box = /** @type {HTMLElement} */ (line.parentElement);
      const top = line.offsetTop - box.scrollTop;
      // The text stays still while the lit line is in sight.
      if (top < line.offsetHeight || top > box.clientHeight - 2 * line.offsetHeight) {
        box.scrollTop = line.offsetTop - box.clientHeight / 2;
      }
    }
  }

  /** @param {Mark[]} cuts Those that are switched off. */
  strike(cuts) {
    this.flag("struck", this.linesOf(cuts));
  }
}
