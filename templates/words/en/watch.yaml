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
