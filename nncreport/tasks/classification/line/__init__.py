"""The line as it really runs: parts with several views, a grey zone, inspectors and corrections."""
