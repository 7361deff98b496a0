// The screen that checks a filed report.
import { ask, latestOnly, showProblems } from "./server.js";

const form = document.getElementById("check");
const result = document.getElementById("result");
const problems = document.getElementById("problems");
const { report } = form.elements;

function show({ html = "", problems: told = [] }) {
  result.innerHTML = html;
  showProblems(problems, told);
  document.getElementById("chosen").textContent = report.files[0]?.name ?? "";
}

/** Why a file is not worth sending. A browser refuses to read one that has changed since it was chosen. */
async function faultOf(file) {
  if (!file) return form.dataset.noFile;
  if (file.size > form.dataset.megabytes * 2 ** 20) return form.dataset.tooLarge;
  return file.slice(0, 1).arrayBuffer().then(() => null, () => form.dataset.unreadable);
}

const check = latestOnly(async (isOutOfDate) => {
  const fault = await faultOf(report.files[0]);
  const answer = fault ? { problems: [{ text: fault }] } : await ask(form.dataset.address, new FormData(form));
  if (!isOutOfDate()) show(answer);
});

function start() {
  show({});
  check();
}

form.addEventListener("change", ({ target }) => (target === report || report.files.length) && start());

form.addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});

// Anywhere on the page, or the browser would leave the app to show the file.
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (!file) return;
  const first = new DataTransfer();
  first.items.add(file);
  report.files = first.files;
  start();
});
