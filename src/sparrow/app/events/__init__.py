"""A club day or a tournament: its players, its draw and its standings."""
