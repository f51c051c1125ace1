"""Computer players. A bot is one method, from a seat's view to an action."""
