format:
  with_unit: "{number} {unit}"

criterion:
  max_rise_amount: "at most {limit} above the baseline"

errors:
  percent_on_amount: "This limit is an amount in the values' own unit, so it cannot be {value}. For a share of each true value, write `tolerance: {value}` and put a limit on within_tolerance."
