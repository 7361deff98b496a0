"""Metrics, checks, slices, intervals and the verdict, for any task. No files and no clock."""
