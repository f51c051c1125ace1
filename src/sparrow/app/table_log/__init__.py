"""A table's log, and the game and seats that playing it through gives."""
