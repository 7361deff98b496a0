"""An Assessment as files. One module per format; no metric is computed here."""
