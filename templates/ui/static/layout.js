// What every screen has: the choice of language.
import { ask } from "./server.js";

for (const button of document.querySelectorAll("[data-language]")) {
  button.addEventListener("click", async () => {
    const answer = await ask(button.dataset.language, {});
    if (answer.ok) location.reload();
  });
}
