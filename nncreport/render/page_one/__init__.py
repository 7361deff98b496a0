"""The page that is signed."""
