// Runs a solution's WebAssembly in a worker.

/* global PROGRAMS */

/**
 * @typedef {object} Job
 * @property {string} problem
 * @property {string} input
 * @property {number[]} off The marks of the cuts that are switched off.
 */

/** @typedef {{stdout: string, stderr: string, ending: "exit" | "trap" | "clock" | "unable"}} Printed */

/** The recorder stops a search sooner. This is for one that takes long between two states. */
const PATIENCE_MS = 8000;
/** The characters of an output that are shown. */
const MOST_SHOWN = 20000;

/**
 * The whole of the worker. A page that is opened from a file can start a worker only from a
 * `Blob`, so this is passed as text, and uses nothing outside itself. It posts the start of the
 * output as it is written, so that this outlives a worker that is stopped, and at the end a `Printed`.
 * @param {MessageEvent<Job & {programs: string, mostShown: number}>} message
 */
async function work({ data }) {
  const encoder = new TextEncoder();
  const settings = [`PROBLEM=${data.problem}`, `OFF=${data.off.join(",")}`, "ANNOUNCE_COMPLAINTS=1"];
  const streams = [new TextDecoder(), new TextDecoder(), new TextDecoder()];
  const printed = ["", "", ""];
  const exit = new Error();
  let unread = encoder.encode(data.input);
  let memory = new WebAssembly.Memory({ initial: 0 });
  const view = () => new DataView(memory.buffer);
  /** @type {(at: number, value: number) => void} */
  const put = (at, value) => view().setUint32(at, value, true);

  /** @type {(name: string, words: string[]) => WebAssembly.ModuleImports} */
  const listing = (name, words) => ({
    [`${name}_sizes_get`]: (/** @type {number} */ count, /** @type {number} */ size) => {
      put(count, words.length);
      put(size, words.join("\0").length + 1);
    },
    [`${name}_get`]: (/** @type {number} */ starts, /** @type {number} */ at) =>
      words.forEach((word, i) => {
        put(starts + 4 * i, at);
        at += encoder.encodeInto(`${word}\0`, new Uint8Array(memory.buffer, at)).written;
      }),
  });
  /**
   * A read or a write may stop short, so each handles only the first of its buffers.
   * @type {(move: (stream: number, buffer: Uint8Array) => number) =>
   *   (stream: number, buffers: number, count: number, moved: number) => void}
   */
  const transfer = (move) => (stream, buffers, _count, moved) => {
    const [at, size] = [buffers, buffers + 4].map((field) => view().getUint32(field, true));
    put(moved, move(stream, new Uint8Array(memory.buffer, at, size)));
  };
  // A call that returns nothing gives the program 0, which means success.
  const system = {
    ...listing("args", [data.problem, "--classic"]),
    ...listing("environ", settings),
    fd_read: transfer((_, buffer) => {
      const part = unread.subarray(0, buffer.length);
      buffer.set(part);
      unread = unread.subarray(part.length);
      return part.length;
    }),
    fd_write: transfer((stream, buffer) => {
      const text = streams[stream].decode(buffer, { stream: true });
      if (stream === 1 && printed[1].length <= data.mostShown) postMessage(text);
      printed[stream] += text;
      return buffer.length;
    }),
    /** @type {(clock: number, precision: bigint, at: number) => void} */
    clock_time_get: (_clock, _precision, at) =>
      view().setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true),
    // This only seeds hash maps, and no output depends on their order.
    random_get: () => {},
    proc_exit: () => {
      throw exit;
    },
  };
  // All the solutions are one program, which must start even if a user's asks for a call that is not here.
  const NOT_SUPPORTED = 52;
  const calls = new Proxy(system, { get: (known, name) => Reflect.get(known, name) ?? (() => NOT_SUPPORTED) });
  let ending = "unable";
  try {
    const bytes = Uint8Array.from(atob(data.programs), (byte) => byte.charCodeAt(0));
    const { instance } = await WebAssembly.instantiate(bytes, new Proxy({}, { get: () => calls }));
    ending = "exit";
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    /** @type {() => void} */ (instance.exports._start)();
  } catch (error) {
    if (error !== exit) printed[2] += `\n${String(error)}`;
    if (error !== exit && ending === "exit") ending = "trap";
  }
  postMessage({ stdout: printed[1], stderr: printed[2], ending });
}

const WORKER = URL.createObjectURL(new Blob([`onmessage = ${work}`], { type: "text/javascript" }));

/**
 * A run that is cancelled never settles.
 * @param {Job} job
 * @param {AbortSignal} cancelled
 * @returns {Promise<Printed>}
 */
function runProgram(job, cancelled) {
  return new Promise((resolve) => {
    const worker = new Worker(WORKER);
    /** @param {Printed} [printed] */
    const end = (printed) => {
      clearTimeout(timer);
      worker.terminate();
      if (printed) resolve(printed);
    };
    let stdout = "";
    const timer = setTimeout(() => end({ stdout, stderr: "", ending: "clock" }), PATIENCE_MS);
    cancelled.addEventListener("abort", () => end());
    worker.onmessage = (/** @type {MessageEvent<Printed | string>} */ { data }) =>
      typeof data === "string" ? (stdout += data) : end(data);
    worker.onerror = () => end({ stdout, stderr: "", ending: "unable" });
    worker.postMessage({ ...job, programs: PROGRAMS, mostShown: MOST_SHOWN });
  });
}
