"""Monster Mahjong."""
