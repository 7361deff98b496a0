"""Judging a model that predicts a measurement."""
