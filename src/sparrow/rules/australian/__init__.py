"""Australian rules."""
