# Classes that matter alike, so that a good total cannot hide a weak one.
criteria:
  - {metric: accuracy, min: 95%}
  - {metric: recall, of: each, min: 90%}
  - {metric: precision, of: each, min: 90%}
  - {metric: support, of: each, min: 30}
