"""The `expert` bot, which plays for expected points, and the figures behind its choices."""

from sparrow.bots.expert.australian.evaluator import AustralianEvaluator
from sparrow.bots.expert.evaluator import Evaluator
from sparrow.bots.expert.monster.evaluator import MonsterEvaluator
from sparrow.engine.actions import Action
from sparrow.engine.view import View

_EVALUATORS = {"australian": AustralianEvaluator, "monster": MonsterEvaluator}


def evaluator_for(view: View) -> Evaluator:
    return _EVALUATORS[view.rules.game](view)


class Expert:
    def choose(self, view: View) -> Action:
        return evaluator_for(view).ranked()[0].action
