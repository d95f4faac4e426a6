// The solution beside the picture, in the chosen tab, with the line of this step lit.

class Listing {
  /** @type {Mark | undefined} */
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

  /** @param {Mark | undefined} mark */
  light(mark) {
    this.lit = mark;
    const lines = this.linesOf(mark ? [mark] : []);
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
