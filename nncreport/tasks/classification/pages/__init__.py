"""A classifier's parts of the report."""
