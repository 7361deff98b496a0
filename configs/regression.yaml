# A measurement. The tolerance is the user's to state, so a first config has these criteria in force only with one.
task: regression
criteria:
  - {metric: within_tolerance, min: 95%}
