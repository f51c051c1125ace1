"""A real server on a loopback port, in a thread, with walls of the test's choosing."""

import random
import sqlite3
import threading
from contextlib import closing

from sparrow.engine.state import Standing
from sparrow.server.app import create_app
from sparrow.server.http.listening import Server, address_of, listen
from sparrow.server.log.chance import Chance
from sparrow.server.log.sitting import Sitting
from tests.support.walls import stack


class Stacked(Chance):
    """The first deals have these walls, described as for `stack`. The person sits in seat 0."""

    def __init__(self, *walls, **standing):
        super().__init__(random.Random(0))
        self.walls = walls
        self.start = Standing(**standing)

    def shuffle(self, game):
        if len(game.deals) >= len(self.walls):
            return super().shuffle(game)
        return stack(game.rules, goulash=game.standing.goulash, **self.walls[len(game.deals)])

    def seat(self, rules, people):
        return tuple(sorted(super().seat(rules, people), key=lambda player: bool(player.bot)))


def seeded(seed):
    return Chance(random.Random(seed))


class LiveServer:
    def __init__(self, file, chance=None, pace=0, site=None):
        self.site = site
        self.file, self.chance, self.pace = file, chance, pace
        self.port = 0
        self._read = {}
        self.start()

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port, self.address = listener.getsockname()[1], address_of(listener)
        ready = threading.Event()
        self._server = Server(
            create_app(f"sqlite:///{self.file}", self.pace, self.chance, self.site), ready.set
        )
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

    def sitting(self, table):
        """The game as it is stored, secrets and all."""
        log, known = self.log(table), self._read.get(table)
        self._read[table] = (
            known.after_stored(log[known.length :]) if known else Sitting.replay(log)
        )
        return self._read[table]
