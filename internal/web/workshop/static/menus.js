// The Open and Save menus, and files from the referee's disk.
import { complain, insist, Refusal } from "../site/site.js";
import { changeOf, sideOf } from "./controls.js";
import { edit, forms, settled, state } from "./draft.js";
import { closePreview, preview } from "./preview.js";

// Saving a ruleset that is on moves the draft's switches into it, so undoing that save must bring them back.
let switchesMoved = false;

document.addEventListener("undone", async (event) => {
  if (!switchesMoved) return;
  event.preventDefault();
  await edit({ do: "undo" });
  location.reload();
});

export function closeMenus(but) {
  for (const menu of forms.querySelectorAll(".menu[open]")) {
    if (menu === but) continue;
    if (menu.contains(document.activeElement)) menu.firstElementChild.focus();
    menu.open = false;
  }
}

async function upload(input) {
  const body = new FormData();
  body.set("file", input.files[0]);
  input.value = "";
  switchesMoved = false;
  const row = input.closest(".row");
  row.querySelector(".problem")?.remove();
  try {
    const value = await insist("/saved/upload", body);
    await edit({ do: input.closest(".side") ? "upload" : "open", side: sideOf(input), value });
    closeMenus();
  } catch (error) {
    if (!(error instanceof Refusal)) return complain(error);
    const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: error.message });
    problem.role = "alert";
    problem.toggleAttribute("data-fleeting");
    row.append(problem);
  }
}

forms.addEventListener("change", ({ target }) => target.type === "file" && upload(target));
forms.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
document.addEventListener("click", ({ target }) => closeMenus(target.closest(".menu")));

document.getElementById("open").addEventListener("toggle", async ({ target }) => {
  const list = document.getElementById("unsaved");
  if (!target.open) return closePreview(list);
  await settled();
  await preview("/workshop/unsaved", "", list);
  for (const time of list.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
});

document.getElementById("save").addEventListener("submit", async (event) => {
  event.preventDefault();
  const before = settled().then(() => state().encounter);
  if (await edit({ ...changeOf(event.submitter), value: event.target.elements.value.value })) closeMenus();
  switchesMoved = state().encounter !== await before;
});
