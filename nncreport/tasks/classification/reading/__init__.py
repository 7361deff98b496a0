"""Labels, scores and matrices out of NNC's files."""
