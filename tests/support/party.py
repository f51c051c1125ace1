"""People at one table, each on a device of their own. A conftest supplies `serve` and `visit`."""

import pytest

NAMES = ("Ada", "Bo", "Cy", "Di")


@pytest.fixture
def start(serve, visit):
    """A server, a device, and its seat at a new table, at the first question."""

    def begin(chance=None, rules="australian", pace=0, **choices):
        server = serve(chance, pace)
        device = visit(server)
        return server, device, device.sit(device.open(rules, **choices)).wait()

    return begin


@pytest.fixture
def gather(serve, visit):
    """A server and its friends' seats, the host's first. `second` is a server for the others."""

    def begin(chance=None, people=2, rules="australian", start=True, second=False, **choices):
        server = serve(chance, choices.pop("pace", 0))
        other = serve(chance, server.pace) if second else server
        device = visit(server)
        table = device.open(rules, friends=True, name=NAMES[0], **choices)
        seats = [device.sit(table).settle()]
        seats += [visit(other).sit(table).do("sit", name=name) for name in NAMES[1:people]]
        if start:
            seats[0].until(lambda seat: seat.chairs("name")[people - 1]).do("start")
            for seat in seats:
                seat.until(lambda seat: "view" in seat.update)
        return server, *[seat.settle() for seat in seats]

    return begin


def asked(seat):
    return seat.until(lambda seat: seat.update.get("prompt"))


def answer(seat, action):
    prompt = asked(seat).prompt
    seat.send(action)
    return seat.until(lambda seat: seat.prompt != prompt)


def goes_away(seat, witness):
    seat.socket.close()
    witness.until(lambda witness: witness.chairs("away")[seat.you])
