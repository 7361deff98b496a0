"""Anomaly detection: a classifier's report on two sides, from one score in its own units."""
