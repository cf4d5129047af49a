// The page that stays while the app's own pages come and go in its frame. It holds the engines, and stands in for the
// server: scripts ask it directly, and the service worker passes on what the browser asks.
import { Engines } from "./engines.js";
import { install, loadEngine } from "./install.js";

const byId = (id) => document.getElementById(id);
const home = new URL(".", location);
const root = home.pathname + "app";
const cookieKey = `riposte ${root} cookies`;
const frame = Object.assign(document.createElement("iframe"), { id: "app", title: "Riposte", hidden: true });
let pageWork = new AbortController(); // ends with the page in the frame

function showNotice(id, detail = "") {
  byId(id).hidden = false;
  byId(id).querySelector("[data-detail]")?.replaceChildren(detail);
}

const storageNotices = { QuotaExceededError: "full", SecurityError: "refused", NotSupportedError: "refused",
  InvalidStateError: "refused", UnknownError: "refused" };

async function start() {
  if (!isSecureContext || location.protocol === "file:") throw new DOMException("", "Insecure");
  if (!navigator.serviceWorker) throw new DOMException("", "SecurityError");
  const offer = (takeOver) => {
    showNotice("newer");
    byId("renew").onclick = takeOver;
  };
  const loading = loadEngine(document.body.dataset, (share) => (byId("share").value = share));
  const [module] = await Promise.all([loading, install(offer)]);
  const onStorage = (error) => showNotice(storageNotices[error] ?? "refused");
  const engines = new Engines({ module, home: home.href, root, onStorage });
  await engines.started;
  return engines;
}

const cookies = () => new URLSearchParams(localStorage.getItem(cookieKey) ?? "");

async function ask({ method, url, headers, body }, signal) {
  const { pathname, search } = new URL(url);
  const cookie = [...cookies()].map((pair) => pair.join("=")).join("; ");
  const request = { method, path: pathname.slice(root.length) + search, headers: [...headers, ["Cookie", cookie]], body };
  return (await started).ask(request, signal);
}

// fetchForPage is fetch, as far as the pages' scripts use it.
async function fetchForPage(url, { signal, ...options } = {}) {
  const sent = new Request(url, options);
  const body = new Uint8Array(await sent.arrayBuffer());
  // A page that is left does not call off a change that it has sent.
  const mayEnd = [signal, (signal || !options.body) && pageWork.signal].filter(Boolean);
  const response = await ask({ method: sent.method, url, headers: sent.headers, body }, AbortSignal.any(mayEnd));
  if (response.headers.has("Location")) return fetchForPage(new URL(response.headers.get("Location"), url).href, { signal });
  return Object.defineProperty(response, "url", { value: url });
}

async function answerWorker({ data, ports: [port] }) {
  try {
    const response = await ask(data, new AbortController().signal);
    port.postMessage({ status: response.status, headers: [...response.headers], body: await response.blob() });
  } catch {
    port.postMessage(null);
  }
}

// After the # stands either a page of the app, such as #/saved, or a shared link, which is the workshop's to open.
function addressAsked() {
  const asked = location.hash.slice(1);
  const address = new URL(asked.startsWith("/") ? root + asked : `${root}/${location.hash}`, home);
  return address.pathname.startsWith(root + "/") ? address.href : root + "/";
}

// follow has the address and the title say what the frame shows.
function follow() {
  const { pathname, search, hash } = frame.contentWindow.location;
  const path = pathname.slice(root.length) + search;
  history.replaceState(null, "", path === "/" ? location.pathname + hash : "#" + path + hash);
  document.title = frame.contentDocument.title;
}

function showPage() {
  if (!frame.contentDocument?.documentElement.dataset.root) {
    showNotice("failed", "its page could not be shown");
    return;
  }
  byId("welcome").hidden = true;
  frame.hidden = false;
  frame.focus();
  follow();
  frame.contentWindow.addEventListener("pagehide", () => {
    pageWork.abort();
    pageWork = new AbortController();
  });
}

globalThis.riposte = {
  fetch: fetchForPage,
  follow,
  setCookie(name, value) {
    const all = cookies();
    all.set(name, value);
    localStorage.setItem(cookieKey, all);
  },
};

// A frame is printed only as far as it shows.
addEventListener("beforeprint", () => (frame.style.height = `${frame.contentDocument.documentElement.scrollHeight}px`));
addEventListener("afterprint", () => (frame.style.height = ""));
addEventListener("hashchange", () => frame.contentWindow?.location.replace(addressAsked()));
for (const button of document.querySelectorAll(".notice .close")) button.onclick = () => (button.parentElement.hidden = true);

const started = start();
try {
  navigator.serviceWorker.onmessage = answerWorker;
} catch {
  // start says why there is none
}
started.then((engines) => {
  frame.onload = showPage;
  frame.src = addressAsked();
  document.body.append(frame);
  engines.gatherCrew();
}, (error) => {
  byId("loading").hidden = true;
  showNotice(error.name === "Insecure" ? "insecure" : storageNotices[error.name] ?? "failed", error.message);
});
