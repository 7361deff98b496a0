"""Checking a stored report against itself and its source."""
