"""Tables in play: opening and finding them, serving their connections, and moving play along.

Start at `lobby` for opening a table, at `session` for a connection to one, and at `table` for how
the parts of a table fit together. What each message from a page does is decided in `commands`.
"""
