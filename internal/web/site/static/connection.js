// Says so for as long as the server does not answer. The document gets a "reconnected" event when it does again.
import { send } from "./place.js";

const banner = document.getElementById("lost");
let timer;

// heard notes whether a request had any answer, and asks again after a while.
export function heard(answered) {
  const wasLost = !banner.hidden;
  banner.hidden = answered;
  clearTimeout(timer);
  timer = setTimeout(ask, answered ? 5000 : 1000);
  if (answered && wasLost) document.dispatchEvent(new Event("reconnected"));
}

async function ask() {
  if (document.hidden) return;
  heard(await send("/static/site/icon.svg", { signal: AbortSignal.timeout(10000) }).then(() => true, () => false));
}

document.addEventListener("visibilitychange", ask);
heard(true);
