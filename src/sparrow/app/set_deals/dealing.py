"""What a set deal's id stands for. Links last, so any change here needs a new `VERSION`.

docs/records.md specifies the method. It uses SHA-256 alone, since Python's `random` may shuffle
differently from one version to the next.
"""

import contextlib
import hashlib
import re
import secrets
from collections import Counter
from datetime import date

from sparrow.app.protocol import Speed
from sparrow.app.table_log.entries import Occupant, Opened
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Standing
from sparrow.errors import SparrowError
from sparrow.tiles.kinds import Tile

VERSION = 1
SEAT = 0  # the player's; the id chooses the dealer, and so the player's wind
# Only `steady` plays the same in every release, and it needs no chance and no time limit.
_BOTS = tuple(Occupant(name=name, bot="steady") for name in ("Robin", "Wren", "Finch"))

_DAMAGED = "This link to a deal has been cut short or altered. Ask for the whole of it again."
_LATER = "This deal was shared from a later Sparrow. Update this one to play it."


def fresh_id() -> str:
    return f"{VERSION}-{secrets.token_hex(5)}"


def checked_id(text: str) -> str:
    """The version, a hyphen, and a date or ten hex digits."""
    deal_id = text.strip().lower()
    version, _, rest = deal_id.partition("-")
    if version == "1":
        if re.fullmatch("[0-9a-f]{10}", rest):
            return deal_id
        with contextlib.suppress(ValueError):
            if date.fromisoformat(rest).isoformat() == rest:
                return deal_id
    later = re.fullmatch("[0-9]{1,3}", version) and int(version) > VERSION
    raise SparrowError(_LATER if later else _DAMAGED)


def start_of(deal_id: str, rules: RuleSet) -> Standing:
    return rules.first_standing()._replace(dealer=_digest(f"{deal_id} dealer")[0] % 4)


def wall_of(deal_id: str, rules: RuleSet) -> list[Tile]:
    counts = Counter(rules.wall_tiles(rules.first_standing().goulash))
    keyed = [
        (_digest(f"{deal_id} {tile} {copy}"), tile)
        for tile, count in counts.items()
        for copy in range(1, count + 1)
    ]
    return [tile for _, tile in sorted(keyed)]


def opening(deal_id: str, rules: RuleSet, player: Occupant, speed: Speed) -> Opened:
    return Opened(
        version=2,
        rules=rules.to_data(),
        rounds=1,
        strict=False,
        speed=speed,
        players=(player, *_BOTS),
        start=start_of(deal_id, rules),
        set_deal=deal_id,
    )


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
