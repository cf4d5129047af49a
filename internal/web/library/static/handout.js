// Keeps the handout as the form says, so that what is printed or downloaded is what was chosen and is on the screen.
import { complain, request, showAddress } from "../site/site.js";

const form = document.getElementById("choosing");
const { name, title } = form.elements;
const shown = document.getElementById("shown");
const address = () => "/rules/handout?" + new URLSearchParams(new FormData(form));
const heading = () => title.value.trim() || title.placeholder;
const file = () => document.getElementById("markdown-file");
let shownName = name.value, asking, showing;

function showTitle() {
  shown.querySelector(".handout h1").textContent = heading();
  document.title = `${heading()} · Riposte`;
  showAddress(address());
}

// showRules returns whether it has shown them. If it cannot, the form goes back to those that are shown.
async function showRules() {
  asking?.abort();
  asking = new AbortController();
  const asked = name.value;
  shown.ariaBusy = "true";
  try {
    const page = new DOMParser().parseFromString(await request(address(), { signal: asking.signal }), "text/html");
    shown.replaceChildren(...page.getElementById("shown").children);
    shownName = asked;
  } catch (error) {
    if (error.name === "AbortError") return false;
    name.value = shownName;
    complain(error);
  }
  shown.ariaBusy = "false";
  showTitle();
  return shownName === asked;
}

title.addEventListener("input", showTitle);
name.addEventListener("change", () => (showing = showRules()));
form.addEventListener("submit", (event) => event.preventDefault());

// whenShown acts once a choice that is under way has been shown.
const whenShown = (act) => async () => {
  if (shown.ariaBusy !== "true" || await showing) act();
};

document.getElementById("print").addEventListener("click", whenShown(() => print()));
document.getElementById("markdown").addEventListener("click", whenShown(async () => {
  if (file().dataset.title === heading() || await (showing = showRules())) file().click();
}));
