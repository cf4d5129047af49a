// Keeps the odds in step with the file: a rough answer at once, and then a sharp one. A newer edit calls both off.
import { complain, request, swap } from "../site/site.js";

const panel = document.getElementById("odds");
const glance = document.getElementById("glance");
const { name } = document.getElementById("ruleset").elements;
let text, on = "", asking;

async function ask() {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  glance.textContent = "";
  if (text === null) {
    panel.replaceChildren(panel.querySelector("h2"), Object.assign(document.createElement("p"), {
      className: "quiet", textContent: "The odds are shown once the sentences are whole.",
    }));
    return panel.classList.remove("waiting");
  }
  panel.classList.add("waiting");
  try {
    for (const rough of ["yes", ""]) {
      const body = new URLSearchParams({ text, name: name.value, on, rough });
      swap(panel, await request("/rules/builder/odds", { body, signal }));
      panel.classList.remove("waiting");
      glance.textContent = panel.firstElementChild.dataset.glance;
    }
  } catch (error) {
    if (error.name !== "AbortError") text = undefined;
    complain(error);
  }
}

// follow takes null for a file that has mistakes.
export function follow(newest) {
  if (newest === text) return;
  text = newest;
  ask();
}

panel.addEventListener("change", ({ target }) => {
  on = target.value;
  ask();
});
