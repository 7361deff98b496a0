task_names:
  anomaly: anomaly detection
  regression: regression
  segmentation: segmentation

errors:
  task_needed: "This job looks like {kind}. If it is, add the line `task: {task}` to the config, or let `nncreport init` write a config for it."
  preset_of_other_task: "The preset {name} is for the task {own}, not {task}. Leave out --preset or --task."
  files_not_labels: "Column {column} holds files and not labels. If they are masks, the task is segmentation. Object detection cannot be judged at all, since NNC's result does not keep the boxes."
