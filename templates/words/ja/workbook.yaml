workbook:
  font: Yu Gothic
  rows_cut: この表の全{total}行はExcelのシートに収まりません。先頭の{shown}行だけを載せています。
  columns_cut: この表のすべての列はExcelのシートに収まりません。先頭の{shown}列だけを載せています。
  summary: 概要
