"""The parts of the report, each as plain values for the templates."""
