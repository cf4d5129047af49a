// Uploads files one at a time, and says how each fared.
import { insist, request } from "/static/site/site.js";

const input = document.getElementById("upload");
const report = document.getElementById("uploaded");

input.addEventListener("change", async () => {
  report.replaceChildren();
  for (const file of input.files) {
    const body = new FormData();
    body.set("file", file);
    const line = await insist("/saved/upload", body).then(
      (name) => ({ className: "said", textContent: `Saved “${name}”.` }),
      (error) => ({ className: "problem", textContent: `Not saved: ${error.message}` }));
    report.append(Object.assign(document.createElement("p"), line));
  }
  input.value = "";
  const page = new DOMParser().parseFromString(await request("/saved"), "text/html");
  document.getElementById("groups").replaceWith(page.getElementById("groups"));
});
