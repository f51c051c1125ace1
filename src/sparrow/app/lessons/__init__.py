"""Guided first games, and practice at one hand. Both are played on stacked walls."""
