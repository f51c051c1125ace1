"""What the learner is told, and the one move that a lesson allows."""

from sparrow.engine.actions import Action
from sparrow.errors import IllegalActionError
from sparrow.server import protocol
from sparrow.server.coach.answers import shown_move
from sparrow.server.lessons.practice import made
from sparrow.server.log.entries import LessonStep
from sparrow.server.log.sitting import Sitting
from sparrow.tiles.kinds import tile_name


def lesson_view(sitting: Sitting) -> protocol.LessonView | None:
    if not (lesson := sitting.opened.lesson):
        return None
    page = None
    if step := sitting.step:
        (seat,) = sitting.people
        page = protocol.LessonPage(
            text=step.text,
            tiles=[list(group) for group in step.tiles],
            look=step.look,
            move=_move(sitting, seat, step),
            nudge=_nudge(sitting, step),
        )
    return protocol.LessonView(step=sitting.taught + 1, steps=len(lesson.steps), page=page)


def practice_view(sitting: Sitting) -> protocol.PracticeView | None:
    if not (drill := sitting.opened.drill):
        return None
    return protocol.PracticeView(
        **drill.model_dump(exclude={"call"}), made=made(sitting.game.deal, drill.hand)
    )


def holds_back(sitting: Sitting) -> bool:
    """Whether the game's question must wait: there is something to read, or no more to play."""
    return sitting.finished or sitting.reading


def check_answer(sitting: Sitting, text: str) -> None:
    if sitting.finished:
        raise IllegalActionError("There is no more to play at this table.")
    if (step := sitting.step) and (not step.do or Action.read(text) != Action.read(step.do)):
        raise IllegalActionError(_nudge(sitting, step))


def _move(sitting: Sitting, seat: int, step: LessonStep) -> protocol.Move | None:
    if not step.do:
        return None
    if sitting.game.needs_deal:
        return protocol.Move(kind=step.do, tiles=[], text="go on to the next deal")
    return shown_move(sitting.game.view(seat), Action.read(step.do))


def _nudge(sitting: Sitting, step: LessonStep) -> str:
    if not step.do:
        return "Press Next when you are ready."
    action, deal = Action.read(step.do), sitting.game.deal
    if deal.result:
        return "Press Next deal to go on."
    if action.kind == "discard":
        return f"Good try! This time, tap {tile_name(action.tiles[0])}, ringed in blue."
    if action.kind == "riichi":
        return f"Good try! Press Riichi first, then tap {tile_name(action.tiles[0])} twice."
    claimed = sitting.game.view(None).offer is not None
    word = "Pass" if action.kind == "pass" else deal.rules.word(action.kind, claimed)
    return f"Good try! This time, press {word}."
