"""Whose rules a rulebook is made from."""

from sparrow.rules.loading import load_preset

ID = "Wednesday-club-rules-1"


def test_a_table_keeps_its_rulebook_when_the_house_rules_change(serve, visit):
    server = serve()
    host, watcher = visit(server), visit(server)
    data = load_preset("australian").to_data() | {"name": "Wednesday"}
    data["hands"]["knitting"]["value"] = 75
    saved = host.http.post("/api/house", json={"id": ID, "data": data}).raise_for_status().json()
    table = host.open(saved["id"])
    data["hands"]["knitting"]["value"] = 25
    edit = {"data": data, "key": saved["key"], "revision": saved["revision"]}
    host.http.post(f"/api/house/{saved['id']}/save", json=edit).raise_for_status()

    for rules, value in ((f"table-{table}", "750"), (saved["id"], "250")):
        book = watcher.http.get("/api/rulebook", params={"rules": rules}).json()
        hands = {hand["id"]: hand for part in book["sections"] for hand in part["hands"]}
        assert (book["name"], hands["knitting"]["value"]) == ("Wednesday", value)
        assert len(book["differences"]) == 1 and "Knitting" in book["differences"][0]


def test_rules_that_are_not_there_are_named(serve, visit):
    device = visit(serve())
    for rules, said in (
        ("monstr", 'Did you mean "monster"'),
        ("table-x", "no such game"),
        ("", "preset"),
    ):
        answer = device.http.get("/api/rulebook", params={"rules": rules})
        assert answer.status_code == 400 and said in answer.json()["error"]
