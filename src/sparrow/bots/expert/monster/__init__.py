"""How the expert judges a Monster position."""
