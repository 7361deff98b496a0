"""The kinds of model that can be judged, one folder each."""
