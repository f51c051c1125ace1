"""Codes that can be read over the phone: a table's, and the secret one that moves a seat."""

import secrets

from sparrow.app.keys import digest
from sparrow.app.storage import Directory

# No two look alike (0 O, 1 I, 5 S, 8 B, 2 Z), and the letters that rhyme with C or K are out.
ALPHABET = "234679CFHKLMRWXY"
TABLE_CODE = 6  # characters
MOVE_CODE = 10
TABLE_CODE_LASTS = 30 * 24 * 60 * 60  # seconds from when the table was last opened
MOVE_CODE_LASTS = 5 * 60


async def new_code(directory: Directory, table: str, length: int, seconds: float) -> str:
    """Stores an unused code that leads to the table, and gives it as it is shown: `K7M 4XW`."""
    while True:
        code = random_code(length)
        if await directory.add_code(digest_of(code), table, seconds):
            return f"{code[: length // 2]} {code[length // 2 :]}"


async def new_table_code(directory: Directory, table: str) -> str:
    return await new_code(directory, table, TABLE_CODE, TABLE_CODE_LASTS)


def random_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def bare(code: str) -> str:
    """In capitals, without whatever spaces or dashes were typed."""
    return "".join(letter for letter in code.upper() if letter.isalnum())


def digest_of(code: str) -> str:
    return digest(bare(code))
