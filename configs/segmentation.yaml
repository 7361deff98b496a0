# Marking where defects are. The last two limits keep a model from passing by marking everything.
task: segmentation
must_catch: negative
criteria:
  - {metric: regions_found, min: 95%}
  - {metric: false_alarm_rate, max: 5%}
  - {metric: iou, of: negative, min: 50%}
