// The workshop's buttons and keys, and its arrivals and departures.
import { showAddress } from "../site/site.js";
import { hasTypedFile } from "./as-file.js";
import { changeOf, hasUnsent } from "./controls.js";
import { edit, fieldsOf, forms, isWaiting, settled, state } from "./draft.js";
import "./find-rule.js";
import { closeMenus } from "./menus.js";
import { follow } from "./odds.js";
import { openLinked } from "./share.js";
import "./sides.js";

const repeats = (button) => button.matches("#undo, #redo");

async function press(button) {
  const nearby = button.closest(".side, .rules")?.querySelector("input[type=search]");
  const taken = edit(changeOf(button), button);
  closeMenus();
  await taken;
  if (!button.isConnected && document.activeElement === document.body) nearby?.focus({ preventScroll: true });
}

forms.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button[data-do]");
  if (!button || button.form && button.type === "submit" || button.closest(".hits")) return;
  if (detail < 2 || repeats(button)) press(button); // a double click would land on whatever has taken its place
});

// In a box with text these keys are the browser's own.
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const inBox = event.target.matches("input:not([type=checkbox]), textarea");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || inBox || key !== "z" && key !== "y") return;
  event.preventDefault();
  document.getElementById(key === "y" || event.shiftKey ? "redo" : "undo").click();
});

// The page that comes next reads the stored draft, so it waits for the edits that are on their way.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !isWaiting() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await settled();
  link.click();
});

document.getElementById("state").addEventListener("submit", async (event) => {
  if (!isWaiting()) return;
  event.preventDefault();
  await settled();
  event.target.requestSubmit();
});

addEventListener("beforeunload", (event) => (isWaiting() || hasUnsent() || hasTypedFile()) && event.preventDefault());

// Another tab may have changed the workshop or its party meanwhile.
function lookAgain() {
  if (!document.hidden && !isWaiting()) edit({ do: "look", at: state().editing });
}
document.addEventListener("visibilitychange", lookAgain);
addEventListener("pageshow", ({ persisted }) => persisted && lookAgain());

// A link may have opened something, which the page shows already.
const opening = document.getElementById("opening");
if (opening) {
  edit(fieldsOf(opening));
  opening.remove();
} else {
  follow(state().encounter);
}
openLinked();
showAddress("/");
