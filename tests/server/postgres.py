"""A throwaway PostgreSQL cluster on a loopback port."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.skips import skip


def find_postgres():
    """The folder of its programs. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


class Cluster:
    def __enter__(self):
        self._programs = find_postgres()
        if not self._programs:
            raise RuntimeError("PostgreSQL is not installed.")
        self._folder = Path(tempfile.mkdtemp(prefix="sparrow-postgres-"))
        self._password = secrets.token_hex(16)
        (self._folder / "password").write_text(self._password)
        # It refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        options = "-U sparrow -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync"
        self._run("initdb", *options.split())
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self._port}\n"
                "unix_socket_directories = ''\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "-l", "log", "start")

    def stop(self):
        """As if it had crashed."""
        self._run("pg_ctl", "-m", "immediate", "stop")

    def new_database(self):
        name = f"games_{secrets.token_hex(4)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://sparrow:{self._password}@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, "-D", "data", *arguments],
            cwd=self._folder,
            user=self._user,
            capture_output=True,
            text=True,
            timeout=90,
            check=False,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed. {done.stderr}")


@pytest.fixture(scope="module")
def cluster():
    if not find_postgres():
        skip(
            "The PostgreSQL tests need its server programs, which were not found.",
            "Install it (on Debian: sudo apt install postgresql), or put initdb on the PATH.",
        )
    with Cluster() as started:
        yield started
