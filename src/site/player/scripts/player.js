// One player: its controls, its runs, and what it shows of a moment.

/**
 * `input` with one map replaced by another, or as it is if the map's rows are not its lines.
 * @type {(input: string, before: string[][], after: string[][]) => string}
 */
function withMap(input, before, after) {
  const lines = input.split("\n").filter((line) => line.trim());
  const bare = lines.map((line) => line.replace(/\s/g, ""));
  const rows = before.map((row) => row.join(""));
  // The line of sizes can look like a row too, so the search is from the end.
  const isFirst = bare.map((_, at) => rows.every((row, i) => bare[at + i] === row));
  const first = isFirst.lastIndexOf(true);
  if (first < 0) return input;
  after.forEach((row, i) => (lines[first + i] = row.join(/\S\s+\S/.test(lines[first + i]) ? " " : "")));
  return `${lines.join("\n")}\n`;
}

/** @type {(name: string, action: () => void) => HTMLButtonElement} */
function button(name, action) {
  const element = html("button", "", name);
  element.type = "button";
  element.onclick = action;
  return element;
}

class Player {
  /** @type {Run | undefined} */
  run;
  time = 0;
  timer = 0;
  /** The states with every cut, on the input that was run last. */
  baseline = { input: "", total: 0, isStopped: false };
  running = new AbortController();

  count = html("b", "count");
  sentence = html("p", "sentence");
  state = html("div", "state");
  beside = html("div", "beside");
  complaint = html("pre", "complaint");
  output = html("pre", "");
  slider = html("input", "");
  speed = html("select", "", ...[1, 4, 20].map((times) => new Option(`${times}×`, String(times))));
  playButton = button(say("Play", "播放"), () => (this.timer ? this.seek(this.time) : this.play()));
  controls = html("fieldset", "controls");

  /** @param {HTMLElement} root As `player/mod.rs` writes it. */
  constructor(root) {
    this.root = root;
    this.problem = root.dataset.problem ?? "";
    this.picture = /** @type {Picture<unknown>} */ (PICTURES.get(this.problem));
    this.marks = /** @type {Mark[]} */ (JSON.parse(root.dataset.marks ?? "[]"));
    this.input = /** @type {HTMLTextAreaElement} */ (root.querySelector("textarea"));
    const visits = this.marks.filter((mark) => mark.word === "Visit");
    this.listing = new Listing(/** @type {HTMLElement} */ (root.querySelector(".listing")), visits);
    this.switches = new Switches(this.marks, () => void this.start(Infinity));

    Object.assign(this.slider, { type: "range", min: 0, oninput: () => this.seek(this.slider.valueAsNumber) });
    this.slider.setAttribute("aria-label", say("Moment of the search", "搜索进度"));
    this.speed.setAttribute("aria-label", say("Speed", "速度"));
    this.sentence.setAttribute("aria-live", "polite");

    this.controls.append(
      button(say("Back", "后退"), () => this.seek(this.time - 1)),
      button(say("Step", "单步"), () => this.seek(this.time + 1)),
      this.playButton,
      button(say("End", "结尾"), () => this.seek(Infinity)),
      this.speed,
      this.slider,
      this.count,
    );
    const legend = this.picture.legend
      .filter(([tone]) => tone !== "cross" || this.switches.boxes.size)
      .map(([tone, words]) => html("span", "", tone && html("i", tone), words));
    const actions = html(
      "div",
      "actions",
      button(say("Run", "运行"), () => void this.start(0)),
      button(say("Reset", "还原"), () => {
        this.input.value = this.input.defaultValue;
        void this.start(0);
      }),
    );
    this.input.setAttribute("aria-label", say("Input", "输入"));
    root.replaceChildren(
      this.controls,
      this.sentence,
      html("div", this.picture.hasTree ? "views with-tree" : "views", this.state, this.beside),
      html(
        "div",
        "legend",
        ...legend,
        html("span", "keys", say("Keys: ← → Home End, space", "键盘：← → Home End，空格播放")),
      ),
      html("div", "pair", this.listing.root, this.switches.root),
      html(
        "div",
        "pair",
        column(html("div", "title", say("Input", "输入")), this.input, actions, this.complaint),
        column(html("div", "title", say("Output", "输出")), this.output),
      ),
    );
    root.tabIndex = 0;
    root.onkeydown = (event) => this.press(event);
  }

  /**
   * Runs the solution on the input, and then shows this moment.
   * @param {number} time
   */
  async start(time) {
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    this.pause();
    // A control loses the focus when it is disabled, and the keys would then stop working.
    const focused = this.root.querySelector(":focus");
    this.setBusy(true);
    const [input, off] = [this.input.value, this.switches.off()];
    /** @param {number[]} off */
    const without = async (off) => readRun(await runProgram({ problem: this.problem, input, off }, signal), this.marks);
    const whole = off.length && this.baseline.input !== input ? await without([]) : undefined;
    const run = (this.run = await without(off));
    if (whole || !off.length) {
      const { total, isStopped } = whole ?? run;
      this.baseline = { input, total, isStopped };
    }
    this.switches.compare(this.baseline, run);
    this.listing.strike(off.map((index) => this.marks[index]));
    this.complaint.textContent = run.complaint && `${refusalOf(run)}\n${run.complaint}`;
    this.slider.max = String(run.steps.length);
    this.setBusy(false);
    if (focused instanceof HTMLElement && document.activeElement === document.body)
      focused.focus({ preventScroll: true });
    this.seek(time);
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.controls.disabled = this.switches.root.disabled = isBusy;
    this.root.setAttribute("aria-busy", String(isBusy));
    if (isBusy) this.sentence.textContent = say("The program is running…", "程序正在运行……");
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.playButton.textContent = say("Play", "播放");
  }

  play() {
    const end = this.run?.steps.length ?? 0;
    this.seek(this.time < end ? this.time + 1 : 0);
    if (this.time >= end) return;
    this.timer = setTimeout(() => this.play(), 600 / Number(this.speed.value));
    this.playButton.textContent = say("Pause", "暂停");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isTyping = event.target === this.input || event.target === this.speed;
    if (isTyping || this.controls.disabled || event.altKey || event.ctrlKey || event.metaKey) return;
    // A presenter's remote sends PageUp and PageDown.
    const [back, on] = [this.time - 1, this.time + 1];
    /** @type {Record<string, number | undefined>} */
    const times = { ArrowLeft: back, PageUp: back, ArrowRight: on, PageDown: on, Home: 0, End: Infinity };
    const time = times[event.key];
    if (time !== undefined) this.seek(time);
    else if (event.key === " " && [this.root, this.slider].some((it) => it === event.target)) this.playButton.click();
    else return;
    event.preventDefault();
  }

  /** @type {Edit} */
  edit = (before, after) => {
    if (this.controls.disabled) return;
    this.input.value = withMap(this.baseline.input, before, after);
    void this.start(this.time === this.run?.steps.length ? Infinity : this.time);
  };

  /** @param {number} time */
  seek(time) {
    const { run, picture } = this;
    if (!run) return;
    this.pause();
    this.slider.valueAsNumber = this.time = Math.max(0, Math.min(time, run.steps.length));
    this.root.classList.toggle("stepped", this.time > 0);
    const step = run.steps.at(this.time);
    this.count.textContent = statesIn(step ? step.states : run.total);
    this.output.textContent = step ? "" : run.output.slice(0, 20000);
    this.listing.light(step?.mark);
    const frame = run.steps.length ? frameAt(run, this.time) : undefined;
    if (frame && frame.given !== null) {
      this.state.replaceChildren(picture.state(frame, this.edit));
      this.beside.replaceChildren(picture.beside(frame, (time) => this.seek(time)));
      this.sentence.textContent = step ? sentenceOf(picture, frame, run) : closingSentence(picture, run);
      return;
    }
    this.state.replaceChildren(frame ? say("This case is too large to draw.", "这组数据太大，无法画出。") : "");
    this.beside.replaceChildren();
    const tooSlow = say("The program was stopped, as it took too long.", "程序运行太久，已中止。");
    const ending = run.complaint ? refusalOf(run) : step ? "" : closingSentence(picture, run);
    this.sentence.textContent = !frame && run.isStopped ? tooSlow : ending;
  }
}

// A player runs when it is first seen, unless the reader has already run it.
for (const root of document.querySelectorAll(".player")) {
  const player = new Player(/** @type {HTMLElement} */ (root));
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      if (!root.hasAttribute("aria-busy")) void player.start(0);
    },
    { rootMargin: "400px" },
  );
  observer.observe(root);
}
