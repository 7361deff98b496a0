"""What a stored report holds: its ID, its result and its seal."""
