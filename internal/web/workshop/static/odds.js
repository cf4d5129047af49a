// Keeps the odds in step with the draft: a rough answer at once, and then a sharp one. A newer edit calls both off.
import { complain, request, swap } from "../site/site.js";

const panel = document.getElementById("odds");
const isRough = () => panel.querySelector("[data-rough]") !== null;
let shown = document.getElementById("state").elements.encounter.value; // the draft that the panel is about
let asking;

export function callOff() {
  asking?.abort();
}

export async function follow(encounter) {
  callOff();
  const { signal } = (asking = new AbortController());
  try {
    while (shown !== encounter || isRough()) {
      const rough = shown !== encounter ? "yes" : "";
      panel.classList.toggle("waiting", rough !== "");
      swap(panel, await request("/workshop/odds", { body: new URLSearchParams({ encounter, rough }), signal }));
      shown = encounter;
      document.getElementById("glance").textContent = panel.firstElementChild.dataset.glance;
    }
    panel.classList.remove("waiting");
  } catch (error) {
    complain(error);
  }
}
