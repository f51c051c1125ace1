"""A set of small numbers, held as the bits of one integer."""

from collections.abc import Iterator


def each_bit(bits: int) -> Iterator[int]:
    """The place of each bit that is set, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
