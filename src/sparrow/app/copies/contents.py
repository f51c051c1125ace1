"""What a copy holds. Links last, so a change here needs a new `packing.VERSION`."""

import contextlib
import json
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field, TypeAdapter

from sparrow.app.copies.packing import DAMAGED, pack, unpack
from sparrow.app.house_rules.files import as_toml
from sparrow.app.protocol import Model
from sparrow.app.protocol.scorer import ScorerQuery
from sparrow.app.sheets.sheet import Sheet
from sparrow.errors import SparrowError
from sparrow.rules.base import Rules
from sparrow.rules.loading import PRESETS, load_preset, preset_data, read_rules, rules_from_data


class _Copy(Model):
    rules: str | dict[str, Any]  # a rules file that extends a preset, or else the rules in full

    def compiled(self) -> Rules:
        if isinstance(self.rules, str):
            return read_rules(self.rules.encode(errors="replace"))
        return rules_from_data(self.rules)

    def packed(self) -> str:
        return pack(self.model_dump(mode="json"))


class RulesCopy(_Copy):
    kind: Literal["rules"] = "rules"


class HandCopy(_Copy):
    kind: Literal["hand"] = "hand"
    query: ScorerQuery  # the scorer's, without its rules


class SheetCopy(_Copy):
    kind: Literal["sheet"] = "sheet"
    as_of: AwareDatetime
    sheet: dict[str, Any]  # as it is stored, without its rules

    @classmethod
    def of(cls, sheet: Sheet) -> "SheetCopy":
        data = sheet.model_dump(mode="json", exclude={"rules", "fixture"}, exclude_defaults=True)
        # The deals' ids are random, and would be most of the link.
        entries = {str(n): entry for n, entry in enumerate(data["entries"].values(), 1)}
        return cls(
            rules=briefly(rules_from_data(sheet.rules)),
            as_of=datetime.now(UTC).replace(microsecond=0),
            sheet={**data, "version": sheet.version, "entries": entries},
        )

    def whole(self) -> Sheet:
        return Sheet.read(json.dumps({**self.sheet, "rules": self.compiled().to_data()})).checked()


Copy = RulesCopy | HandCopy | SheetCopy
_READER: TypeAdapter[Copy] = TypeAdapter(Annotated[Copy, Field(discriminator="kind")])


def read_copy(text: str) -> Copy:
    data = unpack(text)
    try:
        return _READER.validate_python(data)
    except ValueError:
        raise SparrowError(DAMAGED) from None


def preset_of(rules: Rules) -> str | None:
    """The name of the preset that these rules are, if any."""
    named = (name for name in PRESETS if rules.name == preset_data(name)["name"])
    return next((name for name in named if rules.to_data() == load_preset(name).to_data()), None)


def briefly(rules: Rules) -> str | dict[str, Any]:
    """Only what differs from a preset, unless that loses something, such as the hands' order."""
    data, text = rules.to_data(), as_toml(rules)
    with contextlib.suppress(ValueError, SparrowError):
        if json.dumps(read_rules(text.encode()).to_data()) == json.dumps(data):
            return text
    return data
