"""From scores to classes, counts and figures."""
