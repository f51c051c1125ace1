"""The real `sparrow serve`, in a process of its own on loopback."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil


class Served:
    """It keeps its port from one start to the next. `log` is all that it has complained of.

    `checkout` is the folder of another copy of Sparrow, to run in place of this one.
    """

    def __init__(
        self,
        db: str,
        pace: float = 1.0,
        checkout: Path | None = None,
        workers: int | None = None,
    ) -> None:
        self.db, self.pace = db, pace
        self._path = {"PYTHONPATH": str(checkout.resolve() / "src")} if checkout else {}
        self._flags = [] if workers is None else ["--workers", str(workers)]
        self.port = 0
        self.process: subprocess.Popen[str] | None = None
        self._errors = tempfile.TemporaryFile("a+")  # noqa: SIM115 - closed on leaving

    def __enter__(self) -> "Served":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._errors.close()

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        self._errors.seek(0)
        return self._errors.read()

    def launch(self) -> "Served":
        options = ["--no-browser", "--port", str(self.port), "--db", self.db, *self._flags]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "sparrow", "serve", *options],
            env={**os.environ, **self._path, "SPARROW_PACE": str(self.pace)},
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
        )
        return self

    def ready(self) -> "Served":
        found = re.search(r"ready at http://127.0.0.1:(\d+)", self.process.stdout.readline())
        if not found:
            raise RuntimeError(f"The server did not start.\n{self.log}")
        self.port = int(found[1])
        return self

    def start(self) -> "Served":
        return self.launch().ready()

    def kill(self) -> None:
        """Outright, with no chance to tidy up."""
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def stop(self) -> None:
        """Politely, so that its log is complete."""
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.kill()

    def rss_mb(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    def cpu_seconds(self) -> float:
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def workers_rss_mb(self) -> float:
        return sum(each["memory_info"].rss for each in self._workers()) / 1e6

    def workers_cpu_seconds(self) -> float:
        """Counting those that have ended, where the system tells."""
        ended = sum(psutil.Process(self.process.pid).cpu_times()[2:4])
        return ended + sum(sum(each["cpu_times"][:2]) for each in self._workers())

    def _workers(self) -> list[dict]:
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                found.append({"memory_info": child.memory_info(), "cpu_times": child.cpu_times()})
        return found
