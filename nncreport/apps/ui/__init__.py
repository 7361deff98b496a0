"""The app in the user's browser: a thin layer over the same pipeline as the commands."""
