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
  /** @type {(Count & {input: string}) | undefined} How it went with every cut, on the input that was run last. */
  baseline;
  running = new AbortController();

  count = html("b", "count");
  outcome = html("p", "outcome");
  sentence = html("p", "sentence");
  state = html("div", "state");
  beside = html("div", "beside");
  views = html("div", "views", this.state, this.beside);
  legend = html("div", "legend");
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
    this.picture = PICTURES.get(this.problem) ?? PLAIN_TREE;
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
    const actions = html(
      "div",
      "actions",
      button(say("Run", "运行"), () => void this.runAndShow()),
      button(say("Reset", "还原"), () => {
        this.input.value = this.input.defaultValue;
        this.switches.reset();
        void this.runAndShow();
      }),
    );
    this.input.setAttribute("aria-label", say("Input", "输入"));
    root.replaceChildren(
      this.controls,
      this.outcome,
      this.sentence,
      this.views,
      this.legend,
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
    const without = async (off) => {
      const job = { problem: this.problem, input, off };
      return readRun(await runProgram(job, signal), job, this.marks);
    };
    const known = this.baseline?.input === input ? this.baseline : undefined;
    const whole = off.length ? (known ?? (await without([]))) : undefined;
    const run = (this.run = await without(off));
    const { total, isStopped, output } = whole ?? run;
    this.baseline = { input, total, isStopped, output };
    this.picture = PICTURES.get(this.problem) ?? plainPicture(run);
    this.switches.compare(this.baseline, run, this.picture.bothRight);
    this.listing.strike(run.off);
    this.describe(run);
    this.slider.max = String(run.steps.length);
    this.setBusy(false);
    if (focused instanceof HTMLElement && document.activeElement === document.body)
      focused.focus({ preventScroll: true });
    this.seek(time);
  }

  /** The buttons are far below the picture, so what has come of a press is brought into view. */
  async runAndShow() {
    await this.start(0);
    if (this.run?.steps.length || !this.complaint.textContent) this.root.scrollIntoView({ block: "start" });
    else this.complaint.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows what holds for every moment of a run.
   * @param {Run} run
   */
  describe(run) {
    const { legend, hasTree } = this.picture;
    const tones = (typeof legend === "function" ? legend(run) : legend)
      .filter(([tone]) => tone !== "cross" || this.switches.boxes.size)
      .map(([tone, words]) => html("span", "", tone && html("i", tone), words));
    const keys = html("span", "keys", say("Keys: ← → Home End, space", "键盘：← → Home End，空格播放"));
    this.legend.replaceChildren(...tones, keys);
    this.views.classList.toggle("with-tree", Boolean(hasTree));
    this.views.style.minHeight = "";
    this.outcome.replaceChildren(...present(outcomeOf(run)));
    this.output.textContent = outputOf(run);
    const said = run.said && say("", "程序的原话：\n") + startOf(run.said, 1000, " …");
    this.complaint.textContent = [complaintsOf(run), said].filter(Boolean).join("\n");
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.controls.disabled = this.switches.root.disabled = isBusy;
    this.root.setAttribute("aria-busy", String(isBusy));
    if (isBusy) this.outcome.replaceChildren();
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
    this.input.value = withMap(this.input.value, before, after);
    void this.start(this.time === this.run?.steps.length ? Infinity : this.time);
  };

  /** @param {number} time */
  seek(time) {
    const { run, picture } = this;
    if (!run) return;
    this.pause();
    this.slider.valueAsNumber = this.time = Math.max(0, Math.min(time, run.steps.length));
    this.root.classList.toggle("stepped", this.time > 0);
    const step = /** @type {Step | undefined} */ (run.steps[this.time]);
    this.count.textContent = statesIn(step ? step.states : run.total);
    this.listing.light(step);
    const frame = run.steps.length ? frameAt(run, this.time) : undefined;
    const isTooLarge = frame?.given === null && PICTURES.has(this.problem);
    const why = isTooLarge ? say("This case is too large to draw.", "这组数据太大，无法画出。") : "";
    this.sentence.textContent = frame && step ? why || sentenceOf(picture, frame, run) : closingSentence(picture, run);
    if (frame && !isTooLarge && (step || (run.isWhole && !isCutShort(run)))) {
      this.state.replaceChildren(picture.state(frame, this.edit));
      if (this.state.querySelector("canvas")) this.state.append(html("div", "title", ONLY_COLOURS));
      this.beside.replaceChildren(picture.beside(frame, (time) => this.seek(time)));
    } else {
      // The last step that was recorded is not the end, and its figures would contradict the answer.
      const drawn = statesIn(frame?.step.states ?? 0);
      const notice = say(
        `The end of this search has no picture. Step back to see the first ${drawn}.`,
        `这次搜索的结尾没有画面。向前回看，可以看到前 ${drawn}。`,
      );
      this.state.replaceChildren(html("p", "notice", frame && (why || notice)));
      this.beside.replaceChildren();
    }
    // A picture takes the height that it needs, and keeps it, so that what is below does not jump.
    this.views.style.minHeight = `${this.views.offsetHeight}px`;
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
