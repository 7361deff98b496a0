"""Which threshold would meet the criteria."""
