"""The hands that questions are asked about, and how they are shown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from random import Random
from typing import NamedTuple

from sparrow.app.protocol import TileGroup
from sparrow.engine.state import Score
from sparrow.errors import HandError
from sparrow.patterns.search import Search
from sparrow.rules.base import Rules, Verdict
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import WIND_NAMES, WINDS, Tile, in_order, tile_name

_MOST_TRIES = 40
SOURCES = {
    "wall": "drawn from the wall",
    "discard": "claimed from a discard",
    "supplement": "drawn as a supplement",
    "robbed": "robbed from a kong",
    "first-discard": "East's first discard",
}


class Position(NamedTuple):
    """A hand, and the other fields of its `score` request."""

    rules: Rules
    hand: Hand
    fields: dict[str, object]

    def but(self, **fields: object) -> "Position":
        return self._replace(fields=self.fields | fields)

    def swapped(self, out: Sequence[Tile] = (), into: Sequence[Tile] = ()) -> "Position":
        held = in_order([*(Counter(self.hand.held) - Counter(out)).elements(), *into])
        return self._replace(hand=self.hand._replace(held=held))

    def in_play(self) -> "Position":
        """With nothing said of a win."""
        return self._replace(fields={k: self.fields[k] for k in ("seat", "round")})

    def verdict(self) -> Verdict | None:
        """None if it could not happen."""
        try:
            return self.rules.judge({**self.fields, "hand": str(self.hand)})
        except HandError:
            return None

    def score(self) -> Score | None:
        verdict = self.verdict()
        return verdict.score if verdict else None

    def search(self) -> Search:
        seat, round_wind = str(self.fields["seat"]), str(self.fields["round"])
        return self.rules.search(self.hand.melds, seat, round_wind, False)

    def counts(self) -> int:
        return self.rules.tiles.counts(self.hand.held)

    def nearest(self) -> tuple[int, dict[str, str]]:
        """How many tiles short it is, and the names of the hands that are so near, by id."""
        search = self.search()
        distance, numbers = search.nearest(self.counts())
        near = {target.id for number in numbers for target in search.targets_of[number]}
        return distance, {key: name for key, name in self.rules.hand_names.items() if key in near}

    def unseen(self) -> Counter[Tile]:
        shown = [*self.hand.held, *(tile for meld in self.hand.melds for tile in meld.tiles)]
        return Counter(self.rules.tiles.copies) - Counter(shown)

    def tempting(self, rng: Random) -> list[Tile]:
        """The kinds that could still be drawn, those most like the held tiles first."""
        place = self.rules.tiles.place
        held = [place[tile] for tile in self.hand.held]

        def gap(tile: Tile) -> float:
            block, rank = place[tile]
            return min((abs(rank - r) for b, r in held if b == block), default=4) + 2 * rng.random()

        return sorted(in_order(self.unseen()), key=gap)

    def groups(self, held: Sequence[Sequence[Tile]] = ()) -> list[TileGroup]:
        """The declared sets, the held tiles in these groups or else by suit, and any flowers."""
        hand, place = self.hand, self.rules.tiles.place
        held = held or [list(suit) for _, suit in groupby(hand.held, lambda tile: place[tile][0])]
        return [
            *(
                TileGroup(tiles=list(meld.faces), lies="claimed" if meld.claimed else "declared")
                for meld in hand.melds
            ),
            *(TileGroup(tiles=list(group), lies="held") for group in held),
            *([TileGroup(tiles=list(hand.flowers), lies="aside")] if hand.flowers else []),
        ]

    def facts(self) -> list[str]:
        fields, said = self.fields, []
        if self.rules.round_winds:
            seat, round_wind = (WIND_NAMES[str(fields[key])] for key in ("seat", "round"))
            said.append(f"You are {seat}, in the {round_wind} round.")
        if "win" not in fields:
            return said
        if fields["from"] == "dealt":
            said.append("This is the hand as it was dealt.")
        else:
            empty = ", with no tiles left to draw" if fields.get("last") else ""
            tile = tile_name(str(fields["win"]))
            said.append(f"Your last tile, {tile}, was {SOURCES[str(fields['from'])]}{empty}.")
        if fields.get("riichi"):
            early = " on your first discard, before any Pon" if fields.get("w_riichi") else ""
            when = "before" if fields.get("ippatsu") else "after"
            said.append(f"You declared Riichi{early}, and won {when} discarding again.")
        elif "riichi" in self.rules.score_choices(self.hand, went_out=True):
            said.append("You did not declare Riichi.")
        if "dora" in fields:
            said.append(f"The dora is {tile_name(str(fields['dora']))}.")
        return said


def wins(rules: Rules, hand_id: str, rng: Random) -> Iterator[Position]:
    """Random wins with this hand, in any seat and round that it allows."""
    for _, example in islice(rules.example_candidates(hand_id, rng), _MOST_TRIES):
        fields = {key: value for key, value in example.request.items() if key != "hand"}
        position = Position(rules, example.hand, {"seat": "E", "round": "E", **fields})
        if rules.has_dora and "dora" not in fields and (left := in_order(position.unseen())):
            position = position.but(dora=rng.choice(left))
        moved = position.but(seat=rng.choice(WINDS), round=rng.choice(WINDS))
        before, after = position.score(), moved.score()
        if before:
            yield moved if after and after.hands == before.hands else position
