"""`sparrow advise`"""

from sparrow.cli import asking
from sparrow.cli.display import say, show_rows
from sparrow.rules import answers
from sparrow.rules.base import Rules, tiles_short

_MOST_SHOWN = 8


def advise(
    words: asking.HandArgument = None,
    hand: asking.HandOption = None,
    rules: asking.RulesOption = "australian",
    seat: asking.SeatOption = None,
    round_wind: asking.RoundOption = None,
    goulash: asking.GoulashOption = False,
    as_json: asking.JsonOption = False,
    batch: asking.BatchOption = None,
) -> None:
    """Say how far each winning hand is, and what to discard."""
    flags = {
        "rules": rules,
        "hand": asking.hand_text(words, hand, batch),
        "seat": seat,
        "round": round_wind,
        "goulash": goulash,
    }
    asking.ask(answers.advise, _show, flags, batch, as_json)


def _show(rules: Rules, answer: answers.Answer) -> None:
    say(answer["hand"], "bold")
    nearest = list(answer["missing"].items())[:_MOST_SHOWN]
    if not nearest:
        say("No winning hand has these declared sets together.")
    rows = ((rules.hand_names[key], tiles_short(n) if n else "complete") for key, n in nearest)
    show_rows(rows, "ll")
    if "discard" in answer:
        say(f"Discard {answer['discard']}. Then these help: {' '.join(answer['useful'])}", "bold")
