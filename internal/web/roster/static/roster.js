// Each form of the roster is one edit, which is saved at once. A mistake is shown in its form.
import { complain, request, swap } from "../site/site.js";

const roster = document.getElementById("roster");
const byId = (id) => document.getElementById(id);
const typedInto = (part) => [...part.querySelectorAll("input[id]")].filter((box) => box.value !== box.defaultValue);

// show swaps in the roster. What is typed stays, but for the values that have just been saved.
function show(html, sent = new Map()) {
  const typed = typedInto(roster).filter((box) => sent.get(box.id) !== box.value).map((box) => [box.id, box.value]);
  swap(roster, html);
  for (const [id, value] of typed) if (byId(id)) byId(id).value = value;
}

async function reload() {
  const page = new DOMParser().parseFromString(await request(location.href), "text/html");
  show(page.getElementById("roster").innerHTML);
}

async function edit(form, submitter) {
  const { name, seen } = byId("head").dataset;
  const who = form.closest("[data-who]")?.dataset.who ?? "";
  const body = new URLSearchParams({ name, seen, who, do: form.dataset.do ?? "" });
  for (const [key, value] of new FormData(form, submitter)) body.set(key, value);
  const sent = new Map(typedInto(form).map((box) => [box.id, box.value]));
  show(await request("/parties/roster", { body }), sent);
}

async function create(form) {
  const read = async (response) => (response.ok ? response.url : response.text());
  location.href = await request(form.action, { body: new URLSearchParams(new FormData(form)), read });
}

async function send(form, submitter) {
  const id = form.id;
  try {
    if (id === "create") await create(form);
    else if (form.dataset.restore) await request(form.dataset.restore, { body: new URLSearchParams() }).then(reload);
    else await edit(form, submitter);
  } catch (error) {
    if (error.status === 409) await reload().catch(complain);
    const mistake = byId(id)?.querySelector(".mistake");
    if (mistake) mistake.textContent = `Not saved: ${error.message}.`;
    else complain(error);
  }
}

// One edit is under way at a time. A second that comes so soon is a slip of the hand.
document.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  await send(event.target, event.submitter);
  document.body.ariaBusy = "false";
});

document.addEventListener("undone", (event) => {
  event.preventDefault();
  reload().catch(complain);
});

// A fight may have been saved in another tab.
document.addEventListener("visibilitychange", () => {
  if (roster && !document.hidden) reload().catch(complain);
});
