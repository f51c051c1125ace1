"""Copies: a hand, house rules or a score sheet, carried whole by a link or a file."""
