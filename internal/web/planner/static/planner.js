// Each form is one edit or one step, which is saved at once. The result follows, and a newer one calls off an older.
import { complain, request, swap } from "../site/site.js";

const byId = (id) => document.getElementById(id);
const [live, result] = [byId("live"), byId("result")];
let question = new URLSearchParams(), asking;

async function ask() {
  asking?.abort();
  const mine = (asking = new AbortController());
  const head = byId("head").dataset;
  const working = (is) => (result.setAttribute("aria-busy", is), result.classList.toggle("waiting", is));
  if ("unsound" in head) return working(false), result.replaceChildren();
  if (!result.firstChild) result.textContent = "Working…";
  working(true);
  question.set("name", head.name);
  try {
    swap(result, await request(`${result.dataset.from}?${question}`, { signal: mine.signal }));
  } catch (error) {
    if (asking === mine) result.replaceChildren(); // the last answer must not pass for this one's
    complain(error);
  }
  if (asking === mine) working(false);
}

// show swaps in the page's own part. What the questions were set to stays.
function show(html) {
  const asked = [...live.querySelectorAll("[id^=asked-]")].map((control) => [control.id, control.value]);
  swap(live, html);
  for (const [id, value] of asked) {
    const control = byId(id);
    if (control && (!control.options || [...control.options].some((o) => o.value === value))) control.value = value;
  }
  ask();
}

async function reload() {
  const page = new DOMParser().parseFromString(await request(location.href), "text/html");
  if (page.getElementById("live")?.dataset.post === live.dataset.post) show(page.getElementById("live").innerHTML);
  else location.reload();
}

// follow keeps the focus on a room that has moved, and leaves no other open in its place.
function follow(body) {
  const [way, room] = [body.get("do"), Number(body.get("room"))];
  const step = { up: -1, down: 1 }[way];
  if (step || way === "remove") for (const fold of live.querySelectorAll(".rooms details")) fold.open = false;
  if (step) (live.querySelector(`#${way}-${room + step}:enabled`) ?? live.querySelector(`#move-${room + step} button:enabled`))?.focus();
}

async function send(form, body) {
  const id = form.id;
  asking?.abort();
  try {
    if ("leaves" in form.dataset) {
      const read = async (response) => (response.ok ? response.url : response.text());
      location.href = await request(form.getAttribute("action"), { body, read });
      return;
    }
    show(await request(live.dataset.post, { body }));
    follow(body);
  } catch (error) {
    if (error.status === 409 && live) await reload().catch(complain);
    else if (live) ask();
    if ("atOnce" in form.dataset) form.reset();
    const mistake = byId(id)?.querySelector(".mistake");
    if (mistake && error.status) mistake.textContent = `Not saved: ${error.message}.`;
    else complain(error);
  }
}

// One edit is under way at a time. A second that comes so soon is a slip of the hand.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if ("plain" in form.dataset) return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form, event.submitter));
  if ("asks" in form.dataset) {
    question = body;
    result.scrollIntoView({ block: "nearest" });
    return ask();
  }
  if (document.body.ariaBusy === "true") return;
  for (const [key, value] of Object.entries(byId("head")?.dataset ?? {})) body.set(key, value);
  document.body.ariaBusy = "true";
  await send(form, body);
  document.body.ariaBusy = "false";
});

document.addEventListener("change", ({ target }) => {
  if (target.form && "atOnce" in target.form.dataset) target.form.requestSubmit();
});

if (live) {
  document.addEventListener("undone", (event) => {
    event.preventDefault();
    reload().catch(complain);
  });
  // The party may have fought since the browser last showed this page.
  addEventListener("pageshow", ({ persisted }) => persisted && reload().catch(complain));
  ask();
}
