"""Pure computation: no files, no clock, no language."""
