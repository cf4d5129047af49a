// Shows what the server makes of a text, before it is an edit.
import { complain, request } from "../site/site.js";
import { state } from "./draft.js";

const asked = new WeakMap();

// preview fills an element with the answer. A newer text calls an older one off.
export async function preview(url, value, into) {
  asked.get(into)?.abort();
  const asking = new AbortController();
  asked.set(into, asking);
  try {
    into.innerHTML = await request(url, { body: new URLSearchParams({ ...state(), value }), signal: asking.signal });
  } catch (error) {
    complain(error);
  }
}

export function closePreview(element) {
  asked.get(element)?.abort();
  element.replaceChildren();
}

// debounced returns an action that waits for a pause. Each element has a wait of its own.
export function debounced(wait, action) {
  const timers = new WeakMap();
  return (element) => {
    clearTimeout(timers.get(element));
    timers.set(element, setTimeout(action, wait, element));
  };
}
