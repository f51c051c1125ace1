"""How the Australian game is played."""

from sparrow.rulebook.english import counted, listed, spelt_out
from sparrow.rulebook.parts import Chapter, Passage, chapter, ours, say
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, OrdinaryHand, Settings
from sparrow.tiles.kinds import DRAGONS, FLOWERS, SEASONS, SUITS, WINDS, tile_name
from sparrow.tiles.tileset import CHINESE

_OUR_STAKE = 100


def tiles(rules: AustralianRules) -> Chapter:
    bamboos = (CHINESE.classes["green-bamboos"], CHINESE.classes["red-bamboos"])
    return chapter(
        "The tiles",
        say(
            f"You play with {len(rules.wall_tiles())} tiles.",
            "The three suits are characters, circles and bamboos. Each runs from 1 to 9, with four "
            "of every tile. The 1s and 9s are called terminals.",
            tiles=tuple(SUITS.values()),
        ),
        say(
            "The honours are the winds (East, South, West and North) and the dragons (Red, Green "
            "and White), again with four of each.",
            tiles=(WINDS, DRAGONS),
        ),
        rules.settings.table.flowers
        and say(
            "There are four flowers and four seasons, all different. Your own are those with your "
            "seat's number: 1 for East, 2 for South, 3 for West and 4 for North.",
            tiles=(FLOWERS, SEASONS),
        ),
        say(
            "Some hands ask for green bamboos (2, 3, 4, 6 and 8) or red bamboos (1, 5, 7 and 9).",
            tiles=bamboos,
        ),
        say(
            "A pair is two alike, a pung is three and a kong is four. A chow is three numbers in a "
            "row, in one suit. A set means a pung or a kong, never a chow. Four alike become a "
            "kong only when you lay them down.",
            tiles=(("E",) * 2, ("5p",) * 3, ("Gd",) * 4, ("3s", "4s", "5s")),
        ),
        say(
            "A set or chow is claimed if you made it with a discard, and stays claimed if you add "
            "to it. Claimed groups and concealed kongs lie on the table, and are called declared.",
            "Your hand is concealed if you have claimed nothing but, perhaps, the winning tile. It "
            "is fully concealed if you drew that tile yourself too, or were dealt it.",
        ),
    )


def game(settings: Settings) -> Chapter:
    table = settings.table
    return chapter(
        "The game",
        say(
            "Four play. In each deal you draw and discard, trying to be first to go out with one "
            "of the winning hands: 14 tiles, counting each kong as three.",
            "Going out is also called going Mah Jong.",
        ),
        say(
            f"Everyone begins on {counted(table.starting_points, 'point')}, and plays on even if "
            "that falls below zero. Whoever has most at the end wins; equal totals share the win.",
        ),
        say(
            "The dice pick the first East, who deals. Turns go East, South, West, North, and the "
            "wind of your seat is your own wind.",
            "If East wins, East deals again. If anyone else wins, South becomes East, and the "
            "other winds move round too."
            if table.east_stays
            else "After every win, even East's, South becomes East and the other winds move round.",
            _most_stays(settings),
        ),
        say(
            "A round lasts until the deal has passed four times, and then the round wind changes, "
            "starting from East.",
            f"A game is {spelt_out(table.rounds, 'round')} unless the table picks another length.",
            settings.goulash.first_deal and "Its first deal is a Goulash.",
            settings.goulash.last_deal and "Its last deal is a Goulash.",
        ),
        say(
            "A deal that nobody wins is drawn. No points change hands, and East deals again.",
            settings.goulash.on and "That next deal is a Goulash.",
        ),
    )


def _most_stays(settings: Settings) -> str:
    most = settings.table.east_stays_at_most
    if not most or not (settings.table.east_stays or settings.goulash.east_keeps_deal):
        return ""
    times = {1: "once", 2: "twice running"}.get(most) or f"{spelt_out(most, 'time')} running"
    return (
        f"East may keep the deal by winning at most {times}: after the next win it passes on. "
        "A drawn deal or a faulty out neither adds to that count nor starts it again."
    )


def deal(settings: Settings) -> Chapter:
    table = settings.table
    kept = f"The last {counted(table.dead_wall, 'tile')} of the wall" if table.dead_wall > 1 else ""
    return chapter(
        "A deal",
        say(
            "East takes 14 tiles and everyone else 13. East begins, without drawing. If those 14 "
            "tiles already win, they count as self-drawn, with the best of them as winning tile.",
        ),
        table.flowers
        and say(
            "Whenever you get a flower or season, put it aside and take a supplement in its place. "
            "After the tiles are dealt, East does this first.",
            "They lie face down, so the others can only count them until the deal is over."
            if table.flowers_face_down
            else "They lie face up, for all to see.",
        ),
        say(
            "On your turn, draw a tile and make any kongs you wish. Then go out if you can and "
            "want to, or else discard a tile.",
        ),
        say(
            "Discards are jumbled together in the middle. You are shown who threw the newest for "
            "as long as it can be claimed, and after that you must rely on memory.",
        ),
        say(
            "A supplement is a replacement tile, taken from the far end of the wall.",
            f"{kept or 'The last tile of the wall'} can never be drawn: this is the dead wall, and "
            "the wall counts as empty when nothing else is left."
            if table.dead_wall
            else "No tiles are held back as a dead wall, so play goes on to the very last.",
        ),
        say(
            ours(
                "Once the wall is empty, nobody may make a kong, and the final discard can be "
                "claimed only for going out."
            ),
            "If it is not, the deal is drawn.",
            table.flowers
            and ours("A flower or season with no tile left to replace it ends the deal as a draw."),
        ),
        say(
            "You never announce that you are fishing, no hand is ever dead, and you may go out on "
            "a tile like one that you discarded earlier.",
        ),
        table.show_fishing
        and say(
            "Everyone can see who is fishing, which is to lack just one tile of a winning hand.",
            ours(
                "The table puts a fish beside you from the discard that leaves you fishing, and "
                "takes it away at a discard that does not. It never says what you need."
            ),
            "If you are dealt a hand that is fishing, the fish waits for your first discard. You "
            "may go out with or without it.",
        ),
    )


def claims(settings: Settings) -> Chapter:
    return chapter(
        "Claims and kongs",
        say(
            "Only the newest discard can be claimed. Any other player may take it for a pung, for "
            "a kong (holding the other three) or to go out. For a chow you must be next in turn, "
            "unless the chow takes you out.",
            "Lay what you claim face up. After a pung or chow you must discard at once. Play goes "
            "on from you, so anyone between you and the discarder misses a turn.",
        ),
        say(
            "You are free to let any tile go by, even a winning one. You are just as free to make "
            "a claim that spoils your hand.",
        ),
        say(
            "When several players want a tile, speed does not matter. Going out comes first, then "
            "a pung or kong, then a chow.",
        ),
        say(
            "Only one player can win. If several go out on one tile, it goes to the nearest in "
            "turn after the discarder, whatever the tile completes.",
        )
        if settings.table.nearest_wins
        else say(
            "Only one player can win. If several go out on one tile, it goes to the player who "
            "needs it for a pung, failing that for a chow, and failing that for a pair.",
            ours(
                "In a contest to go out, a special hand's pungs and chows rank as pungs and chows, "
                "and every other part of it as a pair."
            ),
            ours("A hand that can be arranged in several winning ways claims at its highest rank."),
            ours("Of equal claims, the one from the player soonest in turn succeeds."),
        ),
        say(
            "There are three ways to make a kong, and each brings a supplement: claim a discard, "
            "show four alike from your hand as a concealed kong, or add a tile from your hand to a "
            "pung that you claimed. You cannot add a discard to a claimed pung.",
        ),
        say(
            "A tile that is being added to a pung can be robbed by anyone who goes out with it, "
            "and the pung then stays a pung. Rival robbers are ranked like rival claims. No other "
            "kong can be robbed.",
        ),
    )


def goulash(rules: AustralianRules) -> Chapter:
    settings = rules.settings
    options, usual = settings.goulash, settings.doubles.pung_hand
    most, stake = options.most_chows, counted(options.stake, "point")
    barred = [
        hand.name
        for hand in rules.catalogue.hands.values()
        if not hand.in_goulash and not isinstance(hand, OrdinaryHand)  # each says so for itself
    ]
    pung_hand = counted(options.pung_hand, "double") if options.pung_hand else "no double"
    return chapter(
        "The Goulash",
        say(
            options.on and "A Goulash follows a drawn deal.",
            options.first_deal and "The first deal of a game is a Goulash.",
            options.last_deal
            and "The last East of the last round deals a Goulash, in place of an ordinary deal.",
            options.stake
            and ours(f"Each player's stake in a Goulash is {stake}.", options.stake == _OUR_STAKE),
            options.stake
            and "The stakes form a pool for the winner. Nobody's total changes until the pool is "
            "won, and a pool still unwon when the game ends is forgotten.",
        ),
        options.exchange
        and say(
            "Before East's first turn,",
            settings.table.flowers and "once flowers and seasons are replaced,",
            f"you swap {spelt_out(options.exchange, 'tile')} with each of the others. First East "
            "swaps with West, and South with North; then East with South, and West with North; "
            "last East with North, and South with West. You choose before you see what is coming.",
            options.jokers != "none" and "You may not give away a joker.",
        ),
        say(
            f"An ordinary hand may have at most {spelt_out(most, 'chow')}, if its own rule allows."
            if most
            else "Ordinary hands must do without chows, though special hands keep theirs.",
            most and options.jokers != "none" and "A chow that you claim may not hold a joker.",
            not most and ours("In a Goulash you may claim a chow only if it takes you out."),
            options.pung_hand != usual and f"A pung hand earns {pung_hand}.",
            bool(barred) and f"These do not count in a Goulash: {listed(barred)}.",
        ),
        *(_jokers(rules) if options.jokers != "none" else [say("No jokers are used.")]),
        say(
            "If East wins a Goulash, East deals again. If anyone else does, the deal passes on."
            if options.east_keeps_deal
            else ours("When a Goulash is won, the deal passes on, even if the winner is East."),
            options.last_deal and "Winning the last Goulash ends the game, even for East.",
            ours(
                "A drawn Goulash leads to another under the same East"
                + (", and everyone stakes again." if options.stake else ".")
            ),
        ),
    )


def _jokers(rules: AustralianRules) -> list[Passage]:
    named = [
        f"{hand.name} needs a real {tile_name(hand.tile)}"
        for hand in rules.catalogue.hands.values()
        if isinstance(hand, GoingOut) and hand.tile and hand.in_goulash
    ]
    size = len(rules.wall_tiles(goulash=True))
    return [
        say(
            ours(f"The four jokers of a Goulash are extra tiles, which makes {size} in all.")
            if rules.settings.goulash.jokers == "added"
            else "The four 2 bamboos are wild: they are the jokers, and are marked so.",
            "A joker can be any suit tile or honour, and is taken as whichever scores most.",
            ours("A joker may be used in any group, even a pair or a run of single tiles."),
            "Counting jokers, you may not have five of a tile in a winning hand, or among your "
            "declared sets.",
            tiles=(("J",) * 4,),
        ),
        say(
            "Every declared set must have a real tile in it, which settles what its jokers are. "
            "Nobody can claim a discarded joker, or rob one that is added to a pung.",
            bool(named) and f"{listed(named)}.",
            rules.settings.payment.paid != "winner"
            and "A joker in a loser's hand adds nothing to the plain count or to a set of dragons.",
        ),
        say(
            ours(
                "After drawing, you may take a joker back from one of your own declared sets by "
                "putting in the real tile from your hand."
            ),
            "If you use the tile that you have just drawn, the joker counts as drawn instead. A "
            "swap that you could make has no bearing on your waits or on your score as a loser.",
        ),
    ]
