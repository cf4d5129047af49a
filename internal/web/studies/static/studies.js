// Runs a study when its page opens, and when it is asked again. A newer question calls off an older one.
import { complain, request } from "/static/site/site.js";

const [form, result, stop, progress] = ["question", "result", "stop", "progress"].map((id) => document.getElementById(id));
let asking;

async function ask() {
  asking?.abort();
  const mine = (asking = new AbortController());
  const body = new URLSearchParams(new FormData(form));
  history.replaceState(null, "", "?" + new URLSearchParams([...body].filter(([name]) => name !== "encounter")));
  progress.textContent = "Working…";
  stop.hidden = false;
  let seconds = 0;
  const clock = setInterval(() => (stop.textContent = `Stop (${++seconds} s)`), 1000);
  result.classList.add("waiting");
  try {
    result.innerHTML = await request(form.action, { body, signal: mine.signal });
    for (const [name, value] of body) { // a download is of the question that was answered
      result.querySelector("form")?.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    result.hidden = false;
    result.classList.remove("waiting");
    progress.textContent = "";
  } catch (error) {
    complain(error);
    if (asking === mine) progress.textContent = "Stopped.";
  }
  clearInterval(clock);
  stop.textContent = "Stop";
  if (asking === mine) stop.hidden = true;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});

form.addEventListener("change", ({ target }) => {
  const brings = target.selectedOptions?.[0].dataset.brings;
  const next = target.closest("label").nextElementSibling.querySelector("input");
  if (brings && next) next.value = brings;
});

stop.addEventListener("click", () => asking.abort());
ask();
