// The solution beside the picture, in the chosen tab, with the line of this step lit.

class Listing {
  /** @type {Mark | undefined} */
  lit;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    document.addEventListener("codechange", () => this.light(this.lit));
  }

  /**
   * Gives a class to the lines of these marks, in both tabs, and takes it from all the others.
   * @type {(name: string, marks: Mark[]) => HTMLElement[]}
   */
  flag(name, marks) {
    this.root.querySelectorAll(`.${name}`).forEach((line) => line.classList.remove(name));
    const lines = marks.flatMap((mark) => Object.entries(mark.lines).flatMap(([syntax, index]) =>
      this.root.querySelector(`.lines.of-${syntax}`)?.children[index ?? -1] ?? []));
    lines.forEach((line) => line.classList.add(name));
    return /** @type {HTMLElement[]} */ (lines);
  }

  /** @param {Mark | undefined} mark */
  light(mark) {
    this.lit = mark;
    for (const line of this.flag("lit", mark ? [mark] : [])) {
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
    this.flag("struck", cuts);
  }
}
