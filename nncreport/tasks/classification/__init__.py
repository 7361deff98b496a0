"""Classifiers: one true class for each item."""
