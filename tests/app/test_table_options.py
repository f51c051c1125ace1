"""The table options, as a table, a replay, a score sheet and the rules editor show them."""

from sparrow.app.house_rules.differences import differences
from sparrow.app.house_rules.files import as_toml
from sparrow.rules.loading import read_rules
from tests.app.test_house import save
from tests.app.test_sheets import DRAW, Keeper, win
from tests.support.chance import Stacked
from tests.support.contract import TABLE_OPTIONS
from tests.support.house import house


def saved(device, *lines):
    return save(device.http, house('name = "Club"', *lines).to_data()).json()["id"]


def test_the_fish_is_sent_told_and_replayed(serve, visit):
    wall = {"E": "111p 999p SSS WWW 5p 1m", "S": "222m 444m 777m 888m N", "draws": "Rd N"}
    device = visit(serve(Stacked(wall)))
    seat = device.sit(device.open(saved(device, "table.show_fishing = true"))).wait()
    assert not any(each["fishing"] for each in seat.view["seats"])
    seat.play("discard 1m")
    told = [(e, update["view"]) for update in seat.heard for e in update["events"]]
    told = [(e, view) for e, view in told if e["kind"] == "fishing"]
    south = seat.view["seats"][1]["name"]
    assert [e["text"] for e, _ in told[:2]] == ["You are fishing.", f"{south} is fishing."]
    assert all(view["seats"][e["seat"]]["fishing"] and not e["tiles"] for e, view in told)

    seat.play_until(device.server, "deal-over")
    steps = device.http.get(f"/api/tables/{seat.table}/deals/1").json()["steps"]
    assert [step["hands"][0]["fishing"] for step in steps[:2]] == [False, True]
    assert steps[1]["text"].startswith("You discard") and "You are fishing." in steps[1]["text"]


def test_a_sheet_opens_and_closes_with_a_goulash_and_limits_easts_stay(serve, visit):
    device = visit(serve())
    options = "goulash = {on = false, first_deal = true, last_deal = true}"
    table = "table = {rounds = 1, east_stays_at_most = 1}"
    sheet = Keeper(device.http, saved(device, options, table, 'payment.round_half = "down"'))

    def won_by(player):
        return win(player, *(250 * (each == player) for each in range(4)))

    view = sheet.add(won_by(1), won_by(1), won_by(1), DRAW, won_by(3), DRAW, won_by(3))
    began = [(deal["standing"]["dealer"], deal["standing"]["pool"]) for deal in view["deals"]]
    assert began == [(0, 400), (1, 0), (1, 0), (2, 0), (2, 0), (3, 400), (3, 800)]
    # East pays 500 and the others 250, rounded down. Each adds a stake of 100.
    assert view["deals"][0]["net"] == [-600, 1200, -300, -300]
    assert view["full_game"] and not view["next"]["goulash"]


def test_each_option_is_listed_as_a_difference_and_survives_a_download():
    rules = house(*TABLE_OPTIONS)
    assert len(differences(rules)) == 7
    assert differences(rules)[0].endswith("keeps the deal: 1 (usually no limit).")
    assert read_rules(as_toml(rules).encode()).to_data() == rules.to_data()


def test_a_download_says_so_where_a_club_switches_off_what_its_preset_has_on():
    off = "table = {nearest_wins = false, show_fishing = false}"
    rules = house(off, 'payment.round_half = "up"', extends="companion")
    assert 'extends = "companion"' in as_toml(rules) and len(differences(rules)) == 3
    assert read_rules(as_toml(rules).encode()).to_data() == rules.to_data()
