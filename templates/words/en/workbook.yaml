workbook:
  font: Calibri
  rows_cut: An Excel sheet cannot hold all {total} rows of this table. Only the first {shown} are here.
  columns_cut: An Excel sheet cannot hold all the columns of this table. Only the first {shown} are here.
  summary: Summary
  criteria: Criteria
  overall: Overall
  matrix: Matrix
  classes: Classes
  slices: Slices
  baseline: Baseline
  misjudged: Misjudged items
  corrections: Corrections
  record: Record
  notes: Points to note
  report_id: Report ID {id}
  criteria_key: >-
    Each class or slice of a criterion has its own row, the worst first.
    The worst case is how bad the true rate could be, given the number tested.
  ranges: >-
    Only this many items were tested, so the true rate probably lies between the lower and the upper end
    (95% exact interval).
  model_alone: These are the model's own answers, before a person looks at the grey zone.
  matrix_as_list: >-
    A square of {n} classes could not be read on paper, so each confusion that occurred has a row, the commonest first.
    The right answers are counted on the sheet of classes.
  slices_title: Results by slice
  slices_key: Within each column, the worst slice comes first. A rate that rests on few items says little.
  record_key: >-
    A workbook can be edited and cannot be verified. The PDF, HTML or JSON report with the same report ID can.
  head:
    number: "No."
    confidence: Confidence
    basis: Based on
    worst_case: Worst case
    status: Status
    remarks: Remarks
    count: Items
    total: Out of
    low: Lower end
    high: Upper end
    sum: Total
    column: Column
    slice: Slice
    against_first: Against the first
