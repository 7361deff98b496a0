// A handle over the chart, moved by a mouse, a finger or the keyboard.
import { shareAt, xOf } from "./threshold_chart.js";

const KEY_STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10, Home: -1e4, End: 1e4 };

/** `onDrag` is given a share of the axis, and `onStep` a number of steps. */
export function listenToHandle(handle, svg, { onDrag, onStep }) {
  let offset = 0;
  handle.addEventListener("pointerdown", (event) => {
    offset = event.clientX - parseFloat(handle.style.left);
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    const x = event.clientX - offset;
    // A click that does not move must not round a value that was typed.
    const hasMoved = Math.abs(x - parseFloat(handle.style.left)) >= 1;
    if (handle.hasPointerCapture(event.pointerId) && hasMoved) onDrag(shareAt(svg, x));
  });
  handle.addEventListener("keydown", (event) => {
    if (!(event.key in KEY_STEPS) || event.altKey) return;
    event.preventDefault();
    onStep(KEY_STEPS[event.key]);
  });
}

export function placeHandle(handle, svg, axis, level, said) {
  const share = axis.shareOf(level);
  if (Number.isNaN(share)) return;
  const x = xOf(svg, share);
  const width = handle.firstElementChild.offsetWidth;
  const left = Math.min(Math.max(x - width / 2, 0), svg.clientWidth - width);
  handle.style.left = `${x}px`;
  handle.style.setProperty("--shift", `${left - x}px`);
  handle.ariaValueMin = axis.low;
  handle.ariaValueMax = axis.high;
  handle.ariaValueNow = axis.low + share * (axis.high - axis.low);
  handle.ariaValueText = said;
}
