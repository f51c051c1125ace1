"""Both games for reinforcement learning: `from sparrow.pettingzoo import sparrow_v0`."""

try:
    from sparrow.pettingzoo import sparrow_v0
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        "sparrow.pettingzoo needs PettingZoo. "
        'In Sparrow\'s folder, run: pip install ".[pettingzoo]"',
        name=error.name,
    ) from None

__all__ = ["sparrow_v0"]
