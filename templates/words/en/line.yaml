metrics:
  escapes: {plain: "Number of {name} items that escape", term: "Escapes, after any look by a person"}
  escape_rate: {plain: "{name} items that escape", term: "Escape rate, after any look by a person"}
  reviews: {plain: Number of items sent to a person, term: Reviews}
  review_rate: {plain: Items sent to a person, term: Review rate}

without:
  pass: Without the corrections, the model would meet the criteria.
  fail: Without the corrections, the model would not meet the criteria.
  inconclusive: Without the corrections, there would not be enough evidence.
  error: Without the corrections, this test could not be judged.

notes:
  corrections_decide:
    lead: "{without}"
    text: "Items relabelled: {relabelled}. Items left out: {excluded}. The record gives the reason for each."
  corrected:
    lead: "The test was corrected: {relabelled} relabelled and {excluded} left out."
    text: The verdict is the same without that. The record gives the reason for each.
  rows_not_independent:
    lead: Several rows may show the same item, so they may not be independent.
    text: "The figures count rows. If {column} names the item, add this line to the config: {line}"
  review_unlimited:
    lead: No criterion limits how many items are sent to a person.
    text: "Here that is {n} of {total}, and the limit on escapes is met with their help."
  item_classes_mixed:
    lead: {one: 1 item has rows of more than one class to catch., other: "{n} items have rows of more than one class to catch."}
    text: Each counts under the one with the lowest label, so the figures of the other classes leave it out.
  baseline_labels_differ:
    lead: {one: "The baseline could not be compared, since 1 item has another label there.", other: "The baseline could not be compared, since {n} items have other labels there."}
    text: "To compare them, give the right labels under corrections for: {items}."
  real_use_line:
    lead: "If {share} of real items are {name}, then per {volume} expect {escapes} to escape, {thrown_out} to be wrongly thrown out, and {reviews} to go to a person."
    text: "Given the number tested, the escapes could reach {most_escapes}."

errors:
  expect_unfit: "`expect` fits only a rate that is a count over a count, such as recall. Remove it."
  against_unfit: "`against` says what `max_drop` is measured against, and this criterion has none. Add `max_drop`, or remove `against`."
  baseline_unfit: "{metric} cannot be compared with a baseline, whose grey zone is not known. Add `against: inspector`, or use recall."
  inspector_needed: "This needs the inspectors' answers. Add a line such as `inspector: \"#inspector\"`."
  rows_needed: "`{name}` needs each item's own row, and a matrix has none. Give the job's output_result.csv."
  review_not_below: "The grey zone must start below the threshold, which is {threshold} for the side to catch. Lower `review`, or raise `threshold`."
  blank_item: "The cell of {column} is empty, so this row belongs to no item. Fill it in, and evaluate the job again."
  item_spans_slices: "The rows of the item “{item}” differ in {column}, so it belongs to no one slice. Correct the dataset, or slice by another column."
  item_classes_differ: "The rows of the item “{item}” have different true classes. Correct them, or set `must_catch` so that any such row decides."
  item_answers_differ: "The inspector's answers differ between the rows of the item “{item}”. Correct them, or set `must_catch` so that any such row decides."
  blank_answer: "The cell of {column} is empty. Every item needs the inspector's answer; fill it in, or exclude the item under `corrections`."
  unknown_answer: "The cell of {column} holds “{value}”, which does not name exactly one class. Write a label or one of: {classes}."
  corrections_header: "This has no header row with each of these once: {columns}. Add it as the first line."
  correction_action: "The action is “{value}”. Write exclude or relabel, or leave the action, the class and the reason all empty."
  correction_blank: "The cell of {column} is empty. A correction needs its item and a reason, and a relabelling its class too."
  correction_unmatched: "No item is called “{item}”. Write its value in the `item` column, a unique # value, or its picture's path or file name."
  correction_ambiguous: "“{item}” fits {n} items. Write a name or a path that fits only one."
  correction_repeated: "“{item}” is the item that line {first} already corrects. Keep one of the two rows."
  all_excluded: The corrections leave no item to judge. Exclude fewer.
  too_many_corrections: "This has more than the limit of {limit} corrections. Correct the dataset itself, and evaluate the job again."

finding:
  escapes: "{n} of {total} {name} items escaped ({share})."
  reviews: {one: "1 of {total} items was sent to a person ({share}).", other: "{n} of {total} items were sent to a person ({share})."}
