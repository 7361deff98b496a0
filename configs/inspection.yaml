# Visual inspection. These limits are the ones commonly taught for attribute studies: a miss rate of at most 2%,
# a false alarm rate of at most 5%, and effectiveness of at least 90%. Meeting them is no claim of compliance.
must_catch: negative
criteria:
  - {metric: recall, of: negative, min: 98%}
  - {metric: false_alarm_rate, max: 5%}
  - {metric: accuracy, min: 90%}
