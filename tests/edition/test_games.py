"""Games played to their final standings, on the device alone."""

from tests.browser.test_games import GAMES, play_to_the_end
from tests.support.chance import Stacked, seeded


def test_a_whole_game_of_monster(publish, player):
    game, seed, moves = GAMES[1]
    play_to_the_end(player(publish(seeded(seed), pace=0)).start(game), moves)


def test_an_australian_game_from_a_goulash_in_its_last_seat(publish, player):
    host = publish(Stacked(dealer=0, passes=3, goulash=True, stake=100), pace=0)
    play_to_the_end(player(host).start("australian"), {"exchange", "discard"})
