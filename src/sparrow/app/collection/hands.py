"""The collection under one set of rules. A hand is known by its id, in any rules of its game."""

from collections import Counter
from collections.abc import Iterable

from sparrow.app.collection.reading import Gathered
from sparrow.app.games import adapter_of
from sparrow.app.protocol.collection import HandCollection, NextHand
from sparrow.app.table_log.entries import Outcome
from sparrow.rulebook.book import rulebook_of
from sparrow.rulebook.families import filing_of
from sparrow.rules.base import Rules
from sparrow.rules.loading import preset_data


def collection_of(rules: Rules, found: Gathered) -> HandCollection:
    won = _tally(rules, (each for each in found.own if not each.practice))
    practised = _tally(rules, found.own).keys() - won.keys()
    met = _tally(rules, (each for each in found.others if not each.practice))
    return HandCollection(
        won=won,
        practised=sorted(practised),
        suggestion=suggestion(rules, set(won), practised, met),
        unread=found.unread,
        unreadable=found.unreadable,
    )


def _tally(rules: Rules, outcomes: Iterable[Outcome]) -> Counter[str]:
    collected = adapter_of(rules).practice.collected
    hands = (hand for each in outcomes for hand in collected(each.hands))
    return Counter(hand for hand in hands if hand in rules.hand_names)


def suggestion(
    rules: Rules, won: set[str], practised: set[str], met: Counter[str]
) -> NextHand | None:
    """A new hand before a practised one, and then the one with the best reason."""
    entries = [entry for section in rulebook_of(rules).sections for entry in section.entries]
    wanted = [entry.id for entry in entries if entry.example and entry.id not in won]
    # Ways of going out are luck, so there is little in them to learn.
    wanted = [key for key in wanted if _family(rules, key) != "Ways of going out"] or wanted
    new = [key for key in wanted if key not in practised]
    if not new:
        reason = "You have practised it, but have yet to win with it in a real game."
        return NextHand(hand=max(wanted, key=met.__getitem__), reason=reason) if wanted else None
    if "ordinary" in new:
        return NextHand(hand="ordinary", reason="It is the basic hand, so begin here.")
    if times := met[seen := max(new, key=met.__getitem__)]:
        often = {1: "once", 2: "twice"}.get(times, f"{times:,} times")
        return NextHand(hand=seen, reason=f"Others have won with it {often} in your games.")
    dozen = {key for key, hand in preset_data("beginners")["hands"].items() if hand.get("on", True)}
    if easy := next((key for key in new if key in dozen), None):
        return NextHand(hand=easy, reason="It is one of the dozen in the beginners’ rules.")
    for key in new:
        family = _family(rules, key)
        if family and (kin := sorted(each for each in won if _family(rules, each) == family)):
            name = rules.hand_names[kin[0]]
            return NextHand(hand=key, reason=f"It is in the family of {name}, which you have won.")
    return NextHand(hand=new[0], reason="You have not yet won with it, or practised it.")


def _family(rules: Rules, hand_id: str) -> str:
    filing = filing_of(rules, hand_id)
    return filing.families[0] if filing else ""
