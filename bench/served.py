"""The real `sparrow serve`, in a process of its own on loopback."""

import os
import re
import subprocess
import sys
import tempfile

import psutil


class Served:
    """It keeps its port from one start to the next. `log` is all that it has complained of."""

    def __init__(self, db: str, pace: float = 1.0) -> None:
        self.db, self.pace = db, pace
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
        options = ["--no-browser", "--port", str(self.port), "--db", self.db]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "sparrow", "serve", *options],
            env={**os.environ, "SPARROW_PACE": str(self.pace)},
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

    def rss_mb(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    def cpu_seconds(self) -> float:
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])
