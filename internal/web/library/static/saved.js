// Uploads files one at a time, imports an archive, and says how each fared.
import { complain, insist, request } from "../site/site.js";

const upload = document.getElementById("upload");
const uploaded = document.getElementById("uploaded");
const importing = document.getElementById("import");
const imported = document.getElementById("imported");
const limit = Number(importing.dataset.limit);

const line = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });

function showLists(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  document.getElementById("groups").replaceWith(page.getElementById("groups"));
  return page;
}

// A browser that is cut off while it sends never hears why, so the size is checked here too.
function checkSize(file, advice) {
  if (file.size > limit) throw new Error(`“${file.name}” is larger than this page's limit of ${limit >> 20} MB. ${advice}`);
}

function withFile(file, body = new FormData()) {
  body.set("file", file);
  return body;
}

// send says in a line how a file fared, and reports whether it was saved.
async function send(file, said, body) {
  try {
    checkSize(file, "Part it into smaller files");
    const name = await insist("/saved/upload", withFile(file, body));
    Object.assign(said, { className: "said", textContent: `Saved “${name}”.` }).dataset.saved = name;
    return true;
  } catch (error) {
    Object.assign(said, { className: "problem", textContent: `Not saved: ${error.message}.` });
    return false;
  }
}

async function showSaved() {
  await request("/saved").then(showLists, complain);
  const lines = new Map([...uploaded.querySelectorAll(".said[data-saved]")].map((said) => [said.dataset.saved, said]));
  for (const link of document.querySelectorAll("#groups [data-name]")) {
    const { name } = link.dataset, heading = link.closest("section").querySelector("h2").textContent;
    lines.get(name)?.replaceChildren(`Saved “${name}”, under ${heading}.`);
  }
}

// askColumns lets the user say what a spreadsheet's columns hold, if any would not be read.
async function askColumns(file, said, isSaved) {
  if (!/\.(csv|tsv|xls[xm])$/i.test(file.name) || file.size > limit) return;
  const html = await request("/saved/columns", { body: withFile(file) }).catch(() => ""); // the upload has said why
  const form = new DOMParser().parseFromString(html, "text/html").querySelector("form");
  if (!form) return;
  said.after(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = new FormData(form);
    if (isSaved) body.set("replace", "yes");
    if (await send(file, said, body)) form.remove();
    await showSaved();
  });
}

upload.addEventListener("change", async () => {
  const files = [...upload.files];
  upload.value = "";
  uploaded.replaceChildren();
  for (const file of files) {
    const said = uploaded.appendChild(line("quiet", ""));
    await askColumns(file, said, await send(file, said));
  }
  await showSaved();
});

importing.addEventListener("submit", async (event) => {
  event.preventDefault();
  imported.replaceChildren(line("quiet", "Importing…"));
  try {
    checkSize(importing.elements.file.files[0], "The command riposte import takes one of any size");
    const page = showLists(await request(importing.action, { body: new FormData(importing) }));
    imported.replaceChildren(...page.getElementById("uploaded").children);
  } catch (error) {
    imported.replaceChildren(line("problem", `${error.message}.`));
  }
});
