// Saving the config. The page includes ui/saving.html.
import { ask } from "./server.js";

/**
 * Resolves to the `ask` answer, with the new `version` and `values` when it is `ok`. Show those `values`: they may hold
 * changes from elsewhere too. If the user cancels a question, `ok` is false with no problems.
 * `seen` is a list of earlier `changes` that were shown with results. A screen's own route that calls `save_changes` is
 * given as `address`, with any further fields in `body`.
 * If the user chooses the version from elsewhere, the screen's drafts are cleared and the page is loaded again.
 */
export async function saveConfig(changes, version, { seen = [], address, body } = {}) {
  return ask(address ?? document.getElementById("saving").dataset.address, { ...body, changes, version, seen });
}
