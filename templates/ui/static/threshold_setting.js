// A setting is { threshold, review, elsewhere }: two levels, either of which may be null, and where it was chosen.

/**
 * What `edit`, which holds only what the user touched, changes in the config.
 * A threshold is recorded as chosen on these test items, unless the user names others.
 */
export function changesOf(dial, edit) {
  const { threshold, review, elsewhere } = { ...dial.saved, ...edit };
  const written = (level) => level && { [dial.keys[level.scale]]: level.value };
  const changes = {};
  const replacesOther = dial.onOtherClasses && "threshold" in edit;
  const hasOtherOrigin = threshold && elsewhere.trim() !== dial.saved.elsewhere;
  if (replacesOther || hasOtherOrigin || !isSameLevel(threshold, dial.saved.threshold)) {
    const chosenOn = elsewhere.trim() || dial.dataset;
    changes.threshold = threshold && { ...dial.subject, ...written(threshold), ...(chosenOn && { chosen_on: chosenOn }) };
  }
  if (!isSameLevel(review, dial.saved.review)) changes.review = written(review);
  return changes;
}

export function isSameLevel(one, other) {
  return one?.value === other?.value && one?.scale === other?.scale;
}
