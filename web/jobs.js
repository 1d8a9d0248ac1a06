// Runs the jobs of crates/app/src/services/workers in Workers, or in the page where none can start.

/** A cancelled job may still finish in this time, which spares starting another Worker. */
const GRACE_MS = 200;

/**
 * The whole program of a Worker. It travels as source text, so it may use nothing from this file.
 * Its first message is the compiled module, and each later one a job. `null` ends a job's replies.
 */
function workerMain() {
  self.onmessage = (first) => {
    wasm_bindgen.initSync({ module: first.data });
    self.onmessage = ({ data: job }) => {
      const work = wasm_bindgen.startWork(job);
      for (let reply; (reply = work.advance()) !== undefined; ) self.postMessage(reply);
      work.free();
      self.postMessage(null);
    };
  };
  self.onmessageerror = () => {
    throw new Error("the module did not reach the Worker");
  };
}

export class Jobs {
  /** @type {Worker[]} */
  #idle = [];
  #module;
  #script;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    // A classic script from a blob is the one kind of Worker that starts from `file://`.
    const source = [document.getElementById("glue")?.textContent ?? "", `;(${workerMain})();`];
    this.#script = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
    this.#module = module;
  }

  /**
   * @param {unknown} job
   * @param {(reply: unknown) => void} onReply
   * @returns {() => void} cancels the job
   */
  run(job, onReply) {
    const cancelled = new AbortController();
    const worker = this.#idle.pop() ?? this.#startWorker();
    if (worker) this.#runInWorker(worker, job, onReply, cancelled.signal);
    else runInPage(job, onReply, cancelled.signal, 0);
    return () => cancelled.abort();
  }

  #startWorker() {
    let worker;
    try {
      worker = new Worker(this.#script);
      worker.postMessage(this.#module);
      return worker;
    } catch {
      worker?.terminate();
      return undefined;
    }
  }

  /**
   * @param {Worker} worker
   * @param {unknown} job
   * @param {(reply: unknown) => void} onReply
   * @param {AbortSignal} cancelled
   */
  #runInWorker(worker, job, onReply, cancelled) {
    let delivered = 0;
    let busy = true;
    const discard = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    };
    worker.onmessage = ({ data: reply }) => {
      if (reply === null) {
        busy = false;
        this.#idle.push(worker);
      } else if (!cancelled.aborted) {
        delivered += 1;
        onReply(reply);
      }
    };
    // If the job itself is at fault, it fails again in the page, where the fault can be shown.
    worker.onerror = (event) => {
      event.preventDefault();
      discard();
      runInPage(job, onReply, cancelled, delivered);
    };
    cancelled.onabort = () => setTimeout(() => busy && discard(), GRACE_MS);
    worker.postMessage(job);
  }
}

/**
 * Lets the page draw between two replies.
 * @param {unknown} job
 * @param {(reply: unknown) => void} onReply
 * @param {AbortSignal} cancelled
 * @param {number} skip how many replies a Worker gave before it failed
 */
async function runInPage(job, onReply, cancelled, skip) {
  let work;
  for (let index = 0; ; index++) {
    await new Promise((resolve) => setTimeout(resolve));
    if (cancelled.aborted) break;
    work ??= wasm_bindgen.startWork(job);
    const reply = work.advance();
    if (reply === undefined) break;
    if (index >= skip) onReply(reply);
  }
  work?.free();
}
