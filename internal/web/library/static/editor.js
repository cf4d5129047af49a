// Checks a ruleset file as it is typed, and marks each mistake on its line.
import { complain, request } from "../site/site.js";
import { keep } from "./keeping.js";

const form = document.getElementById("ruleset");
const { text } = form.elements;
const checked = document.getElementById("checked");
const fields = () => new URLSearchParams(new FormData(form));
const kept = keep(form, { replaced: () => text.dispatchEvent(new Event("input")) });
let asking, timer;

function drawLines() {
  const mistakes = new Map([...checked.querySelectorAll("[data-line]")].map((mark) => [Number(mark.dataset.line), mark.nextElementSibling.textContent]));
  const lines = text.value.split("\n");
  text.rows = Math.max(lines.length + 1, 14);
  form.querySelector(".lines").replaceChildren(...lines.map((line, i) => {
    const row = document.createElement("div");
    if (mistakes.has(i + 1)) {
      row.className = "wrong";
      row.append(Object.assign(document.createElement("span"), { textContent: line }), "  ◂ " + mistakes.get(i + 1));
    }
    return row;
  }));
}

async function check() {
  asking?.abort();
  asking = new AbortController();
  try {
    checked.innerHTML = await request("/rules/check", { body: fields(), signal: asking.signal });
    drawLines();
  } catch (error) {
    if (error.name === "AbortError") return;
    checked.replaceChildren(); // it is about an older text
    drawLines();
    complain(error);
  }
}

text.addEventListener("input", () => {
  kept.changed();
  drawLines();
  clearTimeout(timer);
  timer = setTimeout(check, 200);
});

checked.addEventListener("click", ({ target }) => {
  const { line, column } = target.dataset;
  if (!line) return;
  const at = text.value.split("\n").slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, Math.max(column - 1, 0));
  text.setSelectionRange(at, at);
  text.focus({ preventScroll: true });
  form.querySelector(".lines").children[line - 1]?.scrollIntoView({ block: "center" });
});

document.addEventListener("reconnected", check);
drawLines();
check();
