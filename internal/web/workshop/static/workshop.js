// Sends each edit with the draft, one at a time and in order, and patches in the forms that come back.
import { complain, insist, request } from "/static/site/site.js";
import { callOff, follow } from "./odds.js";
import { patch } from "./patch.js";

const forms = document.getElementById("forms");
const undoButton = document.getElementById("undo");
const stateOf = (form) => Object.fromEntries(new FormData(form));
const state = () => stateOf(document.getElementById("state"));

const earlier = [];
const typing = new Map(); // controls whose value has not been answered yet, with a count of their changes
let queue = Promise.resolve();
let waiting = 0;

function remember(older) {
  earlier.push(older);
  undoButton.disabled = false;
}

// edit returns whether the change was taken. from is the control that it came from.
function edit(change, from) {
  const typed = typing.get(from);
  waiting++;
  return (queue = queue.then(async () => {
    const before = state();
    callOff();
    const send = (fields) => insist("/workshop/edit", new URLSearchParams({ ...before, ...fields }));
    let html, taken = true;
    try {
      html = await send(change);
    } catch (error) {
      complain(error);
      taken = false;
      if (from?.dataset.do && !from.matches("button")) html = await send({ do: "show", at: before.editing }).catch(() => {});
    }
    if (typing.get(from) === typed) typing.delete(from);
    if (html) show(html, before, change.undoing);
    waiting--;
    follow(state().encounter);
    return taken;
  }));
}

function show(html, before, undoing) {
  const model = document.createElement("template");
  model.innerHTML = html;
  patch(forms, model.content, (control) => typing.has(control));
  filterRules();
  if (state().encounter !== before.encounter && !undoing) remember(before);
}

const sideOf = (element) => element.closest("[data-side]")?.dataset.side ?? "0";

function changeOf(control) {
  const value = control.type === "checkbox" ? (control.checked ? "on" : "off") : control.value;
  return { ...control.dataset, side: sideOf(control), value };
}

function debounced(wait, action) {
  let timer;
  return (...values) => {
    clearTimeout(timer);
    timer = setTimeout(action, wait, ...values);
  };
}

// preview fills an element with what the server makes of a text. A newer text calls an older one off.
const previews = new WeakMap();
async function preview(url, control, into) {
  previews.get(into)?.abort();
  const asking = new AbortController();
  previews.set(into, asking);
  try {
    into.innerHTML = await request(url, { body: new URLSearchParams({ ...state(), value: control.value }), signal: asking.signal });
  } catch (error) {
    complain(error);
  }
}

const search = (input) => preview("/workshop/search", input, input.form.querySelector(".hits"));
const readSoon = debounced(150, (area) => preview("/workshop/read", area, area.form.querySelector(".pasted")));
const countSoon = debounced(120, (input) => typing.has(input) && edit(changeOf(input), input));

function closeHits(form) {
  const hits = form.querySelector(".hits");
  previews.get(hits)?.abort();
  hits.replaceChildren();
}

function filterRules() {
  const words = document.getElementById("find-rule").value.toLowerCase().replaceAll("-", " ").split(/\s+/).filter(Boolean);
  for (const family of forms.querySelectorAll(".family")) {
    const rules = [...family.querySelectorAll(".rule")];
    for (const rule of rules) rule.hidden = !words.every((word) => rule.querySelector("label").textContent.toLowerCase().includes(word));
    family.hidden = words.length > 0 && rules.every((rule) => rule.hidden);
    if (words.length > 0) {
      family.wasOpen ??= family.open;
      family.open = true;
    } else if (family.wasOpen !== undefined) {
      family.open = family.wasOpen || family.querySelector(":checked:focus") !== null;
      family.wasOpen = undefined;
    }
  }
  document.getElementById("no-rule").hidden = forms.querySelector(".family:not([hidden])") !== null;
}

async function upload(input) {
  const body = new FormData();
  body.set("file", input.files[0]);
  try {
    await edit({ do: "use", side: sideOf(input), value: await insist("/saved/upload", body) });
    closeMenus();
  } catch (error) {
    complain(error);
  }
  input.value = "";
}

function closeMenus(but) {
  for (const menu of forms.querySelectorAll(".menu[open]")) {
    if (menu === but) continue;
    if (menu.contains(document.activeElement)) menu.firstElementChild.focus();
    menu.open = false;
  }
}

async function press(button) {
  if (button.busy) return; // a double click
  button.busy = true;
  const { form } = button;
  const source = form?.elements.value;
  const change = changeOf(button);
  if (button.type === "submit" && source) change.value = source.value;
  const searchBox = button.closest(".side")?.querySelector(".search input");
  if (await edit(change, source)) {
    closeMenus();
    if (form?.matches(".search") || change.do === "paste") source.value = "";
    if (form?.matches(".search")) source.focus(), closeHits(form);
    if (change.do === "paste") form.querySelector(".pasted").replaceChildren(), source.focus();
    if (!button.isConnected && document.activeElement === document.body) (searchBox ?? document.getElementById("find-rule")).focus({ preventScroll: true });
  }
  button.busy = false;
}

forms.addEventListener("input", ({ target }) => {
  if (target.id === "find-rule") return filterRules();
  if (target.closest(".search")) return search(target);
  if (target.closest(".paste")) return target.matches("textarea") && readSoon(target);
  typing.set(target, (typing.get(target) ?? 0) + 1);
  if (target.type === "number" && target.value !== "") countSoon(target);
});

forms.addEventListener("change", ({ target }) => {
  if (target.type === "file") upload(target);
  else if (target.dataset.do && (target.type !== "number" || typing.has(target))) edit(changeOf(target), target);
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const button = target.closest("button[data-do]");
  closeMenus(target.closest(".menu"));
  for (const form of forms.querySelectorAll(".search")) if (!form.contains(target)) closeHits(form);
  if (target.matches(".search input")) search(target);
  if (button && (button.type !== "submit" || !button.form) && (event.detail < 2 || button.dataset.do !== "remove")) press(button);
});

forms.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id === "state" && waiting === 0) return;
  event.preventDefault();
  if (form.id === "state") return queue.then(() => form.requestSubmit());
  if (!form.matches(".search")) return press(event.submitter);
  await search(form.elements.value);
  if (form.elements.value.value) form.querySelector(".hits button")?.click();
});

forms.addEventListener("keydown", (event) => {
  const form = event.target.closest(".search");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") closeMenus();
  if (form && event.key === "Escape") form.elements.value.focus(), closeHits(form);
  if (!form || !step) return;
  event.preventDefault();
  const stops = [...form.elements];
  if (stops.length === 1) search(event.target);
  stops[stops.indexOf(event.target) + step]?.focus();
});

undoButton.addEventListener("click", () => {
  const older = earlier.pop();
  undoButton.disabled = earlier.length === 0;
  edit({ ...older, do: "text", value: older.encounter, undoing: true });
});

// A link may have opened something. That becomes the draft, and Undo brings back the one before.
const replaced = document.getElementById("earlier");
if (replaced) {
  remember(stateOf(replaced));
  request("/workshop/edit", { body: new URLSearchParams({ ...state(), do: "show" }) }).catch(complain);
}
history.replaceState(null, "", "/");
follow(state().encounter);
