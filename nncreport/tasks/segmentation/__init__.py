"""Models that mark where something is, judged by regions, pictures and pixels."""
