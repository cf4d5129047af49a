// Saves the ruleset of a form, for the editor and the builder, and carries it from one of those to the other.
import { insist, rooted, showAddress } from "../site/site.js";

const carriedKey = "riposte-ruleset-carried";

// The browser keeps what is typed until it is saved, for a page that is closed or has lost the server.
const stashKey = () => "riposte-ruleset" + location.search;

// keep returns changed, which the page calls when it has changed the form's text. replaced tells the page that this
// module has. A page whose text follows its edits only after a time gives settle, which waits for that, and isPending.
// One that gives isRight is not left while it has mistakes.
export function keep(form, { replaced, settle = () => {}, isPending = () => false, isRight = () => true }) {
  const { text, name } = form.elements;
  const saving = document.getElementById("saving");
  const unsaved = document.getElementById("unsaved");
  let savedText = text.value, isSaving, isCarried;

  function stash() {
    if (text.value === savedText) localStorage.removeItem(stashKey());
    else localStorage.setItem(stashKey(), JSON.stringify({ text: text.value, revision: form.dataset.revision }));
  }

  function offerStash() {
    const left = JSON.parse(localStorage.getItem(stashKey()));
    unsaved.hidden = left === null || left.text === text.value;
    document.getElementById("take-unsaved").onclick = () => {
      unsaved.hidden = true;
      text.value = left.text;
      form.dataset.revision = left.revision; // so that saving asks, if the file has changed since
      stash();
      replaced();
    };
    document.getElementById("drop-unsaved").onclick = () => {
      unsaved.hidden = true;
      stash();
    };
  }

  function takeCarried() {
    const carried = JSON.parse(sessionStorage.getItem(carriedKey));
    sessionStorage.removeItem(carriedKey);
    if (carried?.to !== location.pathname + location.search) return;
    [text.value, name.value, savedText] = [carried.text, carried.name, carried.savedText];
    form.dataset.revision = carried.revision;
  }

  function tell(className, textContent) {
    saving.replaceChildren(Object.assign(document.createElement("span"), { className, textContent }));
  }

  // save returns whether what is on the screen is now saved, and ready to use.
  async function save() {
    tell("quiet", "Saving…");
    await settle();
    const sent = { text: text.value, name: name.value };
    const isOpened = name.value.trim().toLowerCase() === form.dataset.opened.toLowerCase();
    const body = new URLSearchParams({ ...sent, revision: isOpened ? form.dataset.revision : 0 });
    const saved = JSON.parse(await insist("/rules/save", body));
    Object.assign(form.dataset, { opened: saved.name, revision: saved.revision });
    savedText = sent.text;
    localStorage.removeItem(stashKey());
    showAddress(location.pathname + "?name=" + encodeURIComponent(saved.name));
    stash();
    if (text.value !== sent.text || name.value !== sent.name || isPending()) return false;
    name.value = saved.name;
    if (isRight()) tell("said", "Saved.");
    else tell("problem", "Saved, but not ready to use: first fill in or mend what is marked.");
    return isRight();
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    try {
      const next = event.submitter?.dataset.then;
      if (await save() && next) location.assign(rooted(next + encodeURIComponent(name.value)));
    } catch (error) {
      tell("problem", `Not saved: ${error.message}.`);
    }
    isSaving = false;
  });

  document.addEventListener("click", async ({ target }) => {
    if (!target.dataset.switch) return;
    try {
      await settle();
    } catch (error) {
      return tell("problem", `Not opened: ${error.message}.`);
    }
    const to = rooted(target.dataset.switch) + location.search, { revision } = form.dataset;
    sessionStorage.setItem(carriedKey, JSON.stringify({ to, text: text.value, name: name.value, savedText, revision }));
    isCarried = true;
    location.replace(to); // going back would show an older text
  });

  addEventListener("beforeunload", (event) => {
    if (!isCarried && (text.value !== savedText || isPending())) event.preventDefault();
  });
  takeCarried();
  offerStash();
  return { changed: stash };
}
