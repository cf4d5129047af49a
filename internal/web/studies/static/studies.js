// Runs a study when its page opens, and when it is asked again. A newer question calls off an older one.
import { Refusal, request, showAddress } from "../site/site.js";

const [form, result, stop, status, bar] =
  ["question", "result", "stop", "progress", "share"].map((id) => document.getElementById(id));
let asking;

// readUpdates shows the share done from each line of the answer, and returns the last line.
async function readUpdates(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "", last = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop();
    for (last of lines) showShare(JSON.parse(last).percent);
  }
  return last;
}

function showShare(percent) {
  if (!percent) return;
  bar.value = percent;
  bar.nextElementSibling.textContent = `${percent}%`;
}

function showWorking(working) {
  stop.hidden = bar.parentElement.hidden = !working;
  bar.removeAttribute("value");
  bar.nextElementSibling.textContent = "";
  status.textContent = working ? "Working…" : "";
  result.setAttribute("aria-busy", working);
  result.classList.toggle("waiting", working);
}

function clearMistake(control) {
  control.removeAttribute("aria-invalid");
  document.getElementById(`mistake-${control.name}`)?.replaceChildren();
}

// show puts an answer on the page: each mistake beside its field, and each file behind its button.
function show({ html = "", files }) {
  for (const link of result.querySelectorAll("a[download]")) URL.revokeObjectURL(link.href);
  result.innerHTML = html;
  for (const link of result.querySelectorAll("a[data-format]")) {
    const { name, type, data } = files[link.dataset.format];
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    Object.assign(link, { download: name, href: URL.createObjectURL(new Blob([bytes], { type })) });
  }
  for (const mistake of result.querySelectorAll("[data-field]")) {
    form.elements[mistake.dataset.field].setAttribute("aria-invalid", true);
    document.getElementById(`mistake-${mistake.dataset.field}`).append(mistake);
  }
  result.hidden = !result.firstElementChild;
}

async function ask() {
  asking?.abort();
  const mine = (asking = new AbortController());
  const body = new URLSearchParams(new FormData(form));
  showAddress("?" + new URLSearchParams([...body].filter(([name]) => name !== "encounter")));
  for (const control of form.elements) clearMistake(control);
  showWorking(true);
  let answer = {}, ending = ""; // with no answer, the last question's must not pass for this one's
  try {
    answer = JSON.parse(await request(`${form.action}/run`, { body, signal: mine.signal, read: readUpdates }));
  } catch (error) {
    ending = error instanceof Refusal ? error.message : "Stopped.";
  }
  if (asking !== mine) return;
  showWorking(false);
  show(answer);
  status.textContent = ending;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});

form.addEventListener("input", ({ target }) => clearMistake(target));

// A list suggests the value of the box that follows it, but never in place of what the user has typed there.
for (const box of form.querySelectorAll("[data-follows]")) {
  const list = form.elements[box.dataset.follows];
  let suggested = list.selectedOptions[0].dataset.suggests;
  list.addEventListener("change", () => {
    const untouched = box.value === suggested || box.value.trim() === "";
    suggested = list.selectedOptions[0].dataset.suggests;
    if (untouched) box.value = suggested;
    clearMistake(box);
  });
}

for (const part of form.querySelectorAll("[data-needs]")) {
  const list = form.elements[part.dataset.needs];
  const follow = () => (part.hidden = list.value === "");
  list.addEventListener("change", follow);
  follow();
}

stop.addEventListener("click", () => asking.abort());
ask();
