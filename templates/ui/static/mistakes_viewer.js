// One item at full size. It sends the event "item" whenever it shows another.
import { items, list, tiles, turnTo } from "./mistakes_list.js";

export const viewer = document.getElementById("viewer");
const shown = document.getElementById("shown");
const previous = document.getElementById("previous");
const next = document.getElementById("next");
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
let current = null;
let isTurning = false;

/** After a reload, the item that was open, if it is still on this page. */
export function reopen() {
  const tile = tiles().find((each) => each.dataset.identity === history.state?.open);
  if (tile) show(tile);
}

function show(tile) {
  current = tile;
  shown.replaceChildren(tile.nextElementSibling.content.cloneNode(true));
  previous.disabled = list.page === 1 && tile === tiles().at(0);
  next.disabled = list.page === list.last && tile === tiles().at(-1);
  history.replaceState({ open: tile.dataset.identity }, "");
  viewer.dispatchEvent(new CustomEvent("item", { detail: { ...tile.dataset, edition: list.edition } }));
  if (!viewer.open) viewer.showModal();
  viewer.scrollTop = 0;
  if (document.activeElement.disabled || !viewer.contains(document.activeElement)) document.getElementById("close").focus();
}

async function step(by) {
  if (isTurning || (by < 0 ? previous : next).disabled) return;
  const neighbour = tiles()[tiles().indexOf(current) + by];
  if (neighbour) return show(neighbour);
  isTurning = true;
  const hasTurned = await turnTo(list.page + by);
  isTurning = false;
  const first = tiles().at(by < 0 ? -1 : 0);
  if (hasTurned && first && viewer.open) show(first);
  else viewer.close();
}

function stepByKey(event) {
  const isTyping = event.target.matches("textarea, select");
  if (!(event.key in STEPS) || isTyping || event.altKey) return;
  event.preventDefault();
  step(STEPS[event.key]);
}

function returnFocus() {
  history.replaceState(null, "");
  if (current.isConnected) current.focus();
}

/** A small picture shows its own pixels, and a large one is smoothed. */
function fit({ target }) {
  target.classList.toggle("enlarged", target.naturalWidth < target.clientWidth / 2);
}

items.addEventListener("click", ({ target }) => target.closest(".item") && show(target.closest(".item")));
previous.addEventListener("click", () => step(-1));
next.addEventListener("click", () => step(1));
document.getElementById("close").addEventListener("click", () => viewer.close());
viewer.addEventListener("keydown", stepByKey);
viewer.addEventListener("close", returnFocus);
shown.addEventListener("load", fit, true);
