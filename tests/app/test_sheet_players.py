"""Sheets for three, players who come and go, and a careless discarder."""

import csv
import io
import random
import secrets

import pytest

import sparrow
from sparrow.app.copies.contents import SheetCopy
from sparrow.app.protocol import SheetEdit, SheetEntry
from sparrow.app.sheets.ledger import Ledger
from sparrow.app.sheets.sheet import Sheet
from sparrow.app.sheets.spreadsheet import as_csv
from sparrow.errors import SparrowError
from sparrow.rules.loading import load_preset
from tests.app.test_sheet_counts import AUSTRALIAN, sheet_of
from tests.app.test_sheets import DRAW, NAMES, win
from tests.support.house import house

MONSTER = load_preset("monster")
THREE = NAMES[:3]
EIGHT = [*NAMES, "Ed", "Flo", "Gus", "Hal"]


def edited(sheet, action, **fields):
    edit = SheetEdit(key="", id=secrets.token_hex(8), revision=0, action=action, **fields)
    return Sheet.read(sheet.after(edit).model_dump_json())


def seated(sheet, *present):
    names = EIGHT[: max(len(sheet.names), max(present) + 1)]
    return edited(sheet, "seat", names=names, present=list(present))


def view(sheet):
    return Ledger(sheet).view("", 0)


def won_by(player, **more):
    return win(player, *(100 * (each == player) for each in range(8)), **more)


def test_a_win_of_500_among_three_collects_1500():
    assert view(sheet_of(AUSTRALIAN, win(1, 0, 500, 0), names=THREE)).deals[0].net == [
        -1000,
        1500,
        -500,
    ]


def test_three_stake_a_pool_and_a_faulty_out_pays_two():
    fault = {"ending": "faulty-out", "player": 1}
    shown = view(sheet_of(AUSTRALIAN, DRAW, fault, win(2, 0, 0, 100), names=THREE))
    assert [deal.standing.pool for deal in shown.deals] == [0, 300, 300]
    assert [deal.net for deal in shown.deals[1:]] == [[1000, -1500, 500], [-300, -200, 500]]


def test_a_game_of_three_is_four_rounds_of_three_passes_and_may_close_with_a_goulash():
    rules = house("goulash.last_deal = true")
    wins = [won_by((deal + 1) % 3) for deal in range(12)]
    shown = view(sheet_of(rules, *wins, names=THREE))
    assert "".join(deal.standing.round_wind for deal in shown.deals) == "EEESSSWWWNNN"
    assert [deal.standing.dealer for deal in shown.deals] == [0, 1, 2] * 4
    assert {seat.wind for deal in shown.deals for seat in deal.standing.seats} == set("ESW")
    assert [deal.standing.goulash for deal in shown.deals] == [False] * 11 + [True]
    assert shown.full_game and not view(sheet_of(rules, *wins[:11], names=THREE)).full_game


@pytest.mark.parametrize("before", [3, 4, 5])
@pytest.mark.parametrize("after", [3, 4, 5])
@pytest.mark.parametrize("passes", range(3))
@pytest.mark.parametrize("drawn", [False, True])
def test_one_goulash_closes_the_game_whoever_comes_or_goes(before, after, passes, drawn):
    def entered(sheet, ending=None):
        now = view(sheet).next
        entry = ending or won_by(now.seats[1].player)
        return edited(sheet, "add", entry=SheetEntry(**entry | {"out": now.out}))

    rules = house("goulash.last_deal = true", "goulash.on = false", "table.rounds = 1")
    sheet = sheet_of(rules, names=EIGHT[:before])
    for _ in range(passes):
        sheet = entered(sheet)
    sheet = (
        seated(entered(sheet, DRAW) if drawn else sheet, *range(after))
        if before != after
        else sheet
    )
    while not view(sheet).full_game:
        sheet = entered(sheet)
    won = [deal.standing for deal in view(sheet).deals if deal.entry.ending == "win"]
    assert [each.goulash for each in won] == [False] * (len(won) - 1) + [True]
    assert won[-1].pool and not view(sheet).next.goulash


def test_a_monster_circuit_of_three():
    four = sparrow.settle(rules="monster", tai=3, winner="S").net
    three = sparrow.settle(rules="monster", tai=3, winner="S", players=3).net
    assert three == {"E": four["E"], "S": four["S"] + four["N"], "W": four["W"]}
    shown = view(sheet_of(MONSTER, *(win(p, 3, 3, 3, giver=p) for p in (1, 2, 0)), names=THREE))
    assert shown.deals[0].net == list(three.values())
    assert [deal.standing.round for deal in shown.deals] == [1, 1, 1]
    assert (shown.next.round, shown.next.by_dice) == (2, True)


@pytest.mark.parametrize(
    "asked",
    [
        {"scores": dict.fromkeys("ESWN", 20), "winner": "E"},
        {"scores": dict.fromkeys("ESW", 20), "winner": "N"},
        {"scores": dict.fromkeys("ESW", 20), "winner": "E", "faulty_claims": {"N": 1}},
        {"faulty_out": "N"},
        {"rules": "monster", "tai": 3, "winner": "E", "discarder": "N"},
    ],
)
def test_of_three_nobody_is_north(asked):
    with pytest.raises(SparrowError, match="nobody is North"):
        sparrow.settle(players=3, **asked)


@pytest.mark.parametrize("seed", range(6))
def test_an_evening_of_comings_and_goings_against_plain_arithmetic(seed):
    rng, sheet, totals = random.Random(seed), sheet_of(AUSTRALIAN, names=THREE), [2000] * 8
    history, stake = [], 0
    for _ in range(25):
        if rng.random() < 0.4:
            known = range(min(8, len(sheet.names) + 2))
            sheet = seated(sheet, *rng.sample(known, rng.randint(3, min(5, len(known)))))
        standing = view(sheet).next
        table = [seat.player for seat in standing.seats]
        assert sorted(table) == sorted(set(sheet.here) - {standing.out}) and len(table) in (3, 4)
        if rng.random() < 0.2:
            entry, stake = DRAW, stake + 100
        else:
            scores = [rng.choice((24, 64, 128, 400)) for _ in EIGHT]
            winner, other = rng.sample(table, 2)
            careless = rng.choice((None, other))
            entry = win(winner, *scores, careless=careless)
            for payer in set(table) - {winner}:
                for payee in set(table) - {payer}:
                    owed = scores[payee] - scores[payer] * (payee != winner)
                    owed = (max(0, owed) * (2 if table[0] in (payer, payee) else 1) + 50) // 100
                    liable = careless if payee == winner and careless is not None else payer
                    totals[liable] -= 100 * owed
                    totals[payee] += 100 * owed
                totals[payer] -= stake
                totals[winner] += stake
            stake = 0
        sheet = edited(sheet, "add", entry={**entry, "out": standing.out})
        history.append(list(totals))
    names = len(sheet.names)
    assert [deal.totals for deal in view(sheet).deals] == [row[:names] for row in history]
    assert Ledger(sheet).totals == dict(zip(sheet.names, totals, strict=False))
    assert as_csv(view(SheetCopy.of(sheet).whole())) == as_csv(view(sheet))


def test_the_deal_of_one_who_goes_home_falls_to_the_next_in_that_place():
    sheet = sheet_of(AUSTRALIAN, won_by(1))
    assert view(seated(sheet, 0, 2, 3)).next.dealer == 2
    assert view(seated(sheet, 0, 4, 2, 3)).next.dealer == 4
    waiting = view(seated(sheet, 0, 4, 1, 2, 3)).next
    assert (waiting.dealer, waiting.out) == (1, 4)


def test_the_last_east_of_a_round_still_deals_when_four_become_three():
    sheet = seated(sheet_of(AUSTRALIAN, won_by(1), won_by(2), won_by(3)), 1, 2, 3)
    shown = view(edited(sheet, "add", entry=won_by(1)))
    assert (shown.deals[3].standing.dealer, shown.deals[3].standing.round_wind) == (3, "E")
    assert (shown.next.dealer, shown.next.round_wind) == (1, "S")


def test_a_correction_keeps_its_players_unless_it_names_others():
    sheet = seated(sheet_of(AUSTRALIAN, win(1, 0, 500, 0), names=THREE), 0, 1, 2, 3)
    sheet, first = edited(sheet, "add", entry=won_by(3)), next(iter(sheet.entries))
    kept = edited(sheet, "correct", deal=first, entry=won_by(2))
    assert view(kept).deals[0].net == [-200, -100, 300, 0]
    preview = Ledger(sheet.before(first)).preview(SheetEntry(**won_by(2)))
    assert preview.deal.net == [-200, -100, 300, 0]
    other = edited(sheet, "correct", deal=first, entry=won_by(2, present=[0, 1, 2, 3]))
    assert view(other).deals[0].net == [-200, -100, 400, -100]
    assert view(edited(sheet, "remove", deal=first)).deals[0].net == [-200, -100, -100, 400]
    rows = list(csv.DictReader(io.StringIO(as_csv(view(sheet)).decode("utf-8-sig"))))
    assert [(row["Change: Di"], row["Total: Di"]) for row in rows[1:]] == [
        ("", "2000"),
        ("400", "2400"),
    ]


def test_an_arrival_who_never_played_can_be_taken_off():
    sheet = sheet_of(AUSTRALIAN, won_by(1), names=THREE)
    assert view(seated(seated(sheet, 0, 3, 1, 2), 0, 1, 2)).names == THREE


def test_bad_seating_and_rulings_are_named():
    sheet = sheet_of(AUSTRALIAN, won_by(1))
    for action, fields, cause in (
        ("seat", {"names": NAMES, "present": [0, 1]}, "three players"),
        ("seat", {"names": EIGHT, "present": [0, 1, 2, 3, 4, 5]}, "three players"),
        ("seat", {"names": NAMES, "present": [0, 1, 1]}, "one place"),
        ("seat", {"names": NAMES, "present": [0, 1, 4]}, "4 players"),
        ("seat", {"names": THREE, "present": [0, 1, 2]}, "have changed"),
        ("seat", {"names": [*NAMES, "ann"], "present": [0, 1, 4]}, "Two players"),
        ("add", {"entry": won_by(3, present=[0, 1, 2])}, "three who played"),
        ("add", {"entry": won_by(1, careless=1)}, "one of the losers"),
    ):
        with pytest.raises(SparrowError, match=cause):
            view(edited(sheet, action, **fields))


def test_a_careless_discarder_pays_each_share_and_the_losers_still_settle():
    deal = view(sheet_of(AUSTRALIAN, win(1, 0, 500, 0, 100, careless=2))).deals[0]
    # Cy pays 1,000 for East and 500 twice. Di's 100 earns 200 from East and 100 from Cy.
    assert deal.net == [-200, 2000, -2100, 300]
    assert deal.summary == "Bob wins with 500; Cy pays for all three"
