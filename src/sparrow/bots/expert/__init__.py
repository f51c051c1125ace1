"""The `expert` bot, which plays for expected points, and the figures behind its choices."""

from sparrow.bots.expert.appraisal import Appraiser
from sparrow.bots.expert.australian.appraiser import AustralianAppraiser
from sparrow.bots.expert.monster.appraiser import MonsterAppraiser
from sparrow.engine.actions import Action
from sparrow.engine.view import View

_APPRAISERS = {"australian": AustralianAppraiser, "monster": MonsterAppraiser}


def appraiser_for(view: View) -> Appraiser:
    return _APPRAISERS[view.rules.game](view)


class Expert:
    def choose(self, view: View) -> Action:
        return appraiser_for(view).ranked()[0].action
