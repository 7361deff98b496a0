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
