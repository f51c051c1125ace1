"""What the learner is told, and the one move that a lesson allows."""

from sparrow.app import protocol
from sparrow.app.coach.answers import move_view
from sparrow.app.lessons.course import lesson_after
from sparrow.app.lessons.practice import made
from sparrow.app.lessons.tips import tip_for
from sparrow.app.table_log.entries import LessonStep
from sparrow.app.table_log.state import TableState
from sparrow.engine.actions import read_stored
from sparrow.errors import IllegalActionError
from sparrow.tiles.kinds import tile_name


def lesson_view(state: TableState) -> protocol.LessonView | None:
    if not (lesson := state.opened.lesson):
        return None
    page = None
    if step := state.step:
        (seat,) = state.people
        page = protocol.LessonPage(
            text=step.text,
            tiles=[list(group) for group in step.tiles],
            look=step.look,
            move=_move(state, seat, step),
            nudge=_nudge(state, step),
        )
    return protocol.LessonView(
        step=state.taught + 1,
        steps=len(lesson.steps),
        page=page,
        next=lesson_after(lesson.id or state.kind, state.kind),
    )


def practice_view(state: TableState) -> protocol.PracticeView | None:
    if not (drill := state.opened.drill):
        return None
    return protocol.PracticeView(
        **drill.model_dump(exclude={"call"}),
        hint=tip_for(state.game.deal, drill),
        made=made(state.game.deal, drill.hand),
    )


def holds_back(state: TableState) -> bool:
    """Whether the game's question must wait: there is something to read, or no more to play."""
    return state.finished or state.reading


def check_answer(state: TableState, text: str) -> None:
    if state.finished:
        raise IllegalActionError("There is no more to play at this table.")
    if (step := state.step) and (not step.do or read_stored(text) != read_stored(step.do)):
        raise IllegalActionError(_nudge(state, step))


def _move(state: TableState, seat: int, step: LessonStep) -> protocol.Move | None:
    if not step.do:
        return None
    if state.game.needs_deal:
        return protocol.Move(kind=step.do, tiles=[], text="go on to the next deal")
    return move_view(state.game.view(seat), read_stored(step.do))


def _nudge(state: TableState, step: LessonStep) -> str:
    if not step.do:
        return "Press Next when you are ready."
    action, deal = read_stored(step.do), state.game.deal
    if deal.result:
        return "Press Next deal to go on."
    if action.kind == "discard":
        return f"Good try! This time, tap {tile_name(action.tiles[0])}, ringed in blue."
    if action.kind == "exchange":
        return "Good try! This time, choose the tiles ringed in blue."
    if action.kind == "riichi":
        return f"Good try! Press Riichi first, then tap {tile_name(action.tiles[0])} twice."
    claimed = state.game.view(None).offer is not None
    word = "Pass" if action.kind == "pass" else deal.rules.word(action.kind, claimed)
    return f"Good try! This time, press {word}."
