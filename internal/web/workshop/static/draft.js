// Holds the draft as the server last sent it. Edits go one at a time and in order, and wait while the server is away.
import { complain, insist, Unanswered } from "../site/site.js";
import { callOff, follow } from "./odds.js";
import { patch } from "./patch.js";

export const forms = document.getElementById("forms");
export const fieldsOf = (form) => Object.fromEntries(new FormData(form));
export const state = () => fieldsOf(document.getElementById("state"));

// typing has the controls that are being typed in. No reply touches those, nor any whose edit is still to be answered.
export const typing = new Set();
const waiting = [];
let queue = Promise.resolve();
const latest = Object.assign(document.createElement("template"), { innerHTML: forms.innerHTML });

export const isWaiting = () => waiting.length > 0;
export const settled = () => queue;
const isBusy = (control) => typing.has(control) || waiting.some((job) => job.from === control);

// refresh shows the latest forms in every control that is not busy. The forms then get a "shown" event.
export function refresh() {
  for (const control of typing) if (!control.isConnected) typing.delete(control);
  patch(forms, latest.content.cloneNode(true), isBusy);
  forms.dispatchEvent(new Event("shown"));
}

// edit sends a change that came from a control, and resolves to whether it was taken.
export function edit(change, from) {
  const row = from?.closest("[data-member]");
  const job = { change, from, row, member: row?.dataset.member };
  waiting.push(job);
  forms.ariaBusy = "true";
  queue = queue.then(() => run(job));
  return queue;
}

// Those who are in the fight may all be others after these, so nobody is edited until they are answered.
// A "link" is not among them, for the page shows its outcome from the start.
const wholesale = new Set(["undo", "redo", "load", "open", "first", "example", "restore", "shared"]);

async function run(job) {
  const fight = forms.querySelector(".fight");
  let html;
  callOff();
  fight.inert = wholesale.has(job.change.do);
  try {
    if (!job.row || job.row.isConnected) html = await deliver({ ...state(), ...changeNow(job) });
  } catch (error) {
    complain(error);
  }
  waiting.shift();
  fight.inert = false;
  if (html && job.change.do === "remove") job.row.remove(); // so that the rows after it keep their controls
  if (html) latest.innerHTML = html;
  else forgetSaid();
  refresh();
  forms.ariaBusy = String(isWaiting());
  if (!isWaiting()) follow(state().encounter);
  return html !== undefined && !("refused" in document.getElementById("state").dataset);
}

// forgetSaid takes away an earlier "Saved" or refusal, which would seem to be about an edit that has had no answer.
function forgetSaid() {
  for (const root of [latest.content, forms]) {
    for (const said of root.querySelectorAll(".said, [data-refusal]")) said.remove();
  }
}

// changeNow follows a member whom an earlier edit has moved up the side.
function changeNow({ change, row, member }) {
  return row ? { ...change, at: change.at.replace(member, row.dataset.member) } : change;
}

async function deliver(fields) {
  const held = document.getElementById("held");
  for (;;) {
    try {
      return await insist("/workshop/edit", new URLSearchParams(fields));
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      held.hidden = false;
      forgetSaid();
      await new Promise((resume) => document.addEventListener("reconnected", resume, { once: true }));
      held.hidden = true;
    }
  }
}

document.addEventListener("reconnected", () => isWaiting() || follow(state().encounter));
