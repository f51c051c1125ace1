"""What the page must know before Python starts. Writes web/src/browser/baked.gen.json:

python -m sparrow.browser.baked > web/src/browser/baked.gen.json
"""

import json

from sparrow.app.use_cases.rules_list import preset_choices
from sparrow.browser.journal import VERSION


def baked() -> dict[str, object]:
    presets = [choice.model_dump(mode="json", by_alias=True) for choice in preset_choices()]
    return {"version": VERSION, "presets": presets}


if __name__ == "__main__":
    print(json.dumps(baked(), indent=2))
