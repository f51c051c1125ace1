"""The folder in which a match's records are saved, a file for each deal."""

from pathlib import Path

from sparrow.errors import SparrowError, quoted


class RecordFolder:
    def __init__(self, name: str) -> None:
        if not name.strip():
            raise SparrowError("--records needs the name of a folder.")
        self._name, self._path = name, Path(name).expanduser()
        try:
            if self._path.is_file():
                raise SparrowError(f"{quoted(name)} is a file, and --records needs a folder.")
            self._path.mkdir(parents=True, exist_ok=True)
            used = any(self._path.glob("deal-*.json"))
        except OSError as error:
            raise self._cannot_save(error) from None
        if used:
            raise SparrowError(f"{quoted(name)} already holds records. Name another folder.")

    def save(self, number: int, record: str) -> None:
        """`number` counts from 0, and the files from 1, as `--only` does."""
        try:
            with (self._path / f"deal-{number + 1:06}.json").open("x", encoding="utf-8") as file:
                file.write(record)
        except OSError as error:
            raise self._cannot_save(error) from None

    def _cannot_save(self, error: OSError) -> SparrowError:
        return SparrowError(f"Cannot save records in {quoted(self._name)}: {error.strerror}.")
