# Anomaly detection. ROC AUC is judged at once. The other two wait for a threshold, which the report then advises.
task: anomaly
must_catch: negative
criteria:
  - {metric: recall, of: negative, min: 95%}
  - {metric: false_alarm_rate, max: 5%}
  - {metric: roc_auc, of: negative, min: 0.95}
