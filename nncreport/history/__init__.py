"""The releases that a set of filed reports tell of, and what changed from each to the next."""
