"""Workbooks: `model` is plain data, `writer` turns it into .xlsx, and the rest say what goes in."""
