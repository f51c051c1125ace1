"""Drills: questions about hands, which the scorer and the search answer.

They have no table. The `drill` in a table's log is another thing: a practice hand.
"""
