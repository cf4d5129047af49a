// Sends what is typed and chosen in the sentences, and shows what comes of it.
//
// The sentences on the page are those of the text base. Each request has all the edits made to them, and calls off the
// one before it. So an answer is always to the latest key, and cannot overwrite anything newer.
import { complain, request, say } from "../site/site.js";
import { patch } from "../workshop/patch.js";
import { keep } from "../library/keeping.js";
import { choose } from "./menu.js";
import { follow } from "./odds.js";

const form = document.getElementById("ruleset");
const { text, name } = form.elements;
const sentences = document.getElementById("sentences");
const undo = document.getElementById("undo"), redo = document.getElementById("redo");
const find = (selector, id) => sentences.querySelector(`${selector}[data-name="${CSS.escape(id)}"]`);
const isBox = (element) => element.matches("input.blank, textarea.blank");
const before = [], after = [];
let base, edits = [], mustRefresh = true, acted, asking, sending = Promise.resolve(), timer, isRefused, isRight;

const fields = (more) => new URLSearchParams({ text: base, name: name.value, edits: JSON.stringify(edits), ...more });

function showMistakes(mistakes) {
  for (const slips of sentences.querySelectorAll(".slips")) slips.replaceChildren();
  for (const blank of sentences.querySelectorAll("[aria-invalid]")) {
    blank.removeAttribute("aria-invalid");
    blank.removeAttribute("aria-describedby");
  }
  mistakes.filter((mistake) => !mistake.waits).forEach(({ line, blank, text }, i) => {
    const slip = Object.assign(document.createElement("p"), { className: "problem", id: "slip-" + i, textContent: text });
    (find(".line", line) ?? sentences).querySelector(".slips").append(slip);
    find(".blank", blank)?.setAttribute("aria-invalid", "true");
    find(".blank", blank)?.setAttribute("aria-describedby", slip.id);
  });
}

// fit sizes the boxes, in browsers whose styles cannot.
function fit() {
  if (CSS.supports("field-sizing", "content")) return;
  for (const box of sentences.querySelectorAll("input.blank")) box.style.width = `${box.value.length + 3}ch`;
  for (const box of sentences.querySelectorAll("textarea.blank")) box.rows = Math.ceil(box.value.length / (box.clientWidth / 8)) || 1;
}

function showSentences(html) {
  const all = () => [...sentences.querySelectorAll(".blank")];
  const was = all().map((blank) => blank.dataset.name), focused = document.activeElement;
  const isStill = acted !== undefined && (focused === document.body || focused.dataset.name === acted);
  patch(sentences, Object.assign(document.createElement("div"), { innerHTML: html }), (box) => box === focused && box.dataset.typed === "yes");
  fit();
  if (isStill) {
    const isNew = (blank) => !was.includes(blank.dataset.name) && blank.matches(".box, .long, .formula, .pick, .wanted");
    const earlier = was.slice(0, was.indexOf(acted) + 1).map((id) => find(".blank", id)).findLast((blank) => blank && !blank.matches(".remove"));
    const added = focused.matches(".remove") ? [] : all().filter(isNew);
    const first = (selector) => added.find((blank) => blank.matches(selector));
    const next = first(".wanted") ?? first("input, textarea") ?? first(":not([data-who])") ?? earlier;
    next?.focus();
    if (next && isBox(next)) next.select();
  }
  acted = undefined;
}

function show(answer) {
  if (answer.sentences) {
    if (answer.text !== base) remember(base);
    [base, edits, mustRefresh] = [answer.text, [], false];
    showSentences(answer.sentences);
  }
  [isRefused, isRight] = [answer.refused, answer.right];
  showMistakes(answer.mistakes ?? []);
  document.getElementById("words").innerHTML = answer.words;
  document.getElementById("as-file").textContent = answer.text;
  if (answer.notices && answer.sentences) say(answer.notices.join(" "), { action: { label: "Undo", run: () => undo.click() } });
  if (text.value !== answer.text) {
    text.value = answer.text;
    kept.changed();
  }
  name.placeholder = sentences.querySelector(".section input.box")?.value ?? "Our table";
  showHistory();
  follow(answer.plays ? answer.text : null);
  sentences.ariaBusy = "false";
}

// send asks for new sentences if a choice has been made, or if it is told that they would be welcome.
function send(refresh) {
  callOff();
  const { signal } = (asking = new AbortController());
  const body = fields({ refresh: mustRefresh ? "always" : refresh ? "yes" : "" });
  sending = request("/rules/builder/edit", { body, signal }).then((json) => signal.aborted || show(JSON.parse(json))).catch(complain);
  return sending;
}

function callOff() {
  clearTimeout(timer);
  asking?.abort();
  sentences.ariaBusy = "true";
}

// settle waits until the file has every edit, and reports whether it has.
async function settle() {
  if (edits.length || mustRefresh) send(true);
  for (let awaited; awaited !== sending;) await (awaited = sending);
  return sentences.ariaBusy === "false";
}

function remember(older) {
  before.push(older);
  after.length = 0;
}

function showHistory() {
  undo.disabled = !before.length && !edits.length;
  redo.disabled = !after.length || edits.length > 0;
}

function open(newer) {
  [base, edits, mustRefresh, acted] = [newer, [], true, undefined];
  return send();
}

async function step(from, to) {
  if (!await settle()) return;
  if (isRefused && text.value === base) return open(base);
  if (text.value !== base) remember(base);
  if (!from.length) return;
  to.push(text.value);
  open(from.pop());
}

function act(blank, value) {
  edits.push({ blank, value });
  [mustRefresh, acted] = [true, blank];
  send();
}

sentences.addEventListener("input", ({ target }) => {
  const edit = { blank: target.dataset.name, value: target.value };
  edits = [...edits.filter((each) => each.blank !== edit.blank), edit];
  target.dataset.typed = "yes";
  fit();
  callOff();
  timer = setTimeout(send, 200);
});

sentences.addEventListener("focusout", ({ target }) => {
  if (isBox(target) && edits.length && target.isConnected) send(true);
});

sentences.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !isBox(event.target)) return;
  event.preventDefault();
  send(true);
});

sentences.addEventListener("click", async ({ target }) => {
  if (!target.matches("button.blank") || mustRefresh) return; // the sentences are about to change
  const blank = target.dataset.name;
  if (!target.ariaHasPopup) return act(blank, "");
  try {
    const value = await choose(target, settle().then(() => request("/rules/builder/choices", { body: fields({ blank }) })));
    if (value !== undefined) act(blank, value);
  } catch (error) {
    complain(error);
  }
});

// A ruleset that is given no name has that of its first rule.
for (const button of form.querySelectorAll(".head button")) button.addEventListener("click", () => { name.value ||= name.placeholder; });

undo.addEventListener("click", () => step(before, after));
redo.addEventListener("click", () => step(after, before));
document.addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.target.matches("input, textarea") && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo).click();
});
document.addEventListener("reconnected", () => send());

const kept = keep(form, {
  settle: async () => {
    if (!await settle()) throw new Error("Riposte does not answer");
    if (isRefused) throw new Error("what is typed in a marked box needs mending first");
  },
  isPending: () => edits.length > 0,
  isRight: () => isRight,
  replaced: () => {
    remember(base);
    open(text.value);
  },
});
open(text.value);
