"""A company's own look and words for the report, held to what cannot change its meaning."""
