// Marks the solved problems in a page that `judge open` serves, and gives a task its box for verdicts.
// What a program or a teacher wrote only ever goes into text nodes.
"use strict";
{
  /**
   * @typedef {{ skipped: number, lines: string[], total: number }} Excerpt
   * @typedef {object} Evidence
   * @property {Excerpt} input
   * @property {Excerpt} expected
   * @property {Excerpt} found
   * @property {number | null} differs The first line in which the outputs differ, counted from 0.
   * @property {string} stderr
   * @property {string | null} smallInput
   * @typedef {object} Report All that the judge has said so far.
   * @property {string} [progress]
   * @property {string} [heading]
   * @property {string} [verdict]
   * @property {string} [words]
   * @property {string} [errors] What the compiler said.
   * @property {Evidence | null} [evidence]
   * @property {string[]} [advice]
   * @property {number} [points]
   * @property {string} [error] Why there is no verdict.
   * @property {boolean} [isOver]
   * @property {number} [job]
   * @typedef {{ solved?: string[], ids?: string[], source?: string, extension?: string, kept?: string }} State
   */

  const { lang } = document.documentElement;
  const place = document.getElementById("check");
  const problem = place?.dataset.problem ?? "";
  const LANGUAGES = { cpp: "C++", c: "C", py: "Python", java: "Java", rs: "Rust", go: "Go" };

  /** @type {(english: string, chinese: string) => string} */
  const inLanguage = (english, chinese) => (lang.startsWith("zh") ? chinese : english);

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string | false | null | undefined)[]} children
   */
  const make = (tag, properties, ...children) => {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    for (const child of children) if (child) element.append(child);
    return element;
  };

  /** The judge's words, with what it puts between backticks set as code. */
  const withCode = (words = "") => words.split(/`([^`]+)`/).map((part, i) => (i % 2 ? make("code", {}, part) : part));

  /** @type {(verb: string, order?: object) => Promise<Report & State>} */
  const ask = async (verb, order) => {
    try {
      const body = JSON.stringify({ lang, problem, ...order });
      return await (await fetch(`/open/${verb}`, { method: "POST", body })).json();
    } catch {
      const error = inLanguage(
        "The judge is closed, and what you type is not being kept. Start the judge again, and then come back to this page.",
        "评测程序已经关闭，现在输入的内容不会保存。请重新双击评测程序，再回到这个页面。",
      );
      return { error };
    }
  };

  /** @param {string[]} solved */
  const markSolved = (solved) => {
    for (const link of document.querySelectorAll("a[data-problem]")) {
      if (solved.includes(link.getAttribute("data-problem") ?? "")) link.classList.add("solved");
    }
  };

  /**
   * A text under its title, with a mark from where it first differs from the `other`.
   * @type {(title: string, text: Excerpt, other?: Excerpt, differs?: number | null) => HTMLElement}
   */
  const side = (title, { skipped, lines, total }, other, differs) => {
    const shown = make("pre", {}, skipped > 0 && "…\n");
    const at = typeof differs === "number" ? differs - skipped : -1;
    for (let number = 0; number < Math.max(lines.length, at + 1); number++) {
      const [line, rival] = [lines[number] ?? "", other?.lines[number] ?? ""];
      let alike = 0;
      while (alike < line.length && line[alike] === rival[alike]) alike++;
      if (number !== at) shown.append(`${line}\n`);
      else shown.append(line.slice(0, alike), make("mark", {}, line.slice(alike) || " "), "\n");
    }
    if (skipped + lines.length < total) shown.append(inLanguage(`… (${total} lines in all)`, `…（共 ${total} 行）`));
    if (total === 0) shown.append(inLanguage("(nothing)", "（空）"));
    return make("div", {}, make("small", {}, title), shown);
  };

  /** @param {string} input */
  const playerButton = (input) => {
    const player = document.querySelector(".player");
    const onclick = () => {
      const [fold, box] = [player?.closest("details"), player?.querySelector("textarea")];
      if (fold) fold.open = true;
      if (box) box.value = input;
      Array.from(player?.querySelectorAll("button") ?? [])
        .find((button) => button.textContent === inLanguage("Run", "运行"))
        ?.click();
    };
    const words = inLanguage("Watch our search on this input", "用这个输入单步观看参考程序");
    return player && make("p", {}, make("button", { onclick }, words));
  };

  /** @param {Evidence} evidence */
  const shownEvidence = ({ input, expected, found, differs, stderr, smallInput }) => [
    make(
      "div",
      { className: "sides" },
      side(inLanguage("Input", "输入"), input),
      side(inLanguage("A right answer", "正确答案"), expected, found, differs),
      side(inLanguage("Your output", "你的输出"), found, expected, differs),
    ),
    stderr && make("div", {}, make("small", {}, inLanguage("Error output", "错误输出")), make("pre", {}, stderr)),
    smallInput && playerButton(smallInput),
  ];

  /**
   * The line that the compiler first complains of, as a button that selects it in the box.
   * @type {(errors: string, box: HTMLTextAreaElement) => HTMLElement | null}
   */
  const faultyLine = (errors, box) => {
    const own = errors.split("\n").filter((line) => !line.startsWith("$ ") && line.includes(`${problem}.`));
    const first = [...own.filter((line) => /error/.test(line)), ...own].join("\n");
    const number = Number(/\.\w+(?::|", line )(\d+)/.exec(first)?.[1]);
    const lines = box.value.split("\n");
    if (!lines[number - 1]) return null;
    const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    const onclick = () => {
      box.focus();
      box.setSelectionRange(start, start + lines[number - 1].length);
      box.scrollTop = ((number - 4) * box.scrollHeight) / lines.length;
    };
    const label = inLanguage(`Line ${number}`, `第 ${number} 行`);
    return make("p", {}, make("button", { onclick }, label), " ", make("code", {}, lines[number - 1].trim()));
  };

  /** @type {(report: Report, box: HTMLTextAreaElement) => HTMLElement} */
  const shownReport = ({ heading, verdict, words, errors, evidence, advice = [], points, error }, box) =>
    make(
      "div",
      {},
      error && make("p", {}, error),
      verdict && make("p", {}, make("b", { className: `verdict ${verdict}` }, verdict), " ", ...withCode(words)),
      points !== undefined && make("p", {}, inLanguage(`${points} of 100 points`, `得分：${points} / 100`)),
      ...advice.map((line) => make("p", {}, ...withCode(line))),
      errors && faultyLine(errors, box),
      errors && make("pre", {}, errors.replace(/^\$ .*\n/, "")),
      ...(evidence ? shownEvidence(evidence) : []),
      heading && make("small", {}, heading),
    );

  /**
   * A file as Dev-C++ saved it, which on a Chinese Windows is in GBK.
   * @param {File} file
   */
  const textOf = async (file) => {
    const bytes = await file.arrayBuffer();
    const text = new TextDecoder().decode(bytes);
    return text.includes("\ufffd") ? new TextDecoder("gbk").decode(bytes) : text;
  };

  /** @type {(place: HTMLElement, state: State) => void} */
  const addBox = (place, { ids = [], source, extension, kept }) => {
    const title = inLanguage("Your program", "你的程序");
    const placeholder = inLanguage(
      "Paste your program here, or drop its file.",
      "把程序粘贴到这里，也可以把文件拖进来。",
    );
    const box = make("textarea", { value: source ?? "", placeholder, rows: 16, spellcheck: false, wrap: "off" });
    const input = make("textarea", { rows: 5, spellcheck: false, wrap: "off" });
    const language = make("select", {}, ...Object.entries(LANGUAGES).map(([end, name]) => new Option(name, end)));
    const usual = new Option(inLanguage("By this task", "按本页题面评测"), "");
    const byId = ids.map((id) => new Option(inLanguage(`As at ${id}`, `按 ${id} 评测`), id));
    const judge = make("select", { hidden: !ids.length }, usual, ...byId);
    const status = make("div", {});
    const progress = make("small", {});
    const picker = make("input", { type: "file" });
    language.value = extension ?? "cpp";
    status.setAttribute("role", "status");
    box.setAttribute("aria-label", title);
    input.setAttribute("aria-label", inLanguage("Your own test", "自测数据"));
    language.setAttribute("aria-label", inLanguage("Language", "语言"));
    judge.setAttribute("aria-label", inLanguage("Whose format and limits", "格式和限制"));
    const program = () => ({ source: box.value, extension: language.value });

    let [timer, turn] = [0, 0];
    const keep = async () => {
      timer = 0;
      const { error } = await ask("draft", program());
      if (error) status.replaceChildren(make("p", {}, error));
    };
    box.oninput = language.onchange = () => {
      clearTimeout(timer);
      timer = setTimeout(keep, 400);
    };
    addEventListener("pagehide", () => {
      if (timer) navigator.sendBeacon("/open/draft", JSON.stringify({ lang, problem, ...program() }));
    });
    /** @param {File | undefined} file */
    const load = async (file) => {
      if (!file) return;
      const end = file.name
        .toLowerCase()
        .replace(/.*\./, "")
        .replace(/^(cc|cxx)$/, "cpp");
      if (!(end in LANGUAGES || end === "txt") || file.size > 1 << 18) {
        const words = inLanguage("Choose the source file, such as a .cpp.", "请选择源程序文件，例如 .cpp 文件。");
        return status.replaceChildren(make("p", {}, words));
      }
      // What was in the box may be nowhere else.
      if (box.value.trim()) await ask("version", program());
      [box.value, language.value, picker.value] = [await textOf(file), end === "txt" ? language.value : end, ""];
      await keep();
    };
    picker.onchange = () => load(picker.files?.[0]);
    place.ondragover = (event) => event.preventDefault();
    place.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void load(event.dataTransfer.files[0]);
    };

    const stop = make("button", { hidden: true }, inLanguage("Stop", "停止"));
    /** @param {string | null} own An input to run in place of ours. */
    const check = async (own) => {
      const thisTurn = ++turn;
      status.replaceChildren();
      progress.textContent = inLanguage("starting", "正在准备");
      let report = await ask("check", { ...program(), id: judge.value || null, input: own });
      const { job } = report;
      Object.assign(stop, { hidden: false, onclick: () => ask("stop", { job }) });
      for (let shown = ""; thisTurn === turn; report = await ask("report", { job })) {
        const { progress: step, isOver, ...rest } = report;
        const isEnded = isOver || Boolean(report.error);
        if (isOver && !rest.verdict && !rest.error) rest.error = inLanguage("It was stopped.", "评测已停止。");
        if (JSON.stringify(rest) !== shown) status.replaceChildren(shownReport(rest, box));
        if (rest.verdict && !shown.includes("verdict")) status.scrollIntoView({ block: "nearest" });
        if (rest.verdict === "AC" && own === null) markSolved([problem]);
        shown = JSON.stringify(rest);
        [progress.textContent, stop.hidden] = [isEnded ? "" : step || progress.textContent, isEnded];
        if (isEnded) return;
        await new Promise((resolve) => setTimeout(resolve, 150));
      }
    };

    place.replaceChildren(
      make("h2", {}, title),
      box,
      make(
        "div",
        { className: "tools" },
        make("button", { className: "main", onclick: () => check(null) }, inLanguage("Check", "评测")),
        make("button", { onclick: () => picker.click() }, inLanguage("Choose a file", "选择文件")),
        language,
        judge,
        stop,
        progress,
      ),
      status,
      make(
        "details",
        {},
        make("summary", {}, inLanguage("Try an input of your own", "用自己的输入试一试")),
        input,
        make("p", {}, make("button", { onclick: () => check(input.value) }, inLanguage("Try it", "自测"))),
      ),
      make("small", {}, kept),
    );
  };

  void ask("state").then((state) => {
    markSolved(state.solved ?? []);
    for (const advice of document.querySelectorAll("[data-when-served]")) {
      advice.textContent = advice.getAttribute("data-when-served");
    }
    if (place && state.ids) addBox(place, state);
  });
}
