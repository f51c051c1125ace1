import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { Confirm } from "../app/Confirm";
import { useArmed } from "../app/hooks";
import { count, points, signed } from "../app/words";
import type { ClubEventView, SessionTable, SessionView } from "../protocol.gen";
import { Alert } from "../sheet/Alert";
import { MOST } from "../sheet/players";
import { numbered, redrawOf, waiting } from "./parts";
import { byName, seatKey, seatWord, sessionLength, tablesOut } from "./seating";
import { type Desk, type Edit, useSending } from "./source";
import { TotalsDialog } from "./TotalsDialog";
import { CodeButton } from "./table/CodeButton";

/** The draw and the scores, a session at a time. */
export function Tables(desk: Desk) {
  const { sessions, current } = desk.event;
  // It stays put when the last result comes in, so that nothing moves under a finger.
  const [wanted, setWanted] = useState(current);
  const session = [wanted, current].flatMap((id) => sessions.filter((s) => s.id === id))[0];
  return session ? (
    <Session key={session.id} {...desk} session={session} onPick={setWanted} />
  ) : null;
}

type Props = Desk & { session: SessionView; onPick: (session: number) => void };

function Session({ session, onPick, ...desk }: Props) {
  const { event, secret } = desk;
  const { attempt, refusal, setRefusal } = useSending(desk.send);
  const [typing, setTyping] = useState<number | null>(null);
  const [moving, setMoving] = useState(false);
  const [held, setHeld] = useState<number | null>(null);
  const [done, setDone] = useState("");
  const [asking, setAsking] = useState(false);
  const armed = useArmed(session.state);

  const { tables, state } = session;
  const out = tablesOut(session);
  const next = event.sessions[session.number];
  const tableOf = (id: number | null) => tables.find(({ players }) => players.includes(id ?? -1));
  const nameOf = (id: number | null) => event.players.find((each) => each.id === id)?.name;
  const unseated = event.players.filter(({ id, left }) => !left && !tableOf(id)).sort(byName);
  const gone = event.players.filter(({ id, left }) => left && tableOf(id)?.begun === false);
  const earlierOut = event.sessions.filter((s) => s.number < session.number && tablesOut(s)[0]);
  const typed = tables.find(({ number }) => number === typing);
  const outOfDate = event.players.some(
    ({ id, left, away }) => (left || away.includes(session.id)) === !!tableOf(id),
  );

  const takeBack = () => {
    setAsking(false);
    return attempt({ action: "start", session: session.id, on: false });
  };
  const move = (edit: Edit, outcome: string) => {
    setHeld(null);
    return attempt({ ...edit, session: session.id, player: held }, () => setDone(outcome));
  };
  const seat = (table: number | null) =>
    move(
      { action: "seat", table },
      `${nameOf(held)} ${table ? `is at table ${table}` : "has no seat"}.`,
    );
  const tap = (id: number) => {
    setDone("");
    setRefusal("");
    if (held === id) setHeld(null);
    else if (held === null || !(tableOf(held) || tableOf(id))) setHeld(id);
    else move({ action: "swap", other: id }, `${nameOf(held)} and ${nameOf(id)} have swapped.`);
  };
  const rearrange = (on: boolean) => {
    setMoving(on);
    setHeld(null);
    setDone("");
    setRefusal("");
  };
  const person = (id: number, movable: boolean, role = "", score?: number) => {
    const player = event.players.find((each) => each.id === id);
    const marks = [player?.stays && "cannot move", player?.left && "gone home"].filter(Boolean);
    const words = (
      <>
        <span>
          {player?.name} {marks.length > 0 && <small>{marks.join(", ")}</small>}
        </span>
        {score === undefined ? (
          <small>{role}</small>
        ) : (
          <span class="event-figure">{scoreWords(event, score)}</span>
        )}
      </>
    );
    return moving && movable ? (
      <button
        key={id}
        type="button"
        class="event-row"
        aria-pressed={held === id}
        onClick={() => tap(id)}
      >
        {words}
      </button>
    ) : (
      <p key={id} class="event-row">
        {words}
      </p>
    );
  };

  return (
    <>
      <section class="tally-card paper">
        {event.sessions.length > 1 && (
          <Choice
            legend="Session"
            options={event.sessions.map(({ id, number }) => [id, String(number)])}
            value={session.id}
            onPick={onPick}
          />
        )}
        <h2 aria-live="polite">
          Session {session.number}, {sessionLength(session.deals)}:{" "}
          {state === "waiting" && "not started"}
          {state === "playing" && `${count(out.length, "table")} still out`}
          {state === "finished" && "every result is in"}
        </h2>
        {state === "waiting" && (
          <p>
            {event.repeats
              ? `Over the whole event, people meet again ${count(event.repeats, "time")} in all.`
              : "Over the whole event, nobody meets anyone twice."}{" "}
            {seatKey(event, [session])}
          </p>
        )}
        {out.length > 0 && (
          <>
            <p>Tap a table’s number to type its totals.</p>
            <div class="event-numbers">
              {out.map((n) => (
                <Button key={n} label={`Table ${n} is out`} onPress={() => setTyping(n)}>
                  {n}
                </Button>
              ))}
            </div>
          </>
        )}
        {[
          session.note,
          ...earlierOut.map(
            (s) => `Still out from session ${s.number}: ${numbered("table", tablesOut(s))}.`,
          ),
          ...gone.map(
            ({ id, name }) => `${name} has gone home, but is at table ${tableOf(id)?.number}.`,
          ),
        ].map(
          (note) =>
            note && (
              <p key={note} class="tally-note">
                {note}
              </p>
            ),
        )}
        {!moving && <Alert text={refusal} />}
        <div class="tally-tools">
          {waiting(event)[0] === session && tables.length > 0 && (
            <Button
              look="gold"
              armed={armed}
              onPress={() => attempt({ action: "start", session: session.id })}
            >
              Start session {session.number}
            </Button>
          )}
          {state === "finished" && next && (
            <Button look="gold" armed={armed} onPress={() => onPick(next.id)}>
              On to session {next.number}
            </Button>
          )}
          {tables.some(({ begun }) => !begun) && !moving && (
            <Button onPress={() => rearrange(true)}>Change seats</Button>
          )}
          {state === "playing" && !tables.some(({ begun }) => begun) && (
            <Button armed={armed} onPress={() => (outOfDate ? setAsking(true) : takeBack())}>
              Take back the start
            </Button>
          )}
        </div>
      </section>
      <div class="event-grid">
        {unseated.length > 0 && (
          <section class="tally-card paper event-table">
            <h3>No seat this session</h3>
            {unseated.map(({ id }) => person(id, true))}
          </section>
        )}
        {tables.map((table) => (
          <section
            key={table.number}
            class="tally-card paper event-table"
            data-table={table.number}
          >
            <header>
              <h3>Table {table.number}</h3>
              <small class={table.out_by ? "wrong" : undefined}>{progress(table)}</small>
            </header>
            {table.players.map((id, at) =>
              person(id, !table.begun, seatWord(event, at), table.points?.[at]),
            )}
            {moving && !table.begun && table.players.length < MOST && (
              <Button
                kind="join"
                armed={held !== null && table !== tableOf(held)}
                label={`Join table ${table.number}`}
                onPress={() => seat(table.number)}
              >
                Join this table
              </Button>
            )}
            {!moving && state !== "waiting" && (
              <div class="tally-tools">
                <Button
                  label={`${table.state === "in" ? "Correct" : "Type totals for"} table ${table.number}`}
                  onPress={() => setTyping(table.number)}
                >
                  {table.state === "in" ? "Correct" : "Type totals"}
                </Button>
                <CodeButton eventId={event.id} secret={secret} session={session} table={table} />
              </div>
            )}
          </section>
        ))}
      </div>
      {moving && (
        <footer>
          <Alert text={refusal} />
          <p role="status">
            {held === null
              ? `${done} Tap two people to swap them. A table with a score cannot be changed.`
              : `Tap someone to swap with ${nameOf(held)}, or a table to join.`}
          </p>
          <div class="tally-tools">
            {tableOf(held) && <Button onPress={() => seat(null)}>Take off the table</Button>}
            <Button look="gold" onPress={() => rearrange(false)}>
              Done
            </Button>
          </div>
        </footer>
      )}
      {asking && (
        <Confirm
          title="Take back the start?"
          about={`People have come or gone since it started. ${redrawOf(
            event,
            [session, ...waiting(event)].map(({ number }) => number),
          )}`}
          action="Draw again"
          onYes={takeBack}
          onNo={() => setAsking(false)}
        />
      )}
      {typed && <TotalsDialog {...desk} session={session} table={typed} onTable={setTyping} />}
    </>
  );
}

export const scoreWords = (event: ClubEventView, score: number) =>
  event.added_points ? points(score) : signed(score);

function progress({ state, source, sheet, out_by }: SessionTable): string {
  if (out_by) return `In, ${points(Math.abs(out_by))} ${out_by > 0 ? "over" : "under"}`;
  if (state === "in") return source === "typed" ? "✓ In" : "✓ In, by phone";
  if (state === "waiting") return "";
  return sheet ? `Out, ${count(sheet.deals, "deal")} by phone` : "Still out";
}
