// The Report screen: the saved settings' verdict, and the files that are written from them.
import { hasDraftsBesides } from "./draft.js";
import { watchBaseline } from "./release_baseline.js";
import { ask, latestOnly, showProblems } from "./server.js";

const part = (id) => document.getElementById(id);
const buttons = document.querySelectorAll("[data-write]");

const refresh = latestOnly(async (isOutOfDate) => {
  part("drafts").hidden = !(await hasDraftsBesides("baseline"));
  const answer = await ask(part("release").dataset.address);
  if (isOutOfDate()) return;
  if (!answer.ok) return answer.status ? showProblems(part("problems"), answer.problems) : forget();
  show(part("verdict"), answer.verdict);
  show(part("files"), answer.files);
  part("from-form").hidden = !answer.has_form;
});

/** What has not changed stays, with the focus or the click that is on it. */
function show(element, html) {
  if (element.shown !== html) element.innerHTML = element.shown = html;
}

function forget() {
  show(part("verdict"), "");
  show(part("files"), "");
  tell({ problems: [] });
}

function tell({ problems, warnings = [] }, done = "") {
  showProblems(part("problems"), problems);
  showProblems(part("warnings"), warnings);
  part("done").textContent = done;
  part("done").hidden = !done;
}

async function write(button) {
  tell({ problems: [] });
  for (const each of buttons) each.disabled = true;
  const answer = await ask(button.dataset.write, {});
  await refresh();
  for (const each of buttons) each.disabled = false;
  const isDone = answer.ok && answer.problems.length === 0;
  tell(answer, isDone ? button.dataset.done : "");
  const link = isDone && part("files").querySelector(`[data-paper=${button.dataset.paper}]`);
  (link || button).focus();
}

for (const button of buttons) button.addEventListener("click", () => write(button));

// The settings may have been saved in another tab meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
window.addEventListener("focus", refresh);

if (part("baseline")) {
  watchBaseline(part("baseline"), () => {
    forget();
    refresh();
  });
}
refresh();
