# Every word of the reports and the messages. A pair {one, other} is chosen by the value n.
format:
  date: "{day} {month} {year}"
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  line: "line {line}"
  problem: "{place}: {text}"
  word: "{name}"
  quoted: "“{name}”"
  numbered: "Class {name}"
  comma: ", "
  slash: " / "
  and_more: "{list} and {n} more"
  renamed: "{old} to {new}"
  between_sentences: " "

# `verify` looks for these on page one of stored reports, so they never change.
verdict:
  pass: Meets the criteria
  fail: Does not meet the criteria
  inconclusive: Not enough evidence
  not_judged: No criteria set
status: {pass: Met, fail: Not met, inconclusive: Unproven}
sides: {positive: Positive, negative: Negative, none: ""}
undefined: {no_items: no items, never_called: never answered, one_class: only one class was present or answered}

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

page:
  kicker: MODEL EVALUATION REPORT
  untitled: "Evaluation of {job}"
  logo: Logo
  footer: "{title} · job {job} · report {id}"
  job: "Job {job}"
  evaluated: "evaluated {date}"
  items: {one: 1 item, other: "{n} items"}
  items_of: {one: "1 item ({dataset})", other: "{n} items ({dataset})"}
  model: "Model {file} ({hash})"
  rule: "Model's rule: {rule}"
  config: "Config: {file}"
  detail: "{key}: {value}"
  condition: "Judged with this threshold: {rule}."
  condition_pass: "Only if deployed with this threshold: {rule}."
  criteria: "Criteria: {met} of {n} met"
  more_criteria_met: {one: "One more criterion is met. Section {section} lists them all.", other: "{n} more criteria are met. Section {section} lists them all."}
  more_criteria: {one: "One more criterion, which is not met, is in section {section}.", other: "{n} more criteria, {met} of them met, are in section {section}."}
  both_sides: Both sides
  each_class: Each class
  weakest: "The weakest {n} of {total} classes"
  head: {recall: Found (recall), precision: Right when answered (precision), f_measure: Balance (F-measure)}
  two_kinds: The two kinds of mistake
  mistakes: The mistakes
  before_you_sign: Before you sign
  see: "See section {section}."
  more_notes: {one: "One more note is in section {section}.", other: "{n} more notes are in section {section}."}
  sign_off: Sign-off
  sign_off_unmet: "Sign-off (verdict: {verdict})"
  boxes: {prepared: Prepared, checked: Checked, approved: Approved}
  date: Date

panel:
  misses: "{n} missed"
  false_alarms: {one: 1 false alarm, other: "{n} false alarms"}
  neutral: "{n} misjudged"
  all: "{n} misjudged"
  of: {one: "of 1 {name} item", other: "among {n} {name} items"}
  of_all: {one: "of 1 item; {accuracy} correct", other: "among {n} items; {accuracy} correct"}
  caption: "Truly {name}, but judged {other}."
  scale: {one: One mark is one item., other: "One mark is up to {n} items."}

sections:
  detail: Results in detail
  what_if: What would change the result
  mistakes: The mistakes
  baseline: Against the baseline
  engineers: For engineers
  record: The record

detail:
  finding: {one: "1 of {total} items was judged correctly ({accuracy}).", other: "{n} of {total} items were judged correctly ({accuracy})."}
  criteria: All criteria
  more_outcomes: {one: One more class or slice is in the JSON result., other: "{n} more classes and slices are in the JSON result."}
  matrix: What was judged as what (confusion matrix)
  matrix_corner: Truth ↓　Judged →
  matrix_key: Each row is a true class and each column the model's answer. Mistakes are in bold, off the diagonal.
  heat_map:
    one: "True classes run down and answers across, in label order. The pale diagonal is right answers. Darker cells are more mistakes, up to {most}."
    other: "True classes run down and answers across, in label order, {n} to a cell. The pale diagonal is right answers. Darker cells are more mistakes, up to {most}."
  average: Average of the classes
  overall: Overall
  four: "with {name} as Positive"
  head: {value: Result, range: Likely range}
  ranges: A range shows where the true rate probably lies, given that only this many items were tested (95% exact interval).

threshold:
  what: "The model gives each item a score from 0 to 1 for being {name}. The threshold is the score from which an item is judged so. Moving it trades one kind of mistake for the other, with no new training."
  no_criteria: "A lower threshold finds more {name} items, but wrongly takes in more of the others."
  range: "Any threshold from {low} to {high} meets all the criteria on these items."
  other_ranges: So do the other marked ranges.
  recommended: "We recommend {value}, which gives {effect}."
  already: "Today's setting passes too. The middle of the range, {value}, gives {effect}."
  none_model: No threshold meets all the criteria, so a better model is needed.
  none_items: No threshold meets all the criteria on these items. More test items are needed, and the model may well be good enough.
  none_evidence: No threshold meets all the criteria until there is a baseline that judged the same items.
  nearest: "The nearest is {value}, with {effect}."
  chart: Mistakes at each threshold (number of items)
  axis: "Threshold for {name}"
  passing: Meets all criteria
  head: {value: Threshold}
  settings:
    today: Today
    recommended: Recommended
    middle: Middle of the range
    nearest: Nearest to the criteria
    best_f: Best F-measure
    no_misses: No misses
    none_let_through: "Every {name} item found"
    lowest_cost: Lowest cost
  paste: "To judge the model at the threshold in bold, put this line in the config:"
  deploy: "The deployed code must then answer {rule}."
  confirm: A threshold chosen on these items fits them better than it will fit others. Confirm it on new items.

field:
  title: In real use
  finding: "If {share} of items are {name}, every {volume} items bring about {misses} missed and {alarms} wrongly flagged."
  head: {per: "Per {volume} items", expected: Expected, range: Likely range}
  precision: Flagged items that are right (precision)
  cost: Cost of the mistakes
  cost_unit: "{currency} per {volume} items"
  in_currency: "{what} ({currency})"
  nothing: Cost of flagging nothing
  everything: Cost of flagging everything
  assumption: "This assumes that only the share changes, to {share}, and that real items are otherwise like the test items."

mistakes:
  kind: {miss: Miss, false_alarm: False alarm, mistake: Misjudged}
  items: The misjudged items
  order_catch: Misses come first, and within each kind those that the model was surest of.
  order: Those that the model was surest of come first.
  raw_score: "The score is NNC's column {column}."
  own_score: The score is the probability that the model gave its answer.
  more: "These are the first {n} of {total}; --format csv lists them all."
  truth: "Truth: {name}"
  judged: "Judged: {name}"
  score: "Score: {score}"
  confusions: The commonest confusions
  weakest: {one: "The weakest class is {names}.", other: "The weakest classes, weakest first, are {names}."}
  commonest: "The commonest confusion:"
  head: {truth: Truth, judged: Judged as, count: Items, file: File, score: Score, line: CSV line}
  csv: {line: CSV line, kind: Kind, truth: Truth, judged: Judged as, score: Score, file: File}

slices:
  title: "By {column}, worst first"
  blank: (blank)
  rest: "The other {n}"

baseline:
  all: "Against the baseline {job}: {fixed} fixed and {broken} newly wrong."
  catch: "Against the baseline {job}, among {name} items: {fixed} newly caught and {broken} newly missed."
  alarms: "False alarms: {fixed} gone and {broken} new."
  same: Both are right on the same items.
  chance: That difference could be chance.
  better: That gain is unlikely to be chance.
  worse: That loss is unlikely to be chance.
  unpaired_miss_rate: "The baseline {job} missed {before} and this model {after}, but they are not known to have judged the same items."
  unpaired_accuracy: "The baseline {job} got {before} right and this model {after}, but they are not known to have judged the same items."
  rule: "The baseline's rule: {rule}."
  paired_by:
    picture: Items were matched by their picture's path.
    inputs: Items were matched by their input values.
    column: "Items were matched by the column {column}."
    nothing: The items could not be matched one by one, so a difference may come from the items and not the model.
  head: {before: Baseline, after: This model, moved: Change, fixed: Fixed, broken: Newly wrong, chance: Could it be chance?}
  points: "{value} points"
  changes: Item by item
  all_items: All items
  reading: {same: No change, chance: Could be chance, better: Really better, worse: Really worse}
  chance_key: p is how often two equally good models would differ this much (exact McNemar test). From 0.05 up, it could be chance.
  newly_wrong_catch: Right in the baseline and wrong now, misses first
  newly_wrong: Right in the baseline and wrong now

engineers:
  finding: "For {name} against the rest, ROC AUC is {area} and average precision {precision}."
  hardest: It is the class that the scores set apart least well.
  best_epoch: "The best of {n} epochs was number {best}."
  epochs: {one: Training ran for 1 epoch., other: "Training ran for {n} epochs."}
  roc: "ROC curve: recall"
  roc_axis: Share of the other items taken for this class
  roc_alt: "ROC curve with an area of {area}"
  guessing: Guessing
  pr: "Precision-recall curve: precision"
  pr_alt: "Precision-recall curve with an average precision of {precision}"
  histogram: "Scores: number of items"
  histogram_alt: "Histogram of the score for {name}, among its own items and the others"
  score_axis: "Score for {name}"
  calibration: "Calibration: share truly of the class"
  calibration_alt: "The share of items that truly are {name}, at each score"
  calibrated: Score equals share
  learning: Learning curve
  epoch: Epoch
  best: "Best epoch ({epoch})"
  monitors: These are the values that NNC's monitors recorded. They are often a loss, and not a rate of mistakes.

record:
  finding: "Report {id} is made from the files and the config below. The command nncreport verify checks it against them."
  facts:
    job: Job
    evaluated: Evaluated
    dataset: Dataset
    output: Output
    rule: Model's rule
    completeness: Completeness
    nnc_matrix: NNC's own matrix
    best_epoch: Best epoch
    parameters: Parameters
    multiply_adds: Multiply-adds
    created: Report made
    engine: PDF printed by
  scores:
    probabilities: "{output}, read as probabilities"
    logits: "{output}, read as logits"
    values: "{output}, rounded to the nearest label"
    none: "{output}, counts only"
  completeness:
    confirmed: The log confirms that every item was evaluated.
    batches: The log confirms the last batch, but not the exact number of items.
    unchecked: Could not be checked.
  agrees: Agrees with the counts from the scores, at NNC's own rule.
  differs: Differs from the counts from the scores. See the notes.
  created: "{time} by nncreport {version}"
  files: Files
  head: {role: Role, file: File}
  roles:
    results: Results
    log: Evaluation log
    status: Evaluation status
    summary: Training summary
    history: Training history
    network: Network
    training_log: Training log
    model: Model
    nnc_matrix: NNC's matrix
    config: Config
    logo: Logo
    baseline_results: Baseline results
    baseline_log: Baseline log
    baseline_model: Baseline model
  config: The config in effect
  no_config: No config was used.
  config_cut: Shortened here. The whole config is embedded in this file and in the JSON result.
  notes: All notes

glossary:
  title: Glossary
  lead: "{term}."
  sides: Positive and Negative
  sides_text: "In this report Positive is {positive} and Negative is {negative}. TP and TN are their items judged rightly, FN is a Positive item judged Negative, and FP a Negative item judged Positive."
  range: Likely range
  range_text: "A test is only a sample. The true accuracy probably lies from {range} (95% exact interval)."
  confidence: Confidence
  confidence_text: Such a criterion is met only if the limit holds even after allowing for luck in the sample. “Could be” gives the worst rate that the test cannot rule out.

notes:
  training_data:
    lead: The model was tested on the items that it was trained on.
    text: Results in use will probably be worse. Evaluate it on new items.
  training_data_likely:
    lead: The model was probably tested on the items that it was trained on.
    text: Its training and validation data are the same, so results in use may be worse.
  training_diverged:
    lead: Training broke down.
    text: Its log reports a value that is not a number, so the saved model may not be the best one.
  training_stopped:
    lead: Training stopped early.
    text: "It ran {epoch} of {planned} epochs."
  best_epoch_items:
    lead: The test items also helped to tune the model.
    text: Results in use may be somewhat worse.
  best_epoch_items_likely:
    lead: The test items probably also helped to tune the model.
    text: Results in use may be somewhat worse.
  doubtful_logits:
    lead: The config may misstate what the scores mean.
    text: "It says `scores: logits`, but all lie from 0 to 1, as probabilities do. If they are, these figures do not hold."
  counts_only:
    lead: Only NNC's table of counts was available.
    text: NNC may have dropped rows from it, and figures that need scores are left out.
  threshold_needs_scores:
    lead: The threshold could not be applied.
    text: It needs each item's scores. The counts here are NNC's own.
  matrix_threshold:
    lead: "NNC counted these at a threshold of {threshold}."
    text: The figures hold only if the model is deployed with it.
  rows_unlike_job:
    lead: "This file has {found} items, but the job beside it evaluated {expected}."
    text: If it is an edited copy, rows were removed or added.
  completeness_unchecked:
    lead: It could not be checked that the evaluation was complete.
    text: No log vouches for the results, and an interrupted file looks whole.
  completeness_batches:
    lead: The number of items could be checked only roughly.
    text: The log counts batches, so part of the last one could be missing.
  no_better_than_commonest:
    lead: "Always answering {name} would score as well or better."
    text: "That is right for {share} of these items, so the accuracy shows no skill."
  criterion_cannot_fail:
    lead: {one: "Criterion {numbers} cannot fail.", other: "Criteria {numbers} cannot fail."}
    text: Any model meets such a limit.
  criterion_lax:
    lead: {one: "Criterion {numbers} allows more mistakes than right answers.", other: "Criteria {numbers} allow more mistakes than right answers."}
    text: Check that this is meant.
  slices_skipped:
    lead: {one: One group was not judged., other: "{n} groups were not judged."}
    text: "There was no item to judge in {slices}."
  threshold_optimistic:
    lead: If the threshold was picked on these items, the figures are optimistic.
    text: Confirm it on new items.
  threshold_chosen_on:
    lead: The threshold was picked on other items.
    text: "The config says: {where}."
  never_predicted:
    lead: "The model never answered {names}."
    text: Every such item was misjudged.
  no_items:
    lead: "The test has no {names} item."
    text: {one: It says nothing of that class., other: It says nothing of those classes.}
  few_items:
    lead: "Fewer than {limit} items were tested for {names}."
    text: Figures from so few can be far off.
  classes_renamed:
    lead: "The config renames {names}."
    text: Check that each new name means the same class.
  average_counts_undefined:
    lead: The averages count 0 out of 0 as 0.
    text: NNC's screen does the same. Elsewhere such a figure is a dash.
  threshold_would_pass:
    lead: The model does not pass as it is, but would with another threshold.
    text: "Answering {name} when {comparison} gives {effect}. Confirm it on new items."
  threshold_needs_model:
    lead: No threshold meets all the criteria.
    text: A better model is needed.
  threshold_needs_items:
    lead: More test items are needed.
    text: Changing the threshold alone cannot meet all the criteria.
  met_narrowly:
    lead: {one: One criterion is met only narrowly., other: "{n} criteria are met only narrowly."}
    text: "A test of this size cannot rule out that the {value} is really {bound}, past its limit of {limit}."
  weakest_slice:
    lead: "The mistakes are commonest in {slice}."
    text: "{finding} Elsewhere the rate is {elsewhere}."
  real_use:
    lead: "If {share} of real items are {name}, expect about {misses} missed and {alarms} wrongly flagged per {volume}."
    text: "A test of this size cannot rule out {most_misses} missed or {most_alarms} wrongly flagged."
  real_use_unknown:
    lead: Real use could not be estimated.
    text: The test needs items of both sides.
  values_beyond_labels:
    lead: {one: 1 output lies beyond every label., other: "{n} outputs lie beyond every label."}
    text: The nearest label was taken. NNC would drop such rows.
  repeated_pictures:
    lead: {one: 1 row repeats an earlier picture., other: "{n} rows repeat an earlier picture."}
    text: Repeats make the test look larger than it is.
  pictures_missing:
    lead: {one: 1 picture could not be shown., other: "{n} pictures could not be shown."}
    text: Give the dataset's folder with --images.
  nnc_matrix_stale:
    lead: NNC's own table of counts differs from these results.
    text: It is probably left from another evaluation. This report uses each item's scores.
  nnc_matrix_tie:
    lead: NNC's own matrix differs on scores of exactly 0.5.
    text: NNC Desktop counts them as label 0. This report, like NNC for Windows, counts them as label 1.
  nnc_matrix_dropped:
    lead: NNC's own matrix holds fewer items.
    text: NNC drops a row whose answer is outside the true labels. This report counts every row.
  nnc_matrix_threshold:
    lead: NNC's own matrix was made at another threshold.
    text: This report uses each item's scores.
  baseline_not_paired:
    lead: "The items of the baseline {job} could not be matched with these."
    text: Evaluate both models on the same dataset to compare them.
  baseline_threshold_needs_scores:
    lead: The baseline's threshold could not be applied.
    text: Only NNC's counts are left of the baseline.
  read_as_logits:
    lead: The scores were read as logits.
    text: Some lie outside 0 to 1.
  side_file_broken:
    lead: "{file} could not be read."
    text: What it would have said is left out.
  encoding:
    lead: "{file} was read as {encoding}."
    text: If names look garbled, give the right one with --encoding.
  config_encoding:
    lead: "{file} was read as {encoding}."
    text: If names look garbled, save it as UTF-8.
  newest_evaluation:
    lead: "The archive holds {n} evaluations, and the newest was used."
    text: "It is {file}."
  last_job:
    lead: "Of the project's jobs, {job} was evaluated last."
    text: This report is on that job.

compare:
  kicker: MODEL COMPARISON
  jobs: {one: 1 job, other: "{n} jobs"}
  some_pass: {one: "1 of {total} jobs meets the criteria: {job}.", other: "{n} of {total} jobs meet the criteria, and {job} ranks first."}
  none_pass: "No job meets the criteria. Of {total} jobs, {job} ranks first."
  not_judged: "No criteria are set. Of {total} jobs, {job} ranks first."
  verdict: {pass: Meets, fail: Does not meet, inconclusive: Unproven, not_judged: No criteria}
  head: {job: Job, verdict: Verdict, criterion: "C{number}", size: Parameters}
  key: "C{number}: {what}, {required}"
  ranking: Ranking
  rule: Jobs are ranked by verdict, then by the criteria's figures in their order, then by recall of the side to catch if there is one, accuracy, and the smaller model.
  standing: {tied: too close to call, ahead: fewer mistakes than the first, other_items: other test items, unknown_items: items unknown}
  tied:
    lead: {one: 1 job cannot be told apart from the first., other: "{n} jobs cannot be told apart from the first."}
    text: "The difference could be chance for {jobs}."
  ahead:
    lead: {one: 1 job ranks lower but makes clearly fewer mistakes., other: "{n} jobs rank lower but make clearly fewer mistakes."}
    text: "Misses count first where a side is to be caught. Look at {jobs}."
  other_items:
    lead: {one: 1 job was evaluated on other items than the first., other: "{n} jobs were evaluated on other items than the first."}
    text: "The figures are not comparable for {jobs}."
  unknown_items:
    lead: {one: 1 job could not be compared item by item., other: "{n} jobs could not be compared item by item."}
    text: "Only counts are available to compare the first with {jobs}."
  flattered:
    lead: The best of many is flattered by chance.
    text: "It was picked from {n} jobs on one test. Confirm it on new items."
  chart_catch: {title: "Misses against false alarms (numbers are ranks; lower left is better)", axis: False alarms}
  chart_neutral: {title: "{name} judged {other} (numbers are ranks; lower left is better)", axis: "{other} judged {name}"}
  chart_size: {title: "{name} (numbers are ranks)", axis: Parameters}
  chart_rank: {title: "{name}", axis: Rank}
  skipped: Jobs that could not be judged
  left_out: "Skipped {job}: {reason}"
  more: "… and {n} more in the report."

junit:
  case: "{number}. {what}: {required}"

summary:
  verdict:
    pass: "PASS: meets the criteria"
    fail: "FAIL: does not meet the criteria"
    inconclusive: "INCONCLUSIVE: not enough evidence"
    not_judged: "NOT JUDGED: no criteria set"
  job: "Job: {job}, {n} items"
  last_job: "Job: {job} (the project's last evaluated), {n} items"
  config: "Config: {path}"
  no_config: "Config: none. `nncreport init` writes one."
  criterion: "  [{status}] {what}: {value}, {required}"
  more: "  … and {n} more in the report"
  accuracy: "Accuracy {value} ({counts})"
  side: "{name} ({side})"
  group: "{name}: recall {recall} ({recall_counts}), precision {precision} ({precision_counts})"
  advice: "This config line would meet the criteria on these items, with {effect}: {line}"
  written: "Wrote {path}"
  note: "Note: {text}"
  error: "Error: {text}"

progress: {reading: Reading, analysing: Analysing, writing: Writing, pdf: Making the PDF, comparing: Comparing}

init:
  header: "Classes and pass criteria for nncreport. A line that starts with # has no effect."
  title: What this model does
  outputs: "The outputs are {outputs}. Name the one to judge."
  names: The name to show for each label.
  many_classes: "This job has {n} classes. To name some, write classes: {{0: Cat, 1: Dog}}"
  sides: "The class that must not slip through is on the {side} side, and all others on the other."
  sides_to_fill: |-
    Fill in the class that must not slip through, then remove the # from these two lines and from the criteria.
    Either side can be the one to catch: write positive or negative, as your team calls it.
  placeholder: CLASS NAME
  presets:
    inspection: Pass criteria for inspection. These limits are only a start; agree on your own.
    screening: Pass criteria for screening. These limits are only a start; agree on your own.
    multi-class: Pass criteria for classes that matter alike. These limits are only a start; agree on your own.
  extras: "Optional: results by a column, the conditions of real use, and the released model."
  classes: "The classes of this job:"
  ask_class: Which class must not slip through? (name or label; Enter to decide later)
  ask_share: "What share of it must be caught? (Enter for {default})"
  next: Check its limits, then run `nncreport report`.
  fill_in: It has no criteria in force yet. Fill in its commented lines, then run `nncreport report`.

watch:
  kicker: JOBS UNDER WATCH
  updated: "Updated {time}"
  finding: {one: "1 job; {passed} meeting the criteria.", other: "{n} jobs; {passed} meeting the criteria."}
  head: {job: Job, verdict: Verdict, why: Reason}
  waiting: Waiting for a finished evaluation
  unusable: Cannot be judged
  started: "Watching {folder}. Press Ctrl-C to stop."
  index: "Index: {path}"
  reported: "{job}: {verdict}. {text}"
  superseded: "An earlier report is no longer current, and is now {path}"
  no_jobs: "There is no job in {folder} yet."
  stopped: Stopped watching.

plugin:
  installed: "Installed {path}. Restart NNC, and choose Plugin > Acceptance report on the Evaluation tab."
  uninstalled: "Removed {path}"
  absent: The plugin was not installed there.

verify:
  same: "VERIFIED: all that could be checked agrees in report {id}. Its verdict is {verdict}."
  different: {one: "DIFFERS: one thing does not agree in report {id}.", other: "DIFFERS: {n} things do not agree in report {id}."}
  agreed:
    title: "Agrees:"
    id: The report ID follows from the recorded files and config.
    figures: The verdict and the figures follow from the embedded counts and criteria.
    page_one: Page one shows the embedded report ID and verdict.
    text: The page's text is as it was written.
    attachment: The attached config is the one in the result.
    files: The source's files have the recorded hashes.
    source: The source gives the same result again.
  differs:
    title: "Differs:"
    recorded: "{field} is {stored}, but the recorded files and config give {found}."
    counted: "{field} is {stored}, but the embedded counts and criteria give {found}."
    source: "{field} is {stored} in the report, but {found} from the source."
    config_unfit: The embedded config does not fit the embedded classes.
    slices: "The slices of {column} do not add up to the whole."
    page_id: "Page one does not show the report ID {id}."
    page_verdict: "Page one does not show the embedded verdict, {verdict}, or shows another too."
    text: The page's text has changed since it was written.
    attachment: The attached config is not the one in the result.
    file: "{file} does not have the recorded SHA-256. It was changed, or it belongs to another job."
  unchecked:
    title: "Not checked:"
    no_source: The files' hashes, the counts themselves, and what needs scores (ROC AUC, the advice). Give SOURCE to check them.
    printed_figures: The figures printed on the PDF's pages, apart from the report ID and the verdict.
    baseline: "The baseline {job}. Give SOURCE and --baseline to check it."
    file: "{file} is in the record but not in the source."
    new_file: "{file} is in the source but not in the record."
    unjudged: "The figures, since the source cannot be judged: {reason}"

help:
  about: Judges a Neural Network Console job by your pass criteria, and writes a report that a manager can sign.
  epilog: "Start with `nncreport init JOB`, then run `nncreport report JOB`. Exit codes: 0 pass or no criteria, 1 fail, 2 error, 3 not enough evidence."
  headings: {Usage: "Usage: ", Options: Options, Commands: Commands}
  options:
    help: Show this help.
    version: Show the version.
    lang: "Language of reports and messages. Default: the config's, then this computer's."
    config: "Classes and pass criteria. Default: the nearest nncreport.yaml in the job's folder or the two above."
    out: "Folder for the files. Default: nncreport/ in the job's folder."
    formats: "Any of html, pdf, json, junit and csv (the misjudged items). Default: html,pdf,json."
    as_json: Print the JSON result in place of the summary.
    baseline: The released model's job, to compare with.
    images: The dataset's folder, if its pictures are not found.
    encoding: "The CSV's encoding, such as cp1252. Default: UTF-8, UTF-16 or cp932."
    require_criteria: Exit 2 when the config has no criteria.
    once: Catch up and exit.
    file: "The file to write. Default: nncreport.yaml, where report will find it."
    preset: "inspection (the default), screening or multi-class."
    must_catch: The class that must not slip through. Repeat it for several.
    scores: How to read a single score outside 0 to 1.
  commands:
    report:
      short: Judge one job and write its report.
      about: |-
        Judge one job and write its report. SOURCE is a job folder, a result or matrix file, an .nnp or .zip, or a project, which means its job evaluated last.

        Exit codes: 0 pass or no criteria, 1 fail, 2 error, 3 not enough evidence.
    init:
      short: Write a first config with a job's class names.
      about: Write a short commented config with the class names of SOURCE. It never overwrites a file.
    compare:
      short: Rank several jobs, or a whole project.
      about: Judge several jobs, or all jobs of a project, by one config and rank them. It exits 0 whatever the verdicts.
      out: "Folder for the files. Default: nncreport/ beside the first job."
      formats: "Any of html, pdf and json. Default: all three."
    watch:
      short: Report on each job as its evaluation ends.
      about: Watch a project folder, report on each job when its evaluation is complete, and keep an index page of them all.
    verify:
      short: Check a stored report, alone or against its job.
      about: |-
        Check that REPORT (PDF, HTML or JSON) agrees with itself and, given SOURCE, with that job.

        Exit codes: 0 all agrees, 1 something differs, 2 it cannot tell.
      baseline: The baseline's job, if the report has one that does not lie beside SOURCE.
    plugin:
      short: Add an entry to the Plugin menu of NNC for Windows.
      about: Add or remove the Plugin menu entry of NNC for Windows. NNC_FOLDER is the folder that holds NNC's libs folder.

usage:
  unknown: "There is no option {word}. {hint}"
  command: "There is no command {word}. {hint}"
  missing: "{name} is missing."
  choice: "{name} must be one of: {choices}."
  value: "{name} was given without its value, or with one that it does not take."
  other: "{cause}"

hints:
  nearest: "Did you mean {word}?"
  choices: "The choices are: {choices}."
  pango_windows: "Install Microsoft Edge or Chrome, or for PDF/A install MSYS2 and run `pacman -S mingw-w64-ucrt-x86_64-pango`"
  pango_macos: "Run `brew install pango`, or install Chrome"
  pango_linux: "Install Pango (`apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`) or Chromium"

errors:
  # The command line and the machine
  usage: "{detail} See `{command} --help`."
  unknown_format: "There is no format “{name}” here. The choices are: {choices}."
  unknown_language: "There is no language “{name}”. The choices are: {choices}."
  unknown_encoding: "There is no encoding “{encoding}”. Try utf-8, cp932 or cp1252."
  unknown_preset: "There is no preset “{name}”. The choices are: {choices}."
  bad_epoch: "SOURCE_DATE_EPOCH is “{value}”. Set it to whole seconds since 1970, or unset it."
  criteria_required: No criteria are set, and --require-criteria was given. Add `criteria` to the config, or name a config with -c.
  cancelled: The run was cancelled. Run it again for a result.
  out_of_memory: The computer ran out of memory. Close other programs, or evaluate fewer items.
  system: "The system refused an operation ({cause}). Check the path and its permissions."
  crash: "nncreport itself failed ({cause}). Set NNCREPORT_DEBUG=1, run it again, and report the output."
  # Finding the source
  not_found: This does not exist. Check the path.
  not_a_folder: This is not a folder. Give the project's folder or its .sdcproj file.
  unreadable: "This cannot be read ({cause}). Close any program that has it open, and check its permissions."
  not_a_job: This folder holds no NNC job. Give a job folder, a project, or an output_result.csv.
  not_evaluated: No evaluation was found. Select the job in NNC and run Evaluation, or run `nnabla_cli forward`.
  result_missing: The evaluation's output_result.csv is missing. Wait for it to arrive, or evaluate the job again.
  several_results: "This folder holds several results: {files}. Name the file to judge."
  several_projects: "This folder holds several projects: {folders}. Name one."
  several_jobs_in_archive: This archive holds several jobs. Unpack it and name one.
  no_result_in_archive: This archive holds no evaluation result. Evaluate the model and download the result, or give the job's folder.
  broken_archive: "This archive is damaged or has a password ({cause}). Download it again, or unpack it yourself."
  archive_too_large: "This expands to more than {limit} GB. Unpack it, and give the CSV."
  file_too_large: "This file is larger than the limit of {limit} MB. Check that it is the right file."
  source_changed: This changed while it was being read. Wait for the evaluation to end, then run again.
  nothing_to_compare: No job could be judged. Give evaluated job folders, or their project.
  # Unfinished evaluations
  unfinished: The log shows an evaluation that has not finished. Wait for it, or evaluate the job again.
  interrupted: "The evaluation was interrupted or is still running: {found} rows were found and {expected} expected, and it is not logged as finished. Wait for it, or evaluate the job again."
  unfinished_batches: "The evaluation was interrupted or is still running: {found} rows were found, and the log stops at batch {done} of {expected}. Wait for it, or evaluate the job again."
  row_count: "{found} rows were found, but the log says that {expected} were evaluated. The file was cut short, edited or is from another run. Evaluate the job again."
  batch_count: "{found} rows were found, which does not fit the log's {expected} batches. Evaluate the job again."
  # The result file
  empty_file: This file is empty. Evaluate the job again.
  not_text: This is not a text file. Give an output_result.csv, a matrix file or a job folder.
  not_a_result: This is neither an NNC result nor a confusion matrix. Give an output_result.csv or a job folder.
  excel_workbook: This is a workbook. Save it as CSV (in Excel, Save As > CSV UTF-8), and give that file.
  bad_encoding: "This line is not valid {encoding}. Name the file's encoding with --encoding, or save it as UTF-8."
  no_outputs: This has no output column such as y', so it looks like a dataset. Give the output_result.csv that evaluation writes.
  no_label: "There is an output {variable}' but no label column {variable}, so nothing can be called right or wrong. Evaluate on a dataset with labels."
  no_rows: This holds no items. Evaluate the job again on a dataset that has some.
  image_output: "The output {column} is an image and not a score. Only classifiers can be judged."
  several_outputs: "This has several outputs: {outputs}. Choose one in the config, such as `output: {first}`."
  unknown_output: "There is no output “{output}”. Set `output` to one of: {outputs}."
  column_gap: "These columns are not numbered from 0 without gaps or repeats: {columns}. Use the file as NNC wrote it."
  column_mismatch: "There are {labels} label columns but {n} for scores. One-hot labels need one score each; check the network's output."
  short_row: "This row has {n} of the header's {expected} cells. Restore the row, or evaluate the job again."
  long_row: "This row has {n} cells, but the header has {expected}. Quote any cell that holds a separator, or evaluate the job again."
  row_above_header: "This row stands above the header, which is on line {header}. Move the header to the top, so that every row counts."
  open_quote: A quotation mark opens here and does not close. Remove it, or close it.
  empty_cell: "The cell of {column} is empty. Every row must be judged; restore it, or evaluate the job again."
  not_a_number: "The cell of {column} holds “{value}”, which is not a number. Restore it, or evaluate the job again."
  bad_label: "The label is {value}. Correct the dataset, and evaluate the job again."
  diverged: "A score is {value}, so the model has diverged. Train it again, perhaps with a lower learning rate."
  regression: "The label {value} is not a class, so this looks like regression. Only classifiers can be judged."
  multi_label: "This row marks {value} classes as true, and not exactly one. Multi-label data cannot be judged."
  label_too_large: "The label {value} is beyond the limit of {limit} classes. Check the label column."
  label_out_of_range: "The label {label} has no score column; labels run from 0 to {last}. Check the dataset against the network's output."
  label_for_one_score: "The label is {label}, but one score can only tell 0 from 1. If the output estimates the label itself, put `scores: values` in the config."
  ambiguous_score: "The single score {value} is outside 0 to 1, so its cut is unknown. Put `scores: logits` (cut at 0) or `scores: values` (nearest label) in the config, or give init --scores."
  not_probabilities: "The score {value} is outside 0 to 1, but the config says `scores: probabilities`. Write `scores: logits` if that is what they are."
  values_need_one_score: "`scores: values` needs one output column, and this has {n}. Remove it from the config."
  line_too_long: "This line is longer than the limit of {limit} characters. Check that it is the right file."
  too_many_rows: "This has more than the limit of {limit} rows. Evaluate on fewer items."
  too_many_columns: "This has more than the limit of {limit} columns. Remove the input columns."
  too_many_classes: "This has more than the limit of {limit} classes. Check the labels."
  too_many_slices: "The column {column} has more than the limit of {limit} different values. Slice by a coarser one."
  too_many_slice_cells: "{n} slices of {classes} classes are too many to count. Slice by a coarser column."
  # Matrices
  not_a_matrix: This is not a confusion matrix as NNC saves it. Save it from NNC again, or give the job's folder.
  matrix_row: "The row “{row}” is repeated or does not hold a whole count for each class. Save the matrix from NNC again."
  matrix_incomplete: "The matrix lacks the row or the column of label {labels}. Save it from NNC again."
  baseline_classes: "The baseline's classes ({theirs}) are not this job's ({ours}). Give a baseline with the same classes."
  # The config
  config_encoding: This line cannot be decoded. Save the file as UTF-8.
  yaml_syntax: "This is not valid YAML ({cause}). Check the indentation and the brackets, and quote text that holds # or a colon."
  wide_indent: This line is indented with a tab or a full-width space. Use ordinary spaces.
  config_too_complex: "The config is nested too deeply or expands to more than {limit} values. Remove the aliases that multiply."
  unusable_value: "The config holds a value of type {type}. Use text, numbers, lists and mappings."
  several_configs: "These jobs have different configs: {files}. Choose one for all with -c."
  unknown_key: "There is no such key. {hint}"
  comma_in_number: Inside braces a comma ends the value. Write numbers without one, such as 10000 or 0.98.
  repeated_key: This key is written twice. Keep one.
  missing_key: "`{name}` is missing. Add it."
  blank_value: "This has no value. Give one, or remove the key. Text that starts with # needs quotes."
  unknown_word: "“{word}” is not allowed here. {hint}"
  expected_text: This must be a single word or text, and not a list or a mapping. Quote it if it holds a colon or brackets.
  expected_mapping: "This must be a mapping such as {{key: value}}. Put a space after each colon."
  expected_number: "“{value}” is not a number. Write it like 98% or 0.98."
  expected_count: "“{value}” is not a number of items. Write a whole number from 0 up."
  expected_amount: "“{value}” is not an amount. Write a number from 0 up, without %."
  expected_label: "“{value}” is not a label. Write the label first, as in {{0: Good}}."
  expected_reference: "Write exactly one of {{label: 1}}, {{class: Name}} and {{side: negative}}."
  out_of_range: "{value} is out of range. Give a value from {low} to {high}."
  percent_sign_missing: "{value} is more than 1. Write {value}% if you mean a percentage."
  percent_sign_needed: "This needs a percent sign, since {value} could be read in two ways. Write {value}% if that is what you mean."
  percent_sign_surplus: "A minimum of {value} would pass almost any model. Write {meant}% if that is what you mean."
  bad_confidence: "A confidence of {value} cannot be used. Give one from 50% to below 100%, such as 95%."
  no_limit: This criterion has no limit. Add min, max or max_drop.
  limit_unfit: "`{wrong}` does not fit {metric}. Write `{right}`."
  of_needed: "{metric} needs `of`. Name a side or a class, or write each or average."
  of_unfit: "{metric} takes no `of`. Remove it."
  average_unfit: "{metric} has no average. Name a side or a class, or write each."
  confidence_unfit: "`confidence` fits only the min or max of a rate that is a count over a count, such as recall. Remove it."
  where_class_unfit: "`where: {{class: …}}` does not fit {metric}. Use recall, misses or false_alarms of a side."
  sides_needed: "This needs sides. Add a line such as `negative: CLASS NAME` or `positive: CLASS NAME`."
  must_catch_needed: "{name} needs to know which side must be caught. Add `must_catch: negative` or `must_catch: positive`."
  threshold_on_values: "A threshold cannot be applied with `scores: values`. Remove one of them."
  unknown_class: "This job has no class “{word}”. {hint}"
  unknown_label: "This job has no label {label}. Its labels are: {labels}."
  unknown_column: "“{word}” does not name exactly one column of this job. {hint}"
  ambiguous_word: "“{word}” has more than one meaning here. Write one of: {readings}."
  keyword_is_class: "“{word}” is both a keyword and a class. Write {readings} for the class, or rename it under `classes`."
  name_moved: "The CSV's header gives the name “{name}” to label {label}. Moving it would swap the classes; follow the header."
  name_repeated: "The name “{name}” is given to two labels. Give each its own."
  on_both_sides: "{names} cannot be on both sides. Put each class on one."
  on_neither_side: "No side holds {names}. Put each class on one, or write only one side."
  empty_side: One side has no class. Leave at least one for it.
  not_a_side: "“{word}” is not a whole side. Write positive or negative."
  too_many_signatures: "Page one has room for {limit} boxes. List fewer."
  bad_logo: "{path} is not a PNG, JPEG or other raster picture of at most {limit} MB. Check the path, which is relative to the config."
  # Writing
  file_locked: "This could not be replaced ({cause}). Close it in any viewer, check the folder's permissions, and run again."
  disk_full: "This could not be written ({cause}). Free some disk space, or choose another folder with -o."
  not_written: "This could not be written ({cause}). Check the folder, or choose another with -o."
  earlier_file: This file is from an earlier run and was not updated. Do not use it as this run's report.
  file_exists: This config already exists and was left as it is. Edit it, or name a new file with -o.
  no_pdf_engine: "The PDF was not written, since neither Pango nor a browser was found. {how}, or leave the PDF out with --format html,json."
  browser_failed: "The browser {program} could not print the PDF ({cause}). Name another in NNCREPORT_BROWSER, or leave the PDF out with --format html,json."
  csv_needs_scores: A matrix does not say which items were misjudged. Give the job's output_result.csv, or leave csv out of --format.
  # verify and plugin
  not_a_report: No nncreport result can be read from this. Give the PDF, HTML or JSON as `nncreport report` wrote it; printing to a new PDF drops the result.
  damaged_result: The result in this report is incomplete or damaged, so it cannot be checked. Use another copy.
  newer_format: "This report has format {found}, which this version does not know. Upgrade nncreport."
  not_nnc_folder: This has no libs/plugins folder. Give the folder that holds neural_network_console.exe.
  plugin_not_ours: This file was not installed by nncreport, and was left as it is. Rename it first.
  plugin_not_written: "This could not be changed ({cause}). Close NNC, and check that you may write to its folder."
