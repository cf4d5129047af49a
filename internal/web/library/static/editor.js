// Checks a ruleset file as it is typed, and marks each mistake on its line.
import { complain, insist, request } from "/static/site/site.js";

const form = document.getElementById("ruleset");
const { text, name } = form.elements;
const checked = document.getElementById("checked");
const said = form.querySelector(".said");
const fields = () => new URLSearchParams(new FormData(form));
let savedText = text.value, asking, timer;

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
    complain(error);
  }
}

text.addEventListener("input", () => {
  said.textContent = "";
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

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = fields(), sent = text.value;
  if (name.value === form.dataset.opened) body.set("replace", "yes");
  try {
    name.value = form.dataset.opened = await insist("/rules/save", body);
  } catch (error) {
    return complain(error);
  }
  savedText = sent;
  said.textContent = "Saved.";
  history.replaceState(null, "", "/rules?name=" + encodeURIComponent(name.value));
  if (event.submitter?.dataset.then) location.assign(event.submitter.dataset.then + encodeURIComponent(name.value));
});

addEventListener("beforeunload", (event) => text.value !== savedText && event.preventDefault());
drawLines();
check();
