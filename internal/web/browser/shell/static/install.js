// Keeps Riposte in the browser for use offline, and changes to a new version.

// install resolves once the service worker is at work. If a new version arrives later, offer is given the function
// that changes to it.
export async function install(offer) {
  const workers = navigator.serviceWorker;
  // No tab may go on with an old engine, for the new one may have changed the database.
  let wasControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) location.reload();
    wasControlled = true;
  });
  const registration = await workers.register("service-worker.js");
  const takeOver = () => registration.waiting?.postMessage("take over");
  const watch = (coming) => coming?.addEventListener("statechange", () => {
    if (coming.state === "installed" && registration.active) offer(takeOver);
  });
  takeOver(); // nothing has been typed here yet
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  await new Promise((resolve, reject) => {
    const first = registration.active ? null : registration.installing;
    first?.addEventListener("statechange", () => {
      if (first.state === "redundant") reject(new DOMException("its files could not be kept", "QuotaExceededError"));
    });
    workers.ready.then(resolve);
  });
}

// loadEngine compiles the engine, and tells showShare how much of it has come.
export async function loadEngine({ cache: cacheName, engine, bytes }, showShare) {
  const cache = await caches.open(cacheName + " " + new URL(".", location).pathname);
  let response = await cache.match(engine);
  let kept;
  if (!response) {
    response = await fetch(engine);
    if (!response.ok) throw new Error(`its engine could not be fetched (${response.status})`);
    kept = cache.put(engine, response.clone());
  }
  let come = 0;
  const count = new TransformStream({
    transform(chunk, next) {
      showShare((come += chunk.length) / bytes);
      next.enqueue(chunk);
    },
  });
  // It is packed here, so that no host need do it.
  const unpacked = response.body.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
  const asModule = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  const [module] = await Promise.all([WebAssembly.compileStreaming(asModule), kept]);
  return module;
}
