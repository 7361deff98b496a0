"""The steps of scripts/build_windows.py, with its pins and the files that it puts in the zip."""
