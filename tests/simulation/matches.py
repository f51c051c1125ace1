"""Bots as programmers might write them, and a short way to have them play."""

from tests.cli.running import sparrow

BOTS = """
import os, random, sparrow

class Chancy:
    def choose(self, view):
        options = list(set(view.options))  # in an order that depends on the hash seed
        return next((a for a in options if a.kind == "win"), None) or random.choice(options)

class Chatty(Chancy):
    def choose(self, view):
        print("thinking")
        os.write(1, b"in C\\n")
        return super().choose(view)

class Unlucky(Chancy):
    def __init__(self):
        self.lot = random.random()

    def choose(self, view):
        if self.lot < 0.03:
            raise LookupError(self.lot)
        return super().choose(view)

class Tiring(Chancy):
    deals = 0

    def __init__(self):
        Tiring.deals += 1
        assert Tiring.deals < 3

class Crashing:
    def choose(self, view):
        os._exit(7)
"""


def simulate(bot, *args, deals=48):
    bots = f"{bot},steady,random,novice"
    return sparrow(
        "simulate", "--rules", "club rules.toml", "--deals", deals, "--bots", bots, *args
    )


def figures(bot, *args, deals=48):
    ran = simulate(bot, "--json", *args, deals=deals)
    assert ran.status == 0, ran.err
    found = ran.json
    assert found.pop("seconds") > 0 and found["deals"] == deals
    return found
