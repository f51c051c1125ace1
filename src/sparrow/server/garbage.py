"""How the server has Python collect its garbage."""

import gc


def collect_gently() -> None:
    """Collecting pauses every table, so do a little at a time, and seldom all of it."""
    gc.freeze()
    gc.set_threshold(2_000, 2, 1_000)
