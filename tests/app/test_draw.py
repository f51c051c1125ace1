"""The draw for a club day."""

import pytest

from sparrow.app.events.draw import make_draw, report, size_note, table_sizes
from sparrow.errors import SparrowError
from tests.support.draws import faults, out_of_turn, repeats, shuffled_draw


def tables_of(player, sessions):
    return [n for session in sessions for n, table in enumerate(session) if player in table]


def test_from_24_to_200_nobody_meets_twice_and_threes_and_east_go_in_turn():
    assert [n for n in range(24, 201) if faults(make_draw([range(n)] * 5, seed=n))] == []


def test_the_seed_only_renames_the_players_so_one_seed_stands_for_all():
    one, other = (
        [p for s in make_draw([range(25)] * 5, seed=n) for t in s for p in t] for n in (1, 2)
    )
    assert one != other and len(set(zip(one, other, strict=True))) == 25


def test_a_seed_gives_the_same_draw_on_every_python():
    assert make_draw(["ABCDEFG"] * 2, seed=1) == [
        [list(t) for t in s.split()] for s in ["DBGA CFE", "FCBE GDA"]
    ]


@pytest.mark.parametrize("remainder", ["threes", "fives"])
def test_every_number_is_seated_and_a_fallback_is_told(remainder):
    unwanted, fallbacks = (5, [5]) if remainder == "threes" else (3, [3, 6, 7, 11])
    for players in range(3, 401):
        sizes = table_sizes(players, remainder)
        assert sum(sizes) == players and len(sizes) - sizes.count(4) <= 3
        assert (unwanted in sizes) == bool(size_note(players, remainder)) == (players in fallbacks)


@pytest.mark.parametrize(("players", "remainder"), [(7, "threes"), (13, "threes"), (22, "fives")])
def test_a_small_group_shares_fairly_and_is_reported_truly(players, remainder):
    drawn = make_draw([range(players)] * 5, seed=3, remainder=remainder)
    found = report(drawn)
    assert set(faults(drawn)) <= {"repeats"}
    assert found.least_repeats <= found.repeats == repeats(drawn)
    assert found.repeats == sum(times - 1 for _, _, times in found.pairs)


def test_no_small_group_is_left_as_if_drawn_from_a_hat():
    assert max(repeats(make_draw([range(n)] * 5, seed=0)) for n in range(13, 24)) <= 7


def test_the_bound_is_never_beaten_and_is_reached_in_two_sessions():
    for players in range(3, 14):
        drawn = make_draw([range(players)] * 2, seed=0)
        hats = min(repeats(shuffled_draw(players, 2, seed)) for seed in range(100))
        assert report(drawn).least_repeats <= min(hats, repeats(drawn))
    assert report(make_draw([range(12)] * 2, seed=0)).least_repeats == 3


@pytest.mark.parametrize("movement", ["mixed", "companion"])
@pytest.mark.parametrize("staying", [{4}, {1, 5, 9}, set(range(9))])
def test_those_who_cannot_move_keep_their_tables_as_others_come_and_go(movement, staying):
    options = {"seed": 2, "movement": movement, "staying": staying}
    played = make_draw([range(27)] * 2, **options)
    coming = [range(29), [*range(20), *range(22, 29)], range(26)]
    later = make_draw(coming, played=played, **options)
    for present, session in zip(coming, later, strict=True):
        assert sorted(p for table in session for p in table) == list(present)
        assert sorted(map(len, session)) == sorted(table_sizes(len(present)))
    assert all(len(set(tables_of(player, played + later))) == 1 for player in staying)


def test_those_who_cannot_move_still_meet_nobody_twice():
    assert not faults(make_draw([range(30)] * 5, seed=1, staying={0, 1, 2}))


def test_a_redraw_counts_what_was_played():
    played = make_draw([range(31)] * 5, seed=1)[:2]
    later = make_draw([range(31)] * 3, seed=9, played=played)
    assert not repeats(played + later) and not out_of_turn(played + later)
    assert not repeats(played + make_draw([range(1, 34)] * 3, seed=1, played=played))


def test_east_and_west_go_on_at_the_bell():
    first, second = make_draw([range(15)] * 2, seed=1, movement="companion")
    for number, table in enumerate(second):
        east, _, west, *_ = first[number - 1]
        assert table == [west, first[number][1], east, *first[number][3:]]


@pytest.mark.parametrize(
    ("coming", "words"),
    [
        ([range(401)], "at most 400"),
        ([range(8)] * 21, "at most 20"),
        ([range(2)], "at least 3"),
        (["ABCA"], "twice"),
    ],
)
def test_what_cannot_be_drawn_is_refused(coming, words):
    with pytest.raises(SparrowError, match=words):
        make_draw(coming, seed=1)
