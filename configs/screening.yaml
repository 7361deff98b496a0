# A first screen, where a later check absorbs false alarms but nothing catches a miss.
must_catch: positive
criteria:
  - {metric: recall, of: positive, min: 95%, confidence: 95%}
  - {metric: false_alarm_rate, max: 20%}
