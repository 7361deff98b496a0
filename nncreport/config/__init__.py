"""The YAML of classes and pass criteria: read, checked, and applied to a job."""
