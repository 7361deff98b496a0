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

errors:
  not_a_report: No nncreport result can be read from this. Give the PDF, HTML or JSON as `nncreport report` wrote it; printing to a new PDF drops the result.
  damaged_result: The result in this report is incomplete or damaged, so it cannot be checked. Use another copy.
  newer_format: "This report has format {found}, which this version does not know. Upgrade nncreport."
