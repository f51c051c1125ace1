"""The coach's advice during a deal, and its review afterwards."""
