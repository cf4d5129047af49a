// Keeps the odds in step with the draft: a rough answer at once, and then a sharp one. A newer draft calls both off.
import { complain, request, swap } from "/static/site/site.js";

const panel = document.getElementById("odds");
let asking;

export async function ask(encounter, passes = ["rough", ""]) {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  try {
    for (const rough of passes) {
      panel.classList.toggle("waiting", rough !== "");
      swap(panel, await request("/workshop/odds", { body: new URLSearchParams({ encounter, rough }), signal }));
      panel.classList.remove("waiting");
      document.getElementById("glance").textContent = panel.firstElementChild.dataset.glance;
      if (!isRough()) return;
    }
  } catch (error) {
    complain(error);
  }
}

export function isRough() {
  return panel.querySelector("[data-rough]") !== null;
}
