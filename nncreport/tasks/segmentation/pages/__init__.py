"""A segmentation's parts of the report."""
