"""How the Australian game is scored and paid."""

from sparrow.rulebook.english import counted, listed, spelt_out
from sparrow.rulebook.parts import Chapter, Passage, chapter, ours, say
from sparrow.rules.australian.awards import awards
from sparrow.rules.australian.payment import pay_win
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import OrdinaryHand, Settings, SpecialHand
from sparrow.tiles.kinds import WIND_NAMES

_Row = tuple[str, int, str]
_WORKED_HAND = {"hand": "[RdRdRd] 222s 999s 456s SS", "win": "5s", "from": "discard", "seat": "S"}
_WORKED_SCORES = (20, 160, 4, 400)  # from East to North; South went out


def counting(rules: AustralianRules) -> Chapter:
    settings = rules.settings
    points, limit = settings.points, settings.payment.limit
    paid = settings.payment.paid
    sets = [
        (
            f"{kind.title()} of {tiles}",
            *(str(getattr(points, f"{major}{how}_{kind}")) for how in ("claimed", "concealed")),
        )
        for kind in ("pung", "kong")
        for major, tiles in (("", "2s to 8s"), ("major_", "terminals or honours"))
    ]
    who = "the winner" if paid == "winner" else "the winner, and for a loser who is fishing"
    return chapter(
        "Counting a hand",
        say(
            "To count an ordinary hand, add up its points, then double the sum once for each "
            f"double. The count stops at the limit, which is {counted(limit, 'point')}.",
            "The winner scores whichever is most: the best way of counting the tiles as an "
            "ordinary hand, or the value of a special hand that they make.",
        ),
        say(
            "Sets earn points, and chows none. A pung that you finish by going out on a discard or "
            "a robbed tile earns the points of a claimed one, though the hand stays concealed.",
            table=[("Points for a set", "Claimed", "Concealed"), *sets],
        ),
        say("These count in any hand that scores.", table=_table("Tiles", _for_tiles(settings))),
        say(f"These count for {who}.", table=_table("The whole hand", _for_hand(rules))),
        say(
            "These are for the winner alone, who adds all that apply.",
            (points.one_chance_chow or points.completing_pair)
            and ours(
                "Points for finishing a chow or the pair depend only on where the winning tile is "
                "placed, and not on what other tiles would have won."
            ),
            table=_table("Going out", _for_going_out(settings)),
        ),
        _worked_count(rules),
    )


def _worked_count(rules: AustralianRules) -> Passage | None:
    """By the scorer, so that it follows house rules. Some of those leave it no ordinary win."""
    score = rules.judge(_WORKED_HAND).score
    if score is None or score.title or not score.value:
        return None
    rows = [(line.label, line.worth) for line in score.lines]
    return say(
        "For example, in the East round South has claimed the Red dragons, and goes out on a "
        "discarded 5 bamboos.",
        tiles=(("Rd",) * 3, ("2s",) * 3, ("9s",) * 3, ("4s", "5s", "6s"), ("S",) * 2),
        table=[("South's hand", "Worth"), *rows, ("Score", f"{score.value:,}")],
    )


def _table(heading: str, rows: list[_Row]) -> list[tuple[str, str]]:
    shown = [(label, counted(amount, unit)) for label, amount, unit in rows if amount]
    return [(heading, "Worth"), *(shown or [("Nothing, under these rules", "0 points")])]


def _for_tiles(settings: Settings) -> list[_Row]:
    points, doubles, flowers = settings.points, settings.doubles, settings.table.flowers
    return [
        ("A pair of dragons", points.dragon_pair, "point"),
        ("A pair of your own wind", points.own_wind_pair, "point"),
        (
            "A pair of the round wind (both count if it is yours too)",
            points.round_wind_pair,
            "point",
        ),
        ("Each flower or season", points.flower * flowers, "point"),
        ("A pung or kong made with East's first discard", points.first_discard, "point"),
        ("Each set of dragons", doubles.dragon_set, "double"),
        ("A set of your own wind", doubles.own_wind_set, "double"),
        (
            "A set of the round wind (both count if it is yours too)",
            doubles.round_wind_set,
            "double",
        ),
        ("Your own flower", doubles.own_flower * flowers, "double"),
        ("Your own season", doubles.own_flower * flowers, "double"),
        (
            "All four flowers (a bouquet), instead of your own flower",
            doubles.all_flowers * flowers,
            "double",
        ),
        (
            "All four seasons (a bouquet), instead of your own season",
            doubles.all_flowers * flowers,
            "double",
        ),
    ]


def _for_hand(rules: AustralianRules) -> list[_Row]:
    settings, doubles = rules.settings, rules.settings.doubles
    ordinary = (hand for hand in rules.catalogue.hands.values() if isinstance(hand, OrdinaryHand))
    four_chows = any(hand.most_chows is None or hand.most_chows >= 4 for hand in ordinary)
    chow_hand = "Chow hand: four chows and a pair with no points, fully concealed"
    return [
        (chow_hand, settings.points.chow_hand * four_chows, "point"),
        ("Fully concealed hand", doubles.fully_concealed, "double"),
        ("Pung hand: four sets and a pair, with no chow", doubles.pung_hand, "double"),
        (
            "All terminals and honours (no 2s to 8s), instead of Pung hand",
            doubles.terminals_and_honours,
            "double",
        ),
        (
            "One suit with honours: just one suit, and at least one honour",
            doubles.one_suit_with_honours,
            "double",
        ),
        (f"{_purity(settings.one_suit_only)}: no honours", doubles.one_suit_only, "double"),
    ]


def _for_going_out(settings: Settings) -> list[_Row]:
    points, doubles = settings.points, settings.doubles
    one_chance = "Finishing a one-chance chow: its middle, the 3 of 1-2-3 or the 7 of 7-8-9"
    return [
        ("Any win", points.going_out, "point"),
        ("Drawing the winning tile yourself", points.self_drawn, "point"),
        (one_chance, points.one_chance_chow, "point"),
        ("Finishing the pair", points.completing_pair, "point"),
        ("Drawing the wall's last tile (not the last discard)", doubles.last_tile, "double"),
        ("Winning on a supplement", doubles.supplement, "double"),
        ("Robbing a kong", doubles.robbed, "double"),
    ]


def losers(rules: AustralianRules) -> Chapter:
    settings = rules.settings
    paid, dragons = settings.payment.paid, settings.payment.dragon_sets
    title = "What losers score"
    if paid == "winner":
        return chapter(title, say("Only the winner scores. The other hands are not counted."))
    specials = [h for h in rules.catalogue.hands.values() if isinstance(h, SpecialHand)]
    drawn = [hand.name for hand in specials if hand.fully_concealed and hand.sets == "none"]
    tiers = [
        (f"{percent * settings.payment.limit // 100:,}", f"{ready:,}")
        for percent, ready in sorted(settings.ready.items())
    ]
    return chapter(
        title,
        say(
            "When a deal is won, the other three score too."
            if paid == "everyone"
            else "When a deal is won, a loser who is fishing scores too. Other losers score 0.",
            "Each takes the best one of the scores below.",
            paid == "everyone"
            and ours(
                "A loser need not be fishing to score for sets, pairs, flowers and seasons: only "
                "whole-hand patterns and special hands ask for that."
                if settings.table.flowers
                else "A loser need not be fishing to score for sets and pairs: only whole-hand "
                "patterns and special hands ask for that."
            ),
        ),
        say(
            "You are fishing, or ready, if drawing one more tile could give you an ordinary or a "
            "special hand. The tiles that would do it are your waits. Ways of going out do not "
            "count towards it.",
            ours(
                "You cannot wait for a tile if you hold all four, but you can if the rest are "
                "merely discarded or in other hands."
            ),
            bool(drawn) and ours(f"With nothing declared, you can be fishing for {listed(drawn)}."),
        ),
        say(
            "The plain count takes the points and doubles for your sets and other tiles, up to the "
            "limit. In your hand, three or four alike count as a concealed pung, and just two "
            "alike as a pair.",
            ours("A loser counts every pair that earns points, however many there are."),
        ),
        say(
            "If you are fishing for an ordinary hand, count your tiles as they lie in that hand, "
            "using the wait and the arrangement that score best. A pung that lacks its third tile "
            "is a pair, and an unfinished chow or pair is worth nothing. Add what the whole hand "
            "would have earned, but nothing for going out. The limit applies.",
            ours(f"A fishing loser's concealed hand {_fully_concealed(rules)}."),
        ),
        bool(specials)
        and say(
            "If you are fishing for a special hand, you score its fishing value, which is shown "
            "with the hand.",
            bool(tiers) and "Unless the hand has one of its own, it goes by the hand's value.",
            _is_two_fifths(settings) and "It is two fifths of each of these values.",
            table=[("Hand worth at least", "Fishing value"), *tiers] if tiers else (),
        ),
        dragons
        and say(
            f"Sets of all three dragons, declared or not, score {dragons:,}"
            + (" even if you are not fishing." if paid == "everyone" else ".")
        ),
    )


def _is_two_fifths(settings: Settings) -> bool:
    limit, tiers = settings.payment.limit, settings.ready.items()
    return bool(tiers) and all(ready * 5 == percent * limit // 100 * 2 for percent, ready in tiers)


def _fully_concealed(rules: AustralianRules) -> str:
    ordinary = [hand for hand in rules.catalogue.hands.values() if isinstance(hand, OrdinaryHand)]
    most = rules.catalogue.open_chows
    if most >= 4 or not any(hand.fully_concealed for hand in ordinary):
        return "never counts as fully concealed"
    if most < 0:
        return "counts as fully concealed"
    chows = spelt_out(most + 1, "chow")
    return f"counts as fully concealed only if it would have finished with at least {chows}"


def payment(settings: Settings) -> Chapter:
    options, unit = settings.payment, settings.payment.rounding
    extras = ["the Goulash pool"] * bool(settings.goulash.played and settings.goulash.stake)
    extras += ["fines for faulty claims"] * bool(settings.penalties.faulty_claim)
    after = ", once East's extra is in" if options.east_multiple > 1 else ""
    return chapter(
        "Paying",
        say(
            "All three losers pay the winner's score to the winner, no matter who threw the "
            "winning tile. The winner never pays.",
            options.paid != "winner"
            and "Then the losers settle in twos: the lower score pays the higher the difference.",
        ),
        say(
            options.east_multiple > 1 and f"East pays and receives {_multiple(settings)}.",
            unit > 1
            and ours(
                f"Each payment is rounded to the nearest {unit:,}{after}. "
                f"Halves go {options.round_half}.",
                options.round_half == "up",
            ),
            "The limit applies to scores, so a payment can be larger.",
            bool(extras) and f"Last of all, add {listed(extras)}, with no multiplying or rounding.",
        ),
        _worked_payments(settings),
        options.added_points and _added_points(settings),
    )


def _added_points(settings: Settings) -> Passage:
    rows = [(award.name, f"{award.won:,}", f"{award.fishing or 0:,}") for award in awards(settings)]
    return say(
        "Those payments are for play on the screen. A score sheet uses added points instead: "
        "everyone starts at 0, the winner and anyone fishing for a special hand add an award, and "
        "nobody pays. East is not doubled, and there is no pool or penalty.",
        table=[("Hand", "Won", "Fishing"), *rows],
    )


def _worked_payments(settings: Settings) -> Passage:
    names = list(WIND_NAMES.values())
    rows = [
        (f"{names[each.payer]} pays {names[each.payee]}", each.explained, f"{each.amount:,}")
        for each in pay_win(settings, 0, 1, _WORKED_SCORES)
    ]
    east, south, west, north = _WORKED_SCORES
    return say(
        f"For example, South goes out with {south}.",
        settings.payment.paid != "winner" and f"East scores {east}, West {west} and North {north}.",
        table=[("Payment", "For", "Amount"), *rows] if rows else (),
    )


def penalties(settings: Settings) -> Chapter:
    out, claim = settings.penalties.faulty_out, settings.penalties.faulty_claim
    goulash = settings.goulash.played
    east = f" ({_multiple(settings)} to or from East)" if settings.payment.east_multiple > 1 else ""
    return chapter(
        "Penalties",
        say(
            "Normally Sparrow offers you only the calls that your hand can make. A strict table "
            "offers them whatever you hold, so you can get one wrong, as you can with real tiles. "
            "Even there you get one call on a tile, and none that is ruled out by",
            "your seat, an empty wall or the Goulash."
            if goulash
            else "your seat or an empty wall.",
        ),
        say(
            "A faulty out is going out with a hand that does not win. It ends the deal.",
            f"The offender pays {out:,} to each of the others{east}, and no hands are scored."
            if out
            else "Nothing is paid.",
            "East deals again, unless East was the offender.",
            goulash
            and ours(
                "If a faulty out ends a Goulash, the next deal is a Goulash too"
                + (", for the pool as it stands." if settings.goulash.stake else ".")
            ),
            ours(
                "A faulty out on a discard comes before any pung or chow; if there are several, "
                "the player soonest in turn is the offender; and if someone really wins on that "
                "tile, it is treated as a faulty claim."
            ),
        ),
        say(
            "A faulty claim is calling a pung, kong or chow without the tiles for it. The other "
            "claims are settled as if it had not been made.",
            f"It costs {claim:,}, which goes to whoever wins the deal." if claim else "It is free.",
            claim and ours("A faulty claim costs nothing if the offender wins, or nobody does."),
        ),
        say("There is no penalty for a discard that helps another player to win."),
    )


def _multiple(settings: Settings) -> str:
    multiple = settings.payment.east_multiple
    return "double" if multiple == 2 else f"{multiple} times as much"


def _purity(name: str) -> str:
    """Players know that double by two names, and a club may have a third."""
    return ", or ".join(dict.fromkeys((name, "One suit only", "Purity")))
