// The Share menu, and the links that others have shared.
import { say, showAddress } from "../site/site.js";
import { edit, settled } from "./draft.js";
import { closeMenus } from "./menus.js";
import { closePreview, preview } from "./preview.js";

const byId = (id) => document.getElementById(id);

byId("share").addEventListener("toggle", async ({ target }) => {
  if (!target.open) return closePreview(byId("shared"));
  await settled();
  await preview("/workshop/share", "", byId("shared"));
});

byId("shared").addEventListener("click", async ({ target }) => {
  if (target.id !== "copy" && target.id !== "link") return;
  byId("link").select();
  if (target.id === "link") return;
  try {
    await navigator.clipboard.writeText(byId("link").value);
    say("the link is copied");
  } catch {
    say("the link is selected: copy it with your browser's own command");
  }
});

byId("open-link").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!(await edit({ do: "shared", value: event.target.elements.value.value }))) return;
  event.target.reset();
  closeMenus();
});

// openLinked opens the fight in the page's address, if there is one. A reload must not open it over later work.
export function openLinked() {
  if (!location.hash.startsWith("#fight=")) return;
  edit({ do: "shared", value: location.hash });
  showAddress("/");
}

addEventListener("hashchange", openLinked);
