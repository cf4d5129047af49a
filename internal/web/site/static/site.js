// What every page shares: asking the server, swapping in its answer, and saying what went wrong.

// A Refusal is the server's own message about a request.
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

// request returns the text of the answer. With a body it posts.
export async function request(url, { body, signal } = {}) {
  const response = await fetch(url, { method: body ? "POST" : "GET", body, signal });
  if (!response.ok) throw new Refusal(response.status, (await response.json()).detail);
  return response.text();
}

// swap fills an element with the server's HTML. What has an id keeps the focus, and stays open or shut.
export function swap(target, html) {
  const focused = target.contains(document.activeElement) && document.activeElement.id;
  const folds = [...target.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
  target.innerHTML = html;
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

let toastTimer;

// say shows a message for a while.
function say(message) {
  const toast = document.getElementById("toast");
  toast.textContent = message.charAt(0).toUpperCase() + message.slice(1);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 8000);
}

// complain says what went wrong with a request, unless it was called off.
export function complain(error) {
  if (error.name === "AbortError") return;
  say(error instanceof Refusal ? error.message : "Riposte does not answer. Is it still running?");
}

document.getElementById("ac-style")?.addEventListener("change", ({ target }) => {
  document.cookie = `riposte-ac=${target.value}; path=/; max-age=34560000; samesite=lax`;
  location.reload();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
}, true);

// insist posts a form that saves a file. If that would overwrite another, it asks first.
export async function insist(url, body) {
  try {
    return await request(url, { body });
  } catch (error) {
    if (error.status !== 409 || !confirm(`${error.message}. Replace it?`)) throw error;
    body.set("replace", "yes");
    return request(url, { body });
  }
}
