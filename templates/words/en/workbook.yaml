workbook:
  font: Calibri
  rows_cut: An Excel sheet cannot hold all {total} rows of this table. Only the first {shown} are here.
  columns_cut: An Excel sheet cannot hold all the columns of this table. Only the first {shown} are here.
  summary: Summary
