"""The rules in force, put into words and pictures."""
