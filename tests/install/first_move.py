"""The least that shows an installed server to be playable: its page, a new table and a move."""

import json
import re

import httpx
from websockets.sync.client import connect


def make_first_move(address, rules, lesson=False):
    with httpx.Client(base_url=address, trust_env=False, timeout=30) as client:
        page = client.get("/").raise_for_status().text
        files = re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css))"', page)
        assert files, page
        for file in files:
            assert "html" not in client.get(file).raise_for_status().headers["content-type"]
        assert "Open Font License" in client.get("/licences.txt").text
        path, key = ("/api/lessons", "lesson") if lesson else ("/api/tables", "rules")
        created = client.post(path, json={key: rules, "speed": "fast"})
        table = created.raise_for_status().json()["id"]
        cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())

    url = f"{address.replace('http', 'ws', 1)}/api/tables/{table}/socket"
    with connect(url, origin=address, additional_headers={"Cookie": cookie}, proxy=None) as socket:

        def receive():
            message = json.loads(socket.recv(timeout=30))
            assert message["type"] == "update", message
            return message

        while not (prompt := (update := receive())["prompt"]):
            if lesson and update["lesson"]["page"]:
                socket.send(json.dumps({"type": "read", "step": update["lesson"]["step"]}))
        action = prompt["options"][0]["action"]
        if lesson:
            move = update["lesson"]["page"]["move"]
            action = " ".join([move["kind"], *move["tiles"]])
        socket.send(json.dumps({"type": "answer", "prompt": prompt["id"], "action": action}))
        while receive()["prompt"] == prompt:
            pass
