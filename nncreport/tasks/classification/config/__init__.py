"""The keys about classes, sides and thresholds."""
