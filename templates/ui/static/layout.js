// What every screen has: the choice of language, and ending the app.
import { ask } from "./server.js";

for (const button of document.querySelectorAll("[data-language]")) {
  button.addEventListener("click", async () => {
    const answer = await ask(button.dataset.language, {});
    if (answer.ok) location.reload();
  });
}

const quitting = document.getElementById("quitting");

document.getElementById("quit").addEventListener("click", () => quitting.showModal());

quitting.addEventListener("submit", async ({ submitter }) => {
  if (submitter.value !== "quit") return;
  await ask(quitting.dataset.address, {}, { quiet: true });
  const main = document.createElement("main");
  main.append(Object.assign(document.createElement("h1"), { textContent: quitting.dataset.ended }));
  document.body.replaceChildren(main);
});
