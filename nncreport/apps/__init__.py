"""The ways to run the pipeline: the command line, `watch` and NNC's menu."""
