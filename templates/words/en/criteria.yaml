metrics:
  recall:
    plain: "{name} items found"
    caught: "{name} items caught"
    average: Items found, averaged over the classes
    short: Found
    term: Recall
    side: "{side}-class recall"
    meaning: Of the items that truly belong to a class, the share that the model found.
    example: "Here it found {count} of {total} {name} items: {value}."
  precision:
    plain: "Right when it answers {name}"
    average: Right answers, averaged over the classes
    short: Right when answered
    term: Precision
    side: "{side}-class precision"
    meaning: When the model answers a class, how often it is right. It falls as that class gets rarer.
    example: "Here {count} of {total} items judged {name} really were: {value}."
  f_measure:
    plain: "Balance for {name}"
    average: Balance, averaged over the classes
    short: Balance
    term: F-measure
    side: "{side}-class F-measure"
    meaning: One figure that is high only when both recall and precision are.
    example: "For {name} it is {value}."
  support:
    plain: "{name} items tested"
    short: Items tested
    term: Support
    side: "{side}-class support"
  accuracy:
    plain: Share of all items judged correctly
    short: Judged correctly
    term: Accuracy
    meaning: The share of all items that were judged correctly. It can hide a weak rare class.
    example: "Here {count} of {total}: {value}."
  mcc:
    plain: Overall agreement with the truth
    short: Overall agreement
    term: MCC
    meaning: The Matthews correlation between answers and truth. 1 is perfect and 0 is guessing, however uneven the classes.
    example: "Here it is {value}."
  miss_rate:
    plain: "{name} items missed"
    short: Missed
    term: Miss rate
    meaning: Of the items that must be caught, the share that slipped through.
    example: "Here {count} of {total} {name} items: {value}."
  misses:
    plain: "Number of {name} items missed"
    short: Number missed
    term: Misses
  false_alarm_rate:
    plain: "{other} items wrongly flagged"
    short: Wrongly flagged
    term: False alarm rate
    meaning: Of the items that should have gone through, the share that was flagged.
    example: "Here {count} of {total} {other} items: {value}."
  false_alarms:
    plain: "Number of {other} items wrongly flagged"
    short: Number wrongly flagged
    term: False alarms
  roc_auc:
    plain: "How well the scores set {name} apart"
    average: How well the scores set the classes apart, on average
    short: Separation
    term: ROC AUC
    side: "{side}-class ROC AUC"
    meaning: How often an item of a class scores above an item that is not of it. 1 is perfect and 0.5 is guessing.
    example: "For {name} it is {value}."
  average_precision:
    plain: "Right answers for {name} across all thresholds"
    average: Right answers across all thresholds, on average
    short: Across thresholds
    term: Average precision
    side: "{side}-class average precision"
    meaning: Precision averaged over every threshold. 1 is perfect.
    example: "For {name} it is {value}."

criterion:
  head: {what: What is checked, required: Required, result: Result, status: ""}
  min: "at least {limit}"
  max: "at most {limit}"
  min_count: "at least {limit}"
  max_count: "at most {limit}"
  max_drop: {one: at most 1 point worse, other: "at most {limit} points worse"}
  max_drop_index: "at most {limit} lower"
  confidence: "with {confidence} confidence"
  bound_min: "could be {bound}"
  bound_max: "could be {bound}"
  before: "was {value}"
  average: "{term}, average"
  against: "{term}, against the baseline"
  each: "{term} of each class"
  scoped: "{what} ({scope})"
  slice: "{column} {value}"
  every_slice: "every {column}"
  true_class: "{name} items only"
  worst_of: "{met} of {n} meet it; the worst is shown."
  share: "This class is {share} of the test."
  in_use: "In real use, expect {value}; it could be as low as {low}."
  gauge: "Result {value}; required {required}"

count:
  of: "{count} of {total}"
  among: "of {total}"
  range: "{low} to {high}"
  misses: {one: 1 miss, other: "{n} misses"}
  false_alarms: {one: 1 false alarm, other: "{n} false alarms"}
  both: "{misses} and {alarms}"
  neutral: {one: "1 {name} item judged {other} and {reverse} the other way round", other: "{n} {name} items judged {other} and {reverse} the other way round"}

finding:
  all: {one: "1 of {total} items was misjudged ({share}).", other: "{n} of {total} items were misjudged ({share})."}
  pair: {one: "1 of {total} {name} items was judged {other} ({share}).", other: "{n} of {total} {name} items were judged {other} ({share})."}
  class: {one: "1 of {total} {name} items was judged as another class ({share}).", other: "{n} of {total} {name} items were judged as another class ({share})."}
  called: {one: "1 of the {total} items judged {name} was something else ({share}).", other: "{n} of the {total} items judged {name} were something else ({share})."}
  confusion: {one: "{name} was taken for {other} once.", other: "{name} was taken for {other} in {n} cases."}
  as: "{name} judged {other}"

reason:
  pass: {one: The one criterion is met., other: "All {n} criteria are met."}
  not_judged: This report gives figures only. It is neither a pass nor a fail.
  inconclusive: This is not a pass.
  more_fail: {one: One more criterion is not met., other: "Another {n} criteria are not met."}
  more_inconclusive: {one: One more criterion lacks evidence., other: "Another {n} criteria lack evidence."}
  seen: "{what}: {counts}."
  unseen: "{what}: this could not be judged."
  dropped: "{what}: {value}, and it {before} with the baseline. It may be {required}."
  figure: "{what}: {value}, where {required} is required."
  scoped: "For {scope}: {finding}"
  allowed: "The criteria allow at most {n}."
  none_provable: Even with no mistake, so few items could not meet the criteria.
  none_allowed: The criteria allow none.

reasons:
  too_few_items: "Too few were tested to be sure. It takes at least {needed} such items in all, if there is no further mistake."
  unprovable: No number of items can show a perfect rate with confidence. Ease the limit, or drop the confidence.
  support_short: "The test has only {count} such items, and it needs at least {needed}."
  no_items: The test has no item to judge this on.
  never_called: The model never gave this answer.
  undefined: The figure needs more than one class, both present and answered.
  no_scores: It needs each item's scores, and the source has none that can be used.
  no_baseline: No baseline was given to compare with.
  baseline_other_items: The baseline could not be shown to have judged the same items.
  baseline_same_results: The baseline is these same results.
  baseline_undefined: The baseline has no such figure.

rule:
  cut: "{name} when {comparison}"
  highest: the class with the highest score
  nearest: the label nearest to the output
  counts: as counted by NNC
