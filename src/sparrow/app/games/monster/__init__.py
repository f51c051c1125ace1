"""Monster Mahjong in the application."""

from sparrow.app.games.adapter import GameAdapter
from sparrow.app.games.monster import editor, practice, scorer, sheet
from sparrow.rules.monster.rules import MonsterRules

ADAPTER = GameAdapter[MonsterRules](sheet, practice, editor, scorer, __name__)
