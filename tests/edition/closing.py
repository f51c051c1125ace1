"""Closes the page in the middle of play, and checks that every move it was shown is stored."""

import json

from sparrow.app.protocol import Update
from sparrow.app.table_log.state import TableState

_OPENING = 2  # entries: the table is opened, and then dealt
# It answers each question as it reaches the page, and notes each update there and then.
_PLAY = """window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            const update = data.type === "table" && data.text && JSON.parse(data.text);
            if (!update?.view) return;
            console.debug(`shown ${data.text}`);
            if (!update.prompt) return;
            const { id, options, choose, choose_from } = update.prompt;
            const usual = options.find(({ kind }) => ["pass", "discard"].includes(kind));
            const exchange = choose && `exchange ${choose_from.slice(0, choose).join(" ")}`;
            const action = exchange || (usual ?? options[0])?.action;
            const text = JSON.stringify({ type: "answer", prompt: id, action });
            if (action) this.postMessage({ type: "send", id: data.id, text });
        });
    }
};"""


def play_by_itself(page):
    """From its next load. Gives the list that the updates it is shown are added to."""
    shown = []
    page.add_init_script(_PLAY)
    page.on("console", lambda said: said.text.startswith("shown ") and shown.append(said.text[6:]))
    return shown


def is_stored(shown, log):
    """Whether the stored game passes through the position that this update shows."""
    view = Update.model_validate(json.loads(shown)).view
    wanted = (view.deal, view.wall, sorted(view.hand), [seat.held for seat in view.seats])
    for state in _states(log):
        (seat,) = state.devices
        deal = state.game.deal
        held = [len(player.held) for player in deal.players]
        if (len(state.game.deals), deal.wall_left, sorted(deal.players[seat].held), held) == wanted:
            return True
    return False


def _states(log):
    state = TableState.replay(log[:_OPENING])
    yield state
    for entry in log[_OPENING:]:
        yield (state := state.after_stored([entry]))


def close_at_random(me, times, rng):
    """`me` is at a table, which must be a quick one. `lost` counts closings that lost a move."""
    context, table, address = me.page.context, me.table, me.page.url
    me.server.files["idle.html"] = b'<link rel="icon" href="data:,">'  # from which to read rows
    me.page.goto(f"{me.server.folder}idle.html")
    counts = {"closings": 0, "shown": 0, "lost": 0}
    for _ in range(times):
        page = context.new_page()
        shown = play_by_itself(page)
        page.goto(address)
        page.wait_for_selector("[data-rack-tile]", timeout=90_000)
        page.wait_for_timeout(rng.uniform(50, 600))
        page.close()
        counts["closings"] += 1
        counts["shown"] += len(shown)
        counts["lost"] += not is_stored(shown[-1], me.server.log(table))
    beginning = me.server.log(table)[:_OPENING]
    assert not is_stored(shown[-1], beginning), "The check cannot tell when moves are missing."
    assert not me.server.state(table).game.over, "The game ended, so some closings tested nothing."
    return counts
