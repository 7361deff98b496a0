"""NNC's files, read into an Evaluation. One module per kind of file."""
