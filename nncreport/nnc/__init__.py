"""NNC's files, read into a Job. One module per kind of file."""
