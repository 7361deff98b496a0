// A level is { value, scale }, with the value as text. An axis places it, and gives round levels back.
const STEPS = 100;

/** `histogram` gives the scale and its ends. */
export function axisOf({ scale, low, high }) {
  const step = roundStep((high - low) / STEPS);
  const clamp = (number) => Math.min(Math.max(number, low), high);
  const numberOf = (level) => converted(typedNumber(level.value), level.scale, scale);
  const levelAt = (number) => ({ value: written(Math.round(clamp(number) / step) * step), scale });
  return {
    low,
    high,
    numberOf,
    /** From 0 to 1 along the axis, and NaN for what is no number. */
    shareOf: (level) => (clamp(numberOf(level)) - low) / (high - low),
    atShare: (share) => levelAt(low + share * (high - low)),
    /** The round level that many steps further. From between two, the first step leads to the nearer. */
    moved(level, steps) {
      const exactly = Number(written(clamp(numberOf(level)) / step));
      return levelAt(((steps > 0 ? Math.floor(exactly) : Math.ceil(exactly)) + steps) * step);
    },
    ticks(most) {
      const apart = roundStep((high - low) / most);
      const first = Math.ceil(low / apart);
      const count = Math.floor(Number(written(high / apart))) - first + 1;
      return Array.from({ length: count }, (_, index) => ({ value: written((first + index) * apart), scale }));
    },
  };
}

function roundStep(least) {
  const unit = 10 ** Math.floor(Math.log10(least));
  return unit * [1, 2, 5, 10].find((times) => unit * times >= least * (1 - 1e-9));
}

function written(number) {
  return String(Number(number.toPrecision(12)));
}

/** Only for drawing: the server reads the text itself. */
function typedNumber(text) {
  const [, digits, percent] = text.normalize("NFKC").trim().match(/^(.*?)(%?)$/s);
  return digits ? Number(digits) / (percent ? 100 : 1) : NaN;
}

function converted(number, from, to) {
  if (from === to) return number;
  return to === "logit" ? Math.log(number / (1 - number)) : 1 / (1 + Math.exp(-number));
}
