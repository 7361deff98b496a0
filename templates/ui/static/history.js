// The History screen.
import { pickFolder } from "./picker.js";
import { ask, showProblems } from "./server.js";

const form = document.getElementById("history");
const result = document.getElementById("result");
const problems = document.getElementById("problems");
const { from, path, browse, write } = form.elements;

function show({ html = "", problems: told = [] }) {
  result.innerHTML = html;
  showProblems(problems, told);
}

form.addEventListener("input", ({ target }) => {
  if (target === path) from.value = "folder";
  show({});
});

browse.addEventListener("click", async () => {
  const chosen = await pickFolder({ start: path.value });
  if (chosen === null) return;
  path.value = chosen;
  from.value = "folder";
  show({});
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const locked = [write, form.querySelector("fieldset")];
  show({});
  for (const each of locked) each.disabled = true;
  show(await ask(form.dataset.address, from.value === "folder" ? { path: path.value } : {}));
  for (const each of locked) each.disabled = false;
  (result.querySelector("a") ?? write).focus();
});
