"""Asking the coach, from a seat."""


def ask(seat, **body):
    return seat.device.http.post(f"/api/tables/{seat.table}/coach", json=body)


def follow_advice(seat, pinned):
    """To the end of the deal. Returns the moves."""
    moves = []
    while not seat.view["result"]:
        move, answered = ask(seat, pinned=pinned, suggest=True).json(), seat.prompt
        move = move["suggestion"]["move"]
        moves.append(" ".join([move["kind"], *move["tiles"]]))
        seat.send(moves[-1])
        seat.until(lambda s, old=answered: s.view["result"] or s.prompt not in (None, old))
    return moves


def mistakes_at(seat):
    answer = seat.device.http.get(f"/api/tables/{seat.table}/deals/1/review")
    return answer.raise_for_status().json()["mistakes"]
