"""The rulebook of Monster Mahjong."""

from sparrow.rulebook.english import counted, listed, spelt_out
from sparrow.rulebook.parts import (
    UNWINNABLE,
    Chapter,
    Entry,
    Rulebook,
    Section,
    chapter,
    ours,
    picture,
    say,
    sentences,
)
from sparrow.rulebook.shapes import describe, in_full
from sparrow.rules.loading import load_preset
from sparrow.rules.monster.rules import MonsterRules
from sparrow.rules.monster.settings import Settings, Yaku
from sparrow.tiles.kinds import MONSTER_COLOURS, MONSTER_REDS, tile_name

_SOURCES = (
    "The tiles, calls, yaku and scores follow the help page of the original Monster Mahjong. Where "
    "that page leaves a gap, we were guided by Ponjan, by the Taiwanese way of paying, and by "
    "simulated games."
)
_OCCASIONS = {
    "riichi": "Win after declaring Riichi.",
    "w-riichi": "Declare Riichi at your first chance, and win.",
    "ippatsu": "After Riichi, win before you discard again. Your next draw is in time.",
    "self-drawn": "Win on a tile that you draw, with or without a Pon.",
    "closed": "Win without a Pon. Ron is allowed.",
    "last-tile": "Win by drawing the very last tile of the wall.",
}
# By what the yaku asks for, so that each holds only while it asks just that.
_READINGS = {
    "w-riichi": "It needs Riichi on your first discard, with no Pon yet made by anyone, and is "
    "added to the Tai for Riichi.",
    "ippatsu": "A Pon by someone else in the meantime does not spoil it.",
    "dora": "It counts once for each set, not for each tile.",
    "3 set(a) or 3 set(red)": "Red counts as a colour for this yaku.",
}
_CLAIMS = {
    **dict.fromkeys(("riichi", "w-riichi", "ippatsu", "closed"), "Ron, but not Pon"),
    **dict.fromkeys(("self-drawn", "last-tile"), "Pon, but not Ron"),
}
_COLOURS = {**MONSTER_COLOURS, "red": MONSTER_REDS}
_EXAMPLE_TAI = 3


def rulebook(rules: MonsterRules) -> Rulebook:
    preset = load_preset("monster")
    assert isinstance(preset, MonsterRules)
    settings, usual = rules.settings, preset.settings
    chapters = (
        _tiles(settings, usual),
        _game(settings, usual),
        _deal(),
        _calls(),
        _payment(rules, usual),
    )
    hand = settings.ordinary["ordinary"]
    words, shown = describe(hand.shape, rules.tiles), picture(rules, "ordinary")
    value, notes = f"{settings.payment.base:,} and its Tai", sentences(not shown and UNWINNABLE)
    winning = Entry("ordinary", hand.name, (), words, value, "", "Pon or Ron", notes, shown)
    yaku = tuple(
        _entry(rules, k, each)
        for k, each in settings.yaku.items()
        if k in rules.hand_names and each.tai
    )
    sections = [Section("The winning hand", sentences("Every win is this hand."), (winning,))]
    if yaku:
        about = sentences("Add the Tai of every yaku that your winning hand has.")
        sections.append(Section("Yaku", about, yaku))
    # A card may be printed in black and white.
    legend = (f"{name.title()}: {listed(map(tile_name, each))}." for name, each in _COLOURS.items())
    key = f"A set is three alike. A hand scores {formula(settings)}. {' '.join(legend)}"
    return Rulebook(chapters, tuple(sections), key, _SOURCES)


def _tiles(settings: Settings, usual: Settings) -> Chapter:
    copies = settings.copies
    present = {name: tuple(t for t in tiles if copies[t]) for name, tiles in _COLOURS.items()}
    rows = [
        (name.title(), listed(f"{tile_name(tile)} ({copies[tile]})" for tile in tiles))
        for name, tiles in present.items()
        if tiles
    ]
    return chapter(
        "The tiles",
        say(
            f"You play with {sum(copies.values())} tiles. Five colours each have a monster and its "
            "weapon, and the rest of the tiles are red.",
            ours("Which tiles share a colour, and which are red, is our choice."),
            copies == usual.copies
            and ours(
                "We chose the numbers of copies by simulation, so that yaku with more Tai are "
                "rarer and few deals are drawn."
            ),
            tiles=tuple(filter(None, present.values())),
            table=[("Colour", "Tiles, and the copies of each"), *rows],
        ),
        say(
            "A set is three alike, so six alike make two sets and nine make three.",
            ours("Sets are the only groups: the game has no pairs, runs or kongs."),
        ),
    )


def _game(settings: Settings, usual: Settings) -> Chapter:
    start, rounds = settings.table.starting_points, settings.table.rounds
    return chapter(
        "The game",
        say(
            "Four play. In each deal you race to collect a winning hand of nine tiles.",
            "The game is mostly luck, so a beginner can beat anyone.",
        ),
        say(
            ours(
                f"Everyone begins on {counted(start, 'point')}.",
                start == usual.table.starting_points,
            ),
            "You play on even if that falls below zero. Whoever has most at the end wins; equal "
            "totals share the win.",
        ),
        say(
            "The dice settle where everyone sits and who deals first, and turns go to the right. "
            "A dealer who wins deals again, as does the dealer of a drawn deal. After any other "
            "win the deal moves one place to the right.",
        ),
        say(
            "A circuit is over once the deal has moved four times. Everyone keeps their seat, and "
            "the dice pick a dealer for the next.",
            ours(
                f"A game is {spelt_out(rounds, 'circuit')}, unless the table picks another length "
                "from one to four.",
                rounds == usual.table.rounds,
            ),
        ),
    )


def _deal() -> Chapter:
    return chapter(
        "A deal",
        say(
            "Everyone gets eight tiles, and one more is shown in the middle. That is the dora.",
            ours("Nobody can draw or claim the dora tile itself."),
            ours("Apart from the dora, the wall is played to its last tile."),
        ),
        say(
            "The dealer goes first. On your turn, draw a tile, and then either win or discard. "
            "Your discards stay in front of you, in the order that you threw them.",
        ),
        say(
            ours("The discard after the wall's last tile can be taken for Ron, but not for Pon."),
            "If nobody takes it, the deal is drawn and no points change hands.",
        ),
    )


def _calls() -> Chapter:
    return chapter(
        "Pon, Ron, Tsumo and Riichi",
        say(
            "Pon takes a discard that matches two tiles in your hand. Lay the three face up and "
            "discard; the turn then passes on from you.",
            ours("If the discard would finish your hand, the call is Ron and cannot be Pon."),
        ),
        say(
            "Ron is winning with a discard, and Tsumo is winning with a tile that you drew. You "
            "never have to make a call.",
            ours("Having discarded a tile does not stop you from winning on another like it."),
        ),
        say(
            ours(
                "When calls clash, Ron comes before Pon, and then the player soonest in turn comes "
                "first, so only one player wins."
            ),
        ),
        say(
            "If you have made no Pon, and your discard leaves you one tile from winning, you may "
            "declare Riichi as you throw it. It does not matter whether the tiles you need have "
            "been seen, though you cannot wait for a tile if you hold every copy.",
            ours("Riichi is free, and can be declared as long as the wall has a tile in it."),
            "After Riichi your hand cannot change. You may not Pon, and whatever you draw is "
            "thrown for you, unless it wins. You are still asked about Ron and Tsumo.",
        ),
    )


def _payment(rules: MonsterRules, usual: Settings) -> Chapter:
    options = rules.settings.payment
    grades = [(name, f"{tai} or more") for tai, name in sorted(rules.settings.grades.items())]
    cases = {
        "Ron, on another player's discard": (1, 2),
        "Ron, on the dealer's discard": (1, 0),
        "Tsumo": (1, None),
        "The dealer's Ron": (0, 2),
        "The dealer's Tsumo": (0, None),
    }
    examples = []
    for label, (winner, discarder) in cases.items():
        amounts = [each.amount for each in rules.scorer.pay(0, winner, discarder, _EXAMPLE_TAI)]
        paid = " + ".join(f"{amount:,}" for amount in amounts or [0])
        examples.append((label, f"{paid} = {sum(amounts):,}" if len(amounts) > 1 else paid))
    return chapter(
        "Scoring and paying",
        say(f"A winning hand earns Tai from its yaku, and scores {formula(rules.settings)}."),
        options.dealer_tai
        and say(
            f"Whenever the dealer pays or is paid, the hand counts {options.dealer_tai} Tai more.",
            ours(f"The dealer's extra Tai cannot take a hand past {options.most_tai} Tai."),
        ),
        say(
            ours(
                "A dealer who wins is paid by all three players, even after Ron."
                if options.dealer_ron == "all"
                else "The dealer's Ron is paid by the discarder alone, and a Tsumo by all three.",
                options.dealer_ron == usual.payment.dealer_ron,
            ),
            ours("A non-dealer is paid by the discarder for Ron, and by all three for Tsumo."),
            table=[(f"A win with {_EXAMPLE_TAI} Tai", "The winner collects"), *examples],
        ),
        bool(grades)
        and say(
            "Big hands have titles, which are only for the glory.",
            table=[("Title", "Tai"), *grades],
        ),
    )


def formula(settings: Settings) -> str:
    options = settings.payment
    return f"{options.base:,}, plus {options.per_tai:,} for each Tai up to {options.most_tai}"


def in_brief(rules: MonsterRules, yaku: Yaku) -> tuple[str, str]:
    """What the yaku asks for, and what it is worth."""
    value = f"{yaku.tai} Tai"
    if yaku.shape:
        words = describe(yaku.shape, rules.tiles)
    elif yaku.each_set:
        tile = "the tile shown as dora" if yaku.each_set == "dora" else tile_name(yaku.each_set)
        words, value = f"A set of {tile}.", f"{value} a set"
    else:
        words = _OCCASIONS[str(yaku.when)]
    return words, value


def _entry(rules: MonsterRules, key: str, yaku: Yaku) -> Entry:
    words, value = in_brief(rules, yaku)
    claims = _CLAIMS.get(yaku.when or "", "Pon or Ron")
    reading = _READINGS.get(yaku.shape or yaku.each_set or yaku.when or "")
    shown = picture(rules, key)
    dora = shown and shown.request.get("dora")
    notes = sentences(
        ours(reading) if reading else None,
        f"In the example the dora is {tile_name(str(dora))}." if dora else None,
        shown is None and UNWINNABLE,
    )
    ways = in_full(yaku.shape, rules.tiles) if yaku.shape else ()
    return Entry(key, yaku.name, yaku.also, words, value, "", claims, notes, shown, None, ways)
