"""How release 1.0.0 counted and judged, so that its reports can still be checked."""
