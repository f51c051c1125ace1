"""What tests/app/test_friends.py leaves to a real server and its database."""

from sparrow.app.tables import codes


def test_the_link_picture_and_code_lead_to_the_table(gather, visit):
    server, ada = gather(people=1, start=False, rounds=1, strict=True, timer=30, coach=False)
    room = ada.update
    assert (room["rounds"], room["strict"], room["coach"]) == (1, True, False)
    assert ada.company["timer"] == 30 and "random" not in room["levels"]
    friend = visit(server).http
    address = f"/api/tables/{ada.table}/invitation"
    invitation = friend.get(address).json()
    assert invitation["link"] == f"{server.address}/table/{ada.table}" and invitation["local_only"]
    picture = friend.get(invitation["qr"])
    assert picture.headers["content-type"] == "image/svg+xml" and "<svg" in picture.text
    code = invitation["code"]
    assert code == ada.company["code"] and not set(codes.ALPHABET) & set("0O1I5S8BZ")
    typed = {"code": code.lower().replace(" ", "-")}
    assert friend.post("/api/join", json=typed).json() == {"table": ada.table, "moved": False}
    assert friend.get("/api/tables").json() == []
    server._server.config.app.state.site.home = "http://192.168.1.9:8144"
    invitation = friend.get(address).json()
    assert invitation["link"].startswith("http://192.168.1.9:8144/table/")
    assert not invitation["local_only"]
