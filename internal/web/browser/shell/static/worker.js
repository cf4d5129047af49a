// Runs one engine, off the page's thread. The Go program finds all that it needs in globalThis.host.
import { hold, openDisk } from "./disk.js";
import "./wasm_exec.js";

const exchanges = new Map(); // by job: what takes the others' parts
let begin, cancel;

// pause lets waiting messages in. A timer would be held to 4 ms.
const channel = new MessageChannel(), paused = [];
channel.port1.onmessage = () => paused.shift()();
const pause = () => new Promise((wake) => {
  paused.push(wake);
  channel.port2.postMessage(null);
});

async function start({ module, home, root }) {
  const name = `riposte ${root}`;
  const disk = await openDisk(name, (error) => postMessage({ kind: "storage", error: error.name }));
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  const release = await hold(`${name} opening`); // only one may bring the database up to date
  globalThis.host = {
    home, root, disk, pause,
    started(...functions) {
      [begin, cancel] = functions;
      release();
      postMessage({ kind: "started" });
    },
    failed: (why) => postMessage({ kind: "failed", why }),
  };
  await go.run(instance).finally(release);
  throw new Error("the engine has stopped");
}

// jobOf gives a request the means to answer it.
function jobOf(request) {
  const { number } = request;
  const tell = (kind, more) => postMessage({ kind, number, ...more });
  return {
    ...request,
    head: (status, headers) => tell("head", { status, headers }),
    write: (bytes) => tell("write", { bytes }),
    pass: () => tell("pass"),
    exchange: (part) => new Promise((take) => {
      exchanges.set(number, take);
      tell("exchange", { part });
    }),
    end() {
      takeParts(number, []);
      tell("end");
    },
  };
}

function takeParts(number, parts) {
  exchanges.get(number)?.(parts);
  exchanges.delete(number);
}

const fail = (error) => postMessage({ kind: "failed", why: error.message, error: error.name });
addEventListener("unhandledrejection", ({ reason }) => fail(reason));

onmessage = ({ data }) => {
  if (data.kind === "start") start(data).catch(fail);
  if (data.kind === "begin") begin(jobOf(data));
  if (data.kind === "cancel") cancel(data.number);
  if (data.kind === "parts") takeParts(data.number, data.parts);
};
