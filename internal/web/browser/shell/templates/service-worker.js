// Serves Riposte's own files when there is no network, and passes what its pages ask for to a tab that has an engine.
const { folder, engine, files } = {{.}};

const home = new URL(registration.scope);
const root = home.pathname + "app/";
const cacheName = `${folder} ${home.pathname}`; // other copies of Riposte may share the host

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOlderFiles().then(() => clients.claim())));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

// On a first visit the page fetches the engine itself, to show how far it has come.
async function keepFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request(home, { cache: "reload" }), ...files]);
  if (registration.active && !(await cache.match(engine))) await cache.add(engine);
}

async function dropOlderFiles() {
  for (const name of await caches.keys()) {
    if (name !== cacheName && name.startsWith("riposte-") && name.endsWith(" " + home.pathname)) await caches.delete(name);
  }
}

const isShell = (url) => [home.pathname, home.pathname + "index.html"].includes(new URL(url).pathname);

async function answer(request) {
  const { pathname, search } = new URL(request.url);
  if (!pathname.startsWith(root)) {
    return await caches.match(isShell(request.url) ? home : request, { cacheName, ignoreVary: true }) ?? fetch(request);
  }
  // A page that is opened in a tab of its own needs an engine round it.
  if (request.destination === "document") return Response.redirect(`${home}#/${pathname.slice(root.length)}${search}`);
  if (request.method !== "GET" && !request.referrer.startsWith(home)) return Response.error();
  return askEngine(request);
}

// askEngine asks the tab that was last in use. Any would do, for they share the database.
async function askEngine(request) {
  const tabs = (await clients.matchAll({ includeUncontrolled: true })).filter((tab) => isShell(tab.url));
  const tab = tabs.find((each) => each.focused) ?? tabs.find((each) => each.visibilityState === "visible") ?? tabs[0];
  if (!tab) return Response.error();
  const { method, url } = request;
  const { port1, port2 } = new MessageChannel();
  tab.postMessage({ method, url, headers: [...request.headers], body: new Uint8Array(await request.arrayBuffer()) }, [port2]);
  const { data } = await new Promise((take) => (port1.onmessage = take));
  if (!data) return Response.error();
  const to = new Headers(data.headers).get("Location");
  return to ? Response.redirect(new URL(to, url), data.status) : new Response(data.body.size ? data.body : null, data);
}
