// A tab's engines. One answers for the pages, so that they never wait for a study. It passes heavy work to a crew,
// which has an engine for each core.

const mostInCrew = navigator.deviceMemory < 8 ? 4 : 8; // each holds some tens of megabytes
const noBody = [204, 205, 304];
let lastNumber = 0;

class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #jobs = new Map(); // by number: what hears of each
  #refuse;
  ready = false;
  dead = false;

  constructor({ module, home, root, onStorage }) {
    this.started = new Promise((resolve, reject) => {
      this.#refuse = reject;
      this.#worker.onmessage = ({ data }) => {
        if (data.kind === "started") resolve((this.ready = true));
        else if (data.kind === "storage") onStorage(data.error);
        else if (data.kind === "failed") this.#die(Object.assign(new Error(data.why), { name: data.error }));
        else this.#hear(data);
      };
    });
    this.started.catch(() => {}); // whoever needs it will hear
    this.#worker.onerror = (event) => this.#die(new Error(event.message ?? "the engine could not be started"));
    this.tell({ kind: "start", module, home, root });
  }

  tell(message) {
    this.#worker.postMessage(message);
  }

  // run resolves with "end" or "pass". What comes before that goes to hear.
  run(request, hear) {
    return new Promise((resolve, reject) => {
      this.#jobs.set(request.number, { hear, resolve, reject });
      this.tell({ kind: "begin", ...request });
    });
  }

  #hear(message) {
    const job = this.#jobs.get(message.number);
    if (message.kind !== "end" && message.kind !== "pass") return job.hear(message);
    this.#jobs.delete(message.number);
    job.resolve(message.kind);
  }

  #die(error) {
    this.dead = true;
    this.ready = false;
    this.#worker.terminate();
    this.#refuse(error);
    for (const job of this.#jobs.values()) job.reject(error);
  }
}

export class Engines {
  #settings;
  #first;
  #crew = [];
  #crewIsFree = Promise.resolve();

  constructor(settings) {
    this.#settings = settings;
    this.#first = new Engine(settings);
    this.started = this.#first.started;
  }

  // gatherCrew starts those that are missing, one after another, so that the first is soon at work.
  async gatherCrew() {
    this.#crew = this.#crew.filter((engine) => !engine.dead);
    while (this.#crew.length < Math.min(navigator.hardwareConcurrency, mostInCrew)) {
      this.#crew.push(new Engine(this.#settings));
      if (!(await this.#crew.at(-1).started.catch(() => false))) return;
    }
  }

  // ask returns a Response as soon as its head has come. A request is { method, path, headers, body }.
  ask(request, signal) {
    return new Promise((resolve, reject) => {
      let stream, open = true;
      const body = new ReadableStream({ start: (controller) => (stream = controller), cancel: () => (open = false) });
      const hear = ({ kind, status, headers, bytes }) => {
        if (kind === "head") resolve(new Response(noBody.includes(status) ? null : body, { status, headers }));
        else if (open) stream.enqueue(bytes);
      };
      const fail = (error) => {
        open = false;
        stream.error(error);
        reject(error);
      };
      signal.addEventListener("abort", () => fail(signal.reason));
      this.#answer({ ...request, number: ++lastNumber }, hear, signal).then(() => open && stream.close(), fail);
    });
  }

  async #answer(request, hear, signal) {
    if (this.#first.dead) this.#first = new Engine(this.#settings);
    const first = this.#first;
    await first.started;
    signal.throwIfAborted();
    signal.addEventListener("abort", () => first.tell({ kind: "cancel", number: request.number }));
    if (await first.run(request, hear) === "end") return;
    const turn = this.#crewIsFree.then(() => this.#share(request, hear, signal));
    this.#crewIsFree = turn.catch(() => {});
    await turn;
  }

  // share gives one request to every engine that is ready. The answer is that of the first.
  async #share(request, hear, signal) {
    this.gatherCrew();
    await this.#crew[0].started;
    signal.throwIfAborted();
    const { number } = request;
    const members = this.#crew.filter((engine) => engine.ready);
    const parts = new Map();
    const stop = () => members.forEach((engine) => engine.tell({ kind: "cancel", number }));
    const exchange = (engine, part) => {
      if (parts.set(engine, part).size < members.length) return;
      for (const to of members) {
        to.tell({ kind: "parts", number, parts: members.filter((from) => from !== to).map((from) => parts.get(from)) });
      }
      parts.clear();
    };
    signal.addEventListener("abort", stop);
    const runs = members.map((engine, place) => engine.run({ ...request, place, size: members.length }, (message) => {
      if (message.kind === "exchange") exchange(engine, message.part);
      else if (place === 0) hear(message);
    }));
    try {
      await Promise.race([runs[0], Promise.all(runs)]);
    } finally {
      stop();
      await Promise.allSettled(runs);
    }
  }
}
