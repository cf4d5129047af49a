// What every page shares: asking the server, swapping in its answer, and saying how that went.
import { heard } from "./connection.js";
import { retract, say } from "./messages.js";
import { prefer, send } from "./place.js";

export { retract, say };
export { rooted, showAddress } from "./place.js";

// A Refusal is the server's own message about a request.
export class Refusal extends Error {
  constructor(status, message, cause) {
    super(message, { cause });
    this.status = status;
  }
}

// Unanswered is the error of a request that did not reach the server, or whose answer was cut short.
export class Unanswered extends Error {
  constructor() {
    super("Riposte does not answer");
  }
}

// request returns the text of the answer. With a body it posts. If the server offers to undo what it did, that is shown.
// read takes the text from the response, for a page that follows a long answer as it comes.
export async function request(url, { body, signal, read = (response) => response.text() } = {}) {
  let response, text;
  try {
    response = await send(url, { method: body ? "POST" : "GET", body, signal });
    text = await read(response);
  } catch (error) {
    if (signal?.aborted) throw error;
    heard(false);
    throw new Unanswered();
  }
  heard(true);
  const cause = body ? undefined : new URL(url, location).pathname; // a page that polls mends without anybody's action
  if (!response.ok) {
    const isProblem = response.headers.get("Content-Type")?.includes("json");
    throw new Refusal(response.status, isProblem ? JSON.parse(text).detail : response.statusText, cause);
  }
  if (cause) retract(cause);
  if (response.headers.has("Riposte-Undo")) offerUndo(new URLSearchParams(response.headers.get("Riposte-Undo")));
  return text;
}

// After an undo the page is loaded again, unless it handles the document's "undone" event and prevents that.
function offerUndo(offer) {
  const run = async () => {
    try {
      await request(offer.get("post"), { body: new URLSearchParams() });
    } catch (error) {
      return complain(error);
    }
    if (document.dispatchEvent(new Event("undone", { cancelable: true }))) location.reload();
  };
  say(offer.get("said"), { action: { label: "Undo", run } });
}

// insist posts a form that saves a file. If that would overwrite what the page has not seen, it asks first.
export async function insist(url, body) {
  try {
    return await request(url, { body });
  } catch (error) {
    if (error.status !== 409) throw error;
    if (!confirm(`${error.message}. Replace it? You can undo that.`)) throw error;
    body.set("replace", "yes");
    return request(url, { body });
  }
}

// complain says what went wrong with a request, unless it was called off. A lost server has a banner of its own.
export function complain(error) {
  if (error.name === "AbortError" || error instanceof Unanswered) return;
  say(error.message, { cause: error.cause, problem: true });
}

// swap fills an element with the server's HTML. What has an id keeps the focus, and stays open or shut.
export function swap(target, html) {
  const focused = target.contains(document.activeElement) && document.activeElement.id;
  const folds = [...target.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
  target.innerHTML = html;
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

document.getElementById("ac-style")?.addEventListener("change", ({ target }) => {
  prefer("riposte-ac", target.value);
  location.reload();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
}, true);
