"""A real server on a loopback port, in a thread, with walls of the test's choosing."""

import sqlite3
import threading
from contextlib import closing

from sparrow.server.app import create_app
from sparrow.server.http.listening import Server, address_of, listen
from tests.support.hosts import ReadsGames


class LiveServer(ReadsGames):
    def __init__(self, file, chance=None, pace=0, site=None, workers=0):
        self.site, self.workers = site, workers
        self.file, self.chance, self.pace = file, chance, pace
        self.port = 0
        self.start()

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port, self.address = listener.getsockname()[1], address_of(listener)
        ready = threading.Event()
        app = create_app(f"sqlite:///{self.file}", self.pace, self.chance, self.site, self.workers)
        self._server = Server(app, ready.set)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert ready.wait(30), "The server did not start."

    def stop(self):
        self._server.should_exit = True
        self._thread.join(30)
        assert not self._thread.is_alive(), "The server did not stop."

    def restart(self):
        self.stop()
        self.start()

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.file)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def log(self, table):
        return self.sql("SELECT number, entry FROM entries WHERE table_id = ? ORDER BY 1", table)
