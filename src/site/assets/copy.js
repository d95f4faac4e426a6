// The buttons that copy a sample or a solution.
"use strict";
{
  /**
   * Copies by a selection, which works even where `navigator.clipboard` is missing.
   * @param {string} text
   * @returns {boolean} Whether the browser allowed it.
   */
  const copy = (text) => {
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    area.style.cssText = "position: fixed; top: 0; opacity: 0";
    document.body.append(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    return isCopied;
  };

  for (const button of document.querySelectorAll("button.copy")) {
    if (!(button instanceof HTMLElement)) continue;
    const label = button.textContent;
    button.addEventListener("click", () => {
      const { text = button.nextElementSibling?.textContent ?? "", done, failed } = button.dataset;
      button.textContent = (copy(text) ? done : failed) ?? label;
      button.focus({ preventScroll: true });
      setTimeout(() => (button.textContent = label), 1500);
    });
  }
}
