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
  criteria_id: "criteria ID {id}"
  detail: "{key}: {value}"
  condition: "Judged with this threshold: {rule}."
  exact: "For the engineer: {comparison}"
  conditional: on one condition
  but_misses: "but misses {n} of {total}"
  doubted: {one: but with a warning, other: "but with {n} warnings"}
  condition_pass: "Only if deployed with this threshold: {rule}."
  overall: "In the whole test, {finding}"
  worst:
    misses: "Given the number tested, the true miss rate could be as high as {rate}."
    group: "Given the number tested, the true rate of mistakes on {name} items could be as high as {rate}."
    all: "Given the number tested, the true rate of mistakes could be as high as {rate}."
  more_doubts: {one: "One more warning is in section {section}.", other: "{n} more warnings are in section {section}."}
  side_holds: "{name} = {classes}"
  shortened: "Text that is shortened here stands in full in section {section}."
  more_outcomes: "Where a row shows the worst of several, section {section} has the others."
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
  sign_off: Your decision
  boxes: {prepared: Prepared, checked: Checked, approved: Approved, decided: Decided}
  date: Date

panel:
  misses: "{n} missed"
  false_alarms: {one: 1 false alarm, other: "{n} false alarms"}
  neutral: "{n} misjudged"
  all: "{n} misjudged"
  of: {one: "of 1 {name} item", other: "among {n} {name} items"}
  of_all: {one: "of 1 item; {accuracy} correct", other: "among {n} items; {accuracy} correct"}
  caption: "Coloured: truly {name}, but judged {other}."
  caption_unmarked: "Truly {name}, but judged {other}."
  scale: {one: One mark is one item., other: "One mark is up to {n} items."}

next:
  lead: "Next step: {step}"
  decide: decide below whether to release, bearing in mind how high that rate could be.
  confirm_condition: have the engineer confirm that this threshold will be used, then decide below.
  confirm_choice: "ask the engineer whether this threshold was picked on these items. If it was, have it tested on new items first."
  limit_misses: before any release, set a limit on the misses and have the model judged again.
  new_items: before any release, have the model tested on new items.
  check_count: {one: "before any release, have the engineer confirm that the whole test was 1 item.", other: "before any release, have the engineer confirm that these {n} items are the whole test."}
  review_criteria: before any release, check that the criteria demand what you need.
  add_missing: add test items of the kind that is missing, and have the model judged again.
  settle: before any release, have the engineer settle the warning above.
  set_criteria: agree on pass criteria, and have the model judged by them.
  improve: have the model improved and tested again.
  more_of: "test more {name} items."
  more_items: test more items.
  ease_limit: agree on a limit short of perfect, or on one that asks for no confidence.
  get_scores: have the engineer make the report from each item's scores.
  give_baseline: have the engineer give the released model's results as the baseline.
  same_items: have both models tested on the same items.
  baseline_cut: "have the engineer state the threshold of the model now in use, and judge again."
  settle_open: have the engineer supply the missing evidence, and judge again.
  weigh_threshold: "decide whether a threshold that passes is worth its price."
  try_threshold: have another threshold tried.
  threshold_passes: "Answering {name} from {score} then meets the criteria, with {effect}. It must be confirmed on new items."
  no_threshold: Changing the threshold cannot meet all the criteria.
  flags_everything: "The only threshold that meets the criteria would judge every item {name}."
  threshold_and_items: Another threshold may be enough, but these items are too few to show it.
  threshold_unknown: Until then, no threshold can be shown to meet all the criteria.

sign:
  pass: Meeting the criteria is not a release. By signing, you take the decision ticked below, knowing the mistakes shown.
  doubted: By signing, you take the decision ticked below, knowing the mistakes shown and what the box at the top warns of.
  fail: Signing records your decision and does not make this a pass. To release is to accept a model that fails the criteria.
  inconclusive: Signing records your decision and does not make this a pass. To release is to do so without the evidence required.
  not_judged: Signing records your decision and does not make this a pass. A release would rest on your own judgement alone.
  only_on_condition: The pass covers only a release on the condition below.
  release: Release
  on_conditions: "Release on conditions:"
  refuse: Do not release

contents: {title: Contents, first: Verdict}
