import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Confirm } from "../app/Confirm";
import { Tick } from "../app/Tick";
import { count, listed } from "../app/words";
import { bounds } from "../operations.gen";
import type { ClubEventView, Entrant, SessionView } from "../protocol.gen";
import { Alert } from "../sheet/Alert";
import { NameList, useNameList } from "./NameList";
import { Alike, Box, redrawWords, waiting } from "./parts";
import { byName } from "./seating";
import { type Desk, type Edit, useSending } from "./source";

const tableOf = (session: SessionView | undefined, player: number) =>
  session?.tables.find(({ players }) => players.includes(player));

/** The session in play, if the players can still be changed at any of its tables. */
const inPlay = ({ sessions, current }: ClubEventView) =>
  sessions.find((s) => s.id === current && s.state === "playing" && s.tables.some((t) => !t.begun));

export function Players({ onSeat, ...desk }: Desk & { onSeat: () => void }) {
  const { event } = desk;
  const [opened, setOpened] = useState<number | "new" | null>(null);
  const [search, setSearch] = useState("");
  const close = () => setOpened(null);
  const player = event.players.find(({ id }) => id === opened);
  const gone = event.players.filter(({ left }) => left).length;
  const shown = event.players
    .filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()))
    .sort(byName);
  const session = inPlay(event);
  const unseated = event.players.filter(({ id, left }) => !left && !tableOf(session, id));
  const stranded = event.players.filter(
    ({ id, left }) => left && tableOf(session, id)?.begun === false,
  );
  const misplaced = [
    unseated[0] && `no seat for ${listed(unseated.map(({ name }) => name))}`,
    stranded[0] && `still a seat for ${listed(stranded.map(({ name }) => name))}`,
  ].filter(Boolean);
  const about = ({ id, stays, left }: Entrant) => {
    const tables = event.sessions.map((each) => tableOf(each, id)?.number ?? "–");
    const marks = [`Tables ${tables.join(", ")}`, stays && "cannot move", left && "gone home"];
    return marks.filter(Boolean).join(" · ");
  };
  return (
    <section class="tally-card paper">
      <h2>
        {count(event.players.length - gone, "player")}
        {gone > 0 && `, and ${gone} gone home`}
      </h2>
      <div class="event-pair">
        <label class="field">
          Find a name
          <input
            type="text"
            value={search}
            onInput={(input) => setSearch(input.currentTarget.value)}
          />
        </label>
        <Button look="gold" onPress={() => setOpened("new")}>
          Add a latecomer
        </Button>
      </div>
      <Alike groups={event.alike} />
      {session && misplaced.length > 0 && (
        <p class="tally-note" role="status">
          Session {session.number} has started, and has {misplaced.join(", and ")}. To alter that,
          use “Change seats”. <Button onPress={onSeat}>Go to the tables</Button>
        </p>
      )}
      <p>
        {shown.length
          ? "Tap someone who is leaving, or to change their details."
          : "Nobody has that name."}
      </p>
      <div class="event-grid">
        {shown.map((each) => (
          <button key={each.id} type="button" class="event-row" onClick={() => setOpened(each.id)}>
            <span>
              <b>{each.name}</b> <small>{about(each)}</small>
            </span>
          </button>
        ))}
      </div>
      {opened === "new" && <Arrival {...desk} onClose={close} />}
      {player && <PlayerDialog {...desk} player={player} onClose={close} />}
    </section>
  );
}

function Arrival({ event, send, onClose }: Desk & { onClose: () => void }) {
  const list = useNameList(`${event.id}.arriving`);
  const { attempt, refusal } = useSending(send);
  const add = async () => {
    const players = await list.collect();
    if (!players) return;
    await attempt({ action: "arrive", players }, () => {
      list.change(null);
      onClose();
    });
  };
  return (
    <Box title="Add a latecomer" about={redrawWords(event)} onClose={onClose}>
      <NameList list={list} known={event.players.map(({ name }) => name)} />
      <Alert text={refusal} />
      <div class="tally-tools">
        <Button onPress={onClose}>Close</Button>
        <Button look="gold" onPress={add}>
          Add to the event
        </Button>
      </div>
    </Box>
  );
}

type Question = { title: string; action: string; about: string; edit: Edit };

function PlayerDialog(props: Desk & { player: Entrant; onClose: () => void }) {
  const { event, player, onClose } = props;
  const { id, left } = player;
  const { attempt, refusal } = useSending(props.send);
  const [name, setName] = useState(player.name);
  const [question, setQuestion] = useState<Question | null>(null);
  const coming = waiting(event);
  const hasSat = event.sessions.some((each) => each.state !== "waiting" && tableOf(each, id));
  // A session that they were to miss anyway is left alone.
  const first = coming.find((each) => !player.away.includes(each.id))?.number ?? Infinity;
  const ask = (title: string, action: string, edit: Edit, from: number, more = "") =>
    setQuestion({ title, action, edit, about: `${redrawWords(event, from)} ${more}` });

  if (question) {
    const { edit, ...words } = question;
    const yes = async () => {
      await attempt({ ...edit, player: id }, edit.action === "leave" ? onClose : undefined);
      setQuestion(null);
    };
    return <Confirm {...words} onYes={yes} onNo={() => setQuestion(null)} />;
  }
  const done = () =>
    name === player.name ? onClose() : attempt({ action: "rename", player: id, name }, onClose);
  return (
    <Box title={player.name} onClose={onClose}>
      <div class="tally-tools">
        <Button
          onPress={() =>
            left
              ? ask(`Is ${player.name} back?`, "Yes, back", { action: "leave", on: false }, first)
              : ask(
                  `Is ${player.name} going home?`,
                  "Yes, going home",
                  { action: "leave" },
                  first,
                  "Any scores still count.",
                )
          }
        >
          {left ? "Has come back" : "Is going home"}
        </Button>
        {!hasSat && (
          <Button
            onPress={() =>
              ask(
                `Take ${player.name} off the list?`,
                "Take off",
                { action: "remove" },
                left ? Infinity : first,
              )
            }
          >
            Take off the list
          </Button>
        )}
      </div>
      <label class="field">
        Name
        <input
          type="text"
          autocomplete="off"
          maxLength={bounds.longestName}
          value={name}
          onInput={(input) => setName(input.currentTarget.value)}
        />
      </label>
      <Tick
        label="Cannot move"
        hint="Keeps one table."
        on={player.stays}
        onTick={(on) =>
          ask(`${player.name} ${on ? "cannot" : "can"} move?`, "Yes", { action: "stays", on }, 1)
        }
      />
      {!left && (
        <div class="event-ticks">
          {coming.map((session) => (
            <Tick
              key={session.id}
              label={`Plays session ${session.number}`}
              on={!player.away.includes(session.id)}
              onTick={(plays) =>
                ask(
                  `Will ${player.name} ${plays ? "play" : "miss"} session ${session.number}?`,
                  "Yes",
                  { action: "away", session: session.id, on: !plays },
                  session.number,
                )
              }
            />
          ))}
        </div>
      )}
      <Alert text={refusal} />
      <Button look="gold" onPress={done}>
        {name === player.name ? "Close" : "Save the name"}
      </Button>
    </Box>
  );
}
