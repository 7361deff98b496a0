"""What the user is asked before a config is saved."""
