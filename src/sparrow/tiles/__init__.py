"""Tile kinds, hands and their notation."""
