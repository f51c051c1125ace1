"""The scorer and the hand finder, for tables with real tiles."""
