"""Tables in play: opening and joining them, their sockets, and moving play along."""
