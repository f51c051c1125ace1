"""How the expert judges an Australian position."""
