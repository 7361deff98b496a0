format:
  with_unit: "{number} {unit}"

criterion:
  max_rise_amount: "比較元からの増加が{limit}以内"

errors:
  percent_on_amount: "この基準値は測定値と同じ単位の量のため、{value} とは書けません。真値に対する割合で決めるには、`tolerance: {value}` と記入し、within_tolerance に基準を設けてください。"
