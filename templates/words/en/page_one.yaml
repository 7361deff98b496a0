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
