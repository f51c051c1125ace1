"""The Australian game's vocabulary."""

from sparrow.rulebook.glossary.australian.goulash import explained
from sparrow.rulebook.glossary.australian.terms import named, words

__all__ = ["explained", "named", "words"]
