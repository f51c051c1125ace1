"""Australian Mah Jong in the application."""

from sparrow.app.games.adapter import GameAdapter
from sparrow.app.games.australian import editor, practice, scorer, sheet
from sparrow.rules.australian.rules import AustralianRules

ADAPTER = GameAdapter[AustralianRules](sheet, practice, editor, scorer, __name__)
