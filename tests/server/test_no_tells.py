"""What tests/app/test_no_tells.py leaves to a real server and its database."""

import json

from tests.support.chance import Stacked
from tests.support.known_walls import NORTH, WEST
from tests.support.party import answer, asked


def test_a_secret_pass_does_not_move_the_time_in_the_list_of_games(gather):
    wall = {"E": "9p", "S": "123456m 99p WW NN E", "W": WEST, "N": NORTH}
    server, ada, bo = gather(Stacked(wall), pace=1000)
    answer(ada, "discard 9p")
    asked(bo)
    before = json.loads(server.sql("SELECT summary FROM tables")[0][0])
    answer(bo, "pass")
    after = json.loads(server.sql("SELECT summary FROM tables")[0][0])
    assert before == after
