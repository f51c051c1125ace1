"""What one viewer is shown: the table, what just happened, and the question put to them."""
