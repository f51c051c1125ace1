"""Sparrow: a mahjong table for Australian rules and Monster Mahjong."""
