"""The words and pages of a regression."""
