import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { Confirm } from "../app/Confirm";
import { Tick } from "../app/Tick";
import { count, points } from "../app/words";
import type { SessionTable, SessionView, TypedTotals } from "../protocol.gen";
import { Alert } from "../sheet/Alert";
import { Box } from "./parts";
import { seatWord, tablesOut } from "./seating";
import { type Desk, isConflict } from "./source";
import { isMinus, otherSign, readTotal, sum } from "./totals";
import { useKept } from "./useKept";

type Props = Desk & {
  session: SessionView;
  table: SessionTable;
  /** Goes on to another table, or closes. */
  onTable: (number: number | null) => void;
};

/** Figures typed for one seating are never offered for another. */
export function TotalsDialog(props: Props) {
  const { event, session, table } = props;
  const name = [event.id, session.id, table.number, ...table.players].join(".");
  return <Totals key={name} name={name} {...props} />;
}

function Totals({ name, event, send, session, table, onTable }: Props & { name: string }) {
  const before = table.typed?.totals ?? (table.state === "in" ? table.points : null);
  const [{ texts }, change] = useKept(name, {
    texts: table.players.map((_, at) => String(before?.[at] ?? "")),
  });
  const [revision, setRevision] = useState<number | null>(event.revision);
  const [keep, setKeep] = useState(false);
  const [said, setSaid] = useState(table.typed?.counters ?? null);
  const [refusal, setRefusal] = useState("");
  const [clearing, setClearing] = useState(false);
  const fields = useRef<(HTMLInputElement | null)[]>([]);
  useLayoutEffect(() => fields.current[0]?.focus(), []);

  const totals = texts.flatMap((text) => readTotal(text) ?? []);
  const whole = totals.length === texts.length;
  // Counters held add up to what the table began with, and gains and losses to nothing.
  const [found, pot] = [sum(totals), event.starting_points * texts.length];
  const nearer = pot > 0 && found > pot / 2;
  const counters = found === 0 || found === pot ? nearer : (said ?? nearer);
  const outBy = event.added_points ? 0 : found - (counters ? pot : 0);
  const others = tablesOut(session).filter((number) => number !== table.number);
  const next = table.state === "out" ? (others.find((n) => n > table.number) ?? others[0]) : null;

  const type = (at: number, text: string) => {
    change({ texts: texts.map((each, i) => (i === at ? text : each)) });
    setKeep(false);
    setRefusal("");
  };
  const leave = (to: number | null = null) => {
    change(null);
    onTable(to);
  };
  const store = (typed: TypedTotals | null, to: number | null) => {
    const place = { session: session.id, table: table.number };
    return send({
      action: "score",
      ...place,
      typed,
      keep,
      revision: revision ?? event.revision,
    }).then(
      () => leave(to),
      (error: Error) => {
        setRefusal(error.message);
        setClearing(false);
        if (isConflict(error)) setRevision(null);
      },
    );
  };
  const save = (to: number | null) => {
    const unread = texts.findIndex((text) => readTotal(text) === null);
    if (unread >= 0) {
      fields.current[unread]?.focus();
      return setRefusal(`Type a whole number for ${table.names[unread]}, or 0.`);
    }
    if (outBy && !keep) return setRefusal("Check the figures, or tick “Let them stand”.");
    return store({ totals, counters }, to);
  };
  const onEnter = (at: number) => (key: KeyboardEvent) => {
    if (key.key !== "Enter" || key.repeat) return;
    key.preventDefault();
    if (at + 1 < texts.length) fields.current[at + 1]?.focus();
    else save(next ?? null);
  };

  if (clearing) {
    return (
      <Confirm
        title={`Clear table ${table.number}’s totals?`}
        about={table.sheet ? "Its own score sheet will count again." : "It will be out again."}
        action="Clear them"
        onYes={() => store(null, null)}
        onNo={() => setClearing(false)}
      />
    );
  }
  return (
    <Box title={`Table ${table.number}, session ${session.number}`} onClose={() => leave()}>
      {!!table.sheet?.deals && (
        <p class="tally-note">
          This table has {count(table.sheet.deals, "deal")} on its own sheet. Totals typed here
          count in its place.
        </p>
      )}
      {table.names.map((player, at) => (
        <div key={table.players[at]} class="event-total">
          <span>
            <b>{player}</b> <small>{seatWord(event, at)}</small>
          </span>
          <span class="field">
            <input
              ref={(field) => {
                fields.current[at] = field;
              }}
              type="text"
              inputMode="numeric"
              enterkeyhint="next"
              autocomplete="off"
              aria-label={`Total for ${player}`}
              value={texts[at]}
              onInput={(input) => type(at, input.currentTarget.value)}
              onKeyDown={onEnter(at)}
            />
          </span>
          {!event.added_points && (
            <Button
              quick
              label={`${isMinus(texts[at] ?? "") ? "Plus" : "Minus"} for ${player}`}
              onPress={() => {
                type(at, otherSign(texts[at] ?? ""));
                fields.current[at]?.focus();
              }}
            >
              +/−
            </Button>
          )}
        </div>
      ))}
      <p role="status" class={whole && outBy ? "wrong" : undefined}>
        {event.added_points
          ? `The points that each added${whole ? `: ${points(found)} in all` : ""}.`
          : !whole
            ? `Type gains and losses${pot ? `, or counters held (each began with ${points(event.starting_points)})` : ""}.`
            : outBy
              ? `These come to ${points(found)}, and should come to ${points(found - outBy)}: ${points(Math.abs(outBy))} too ${outBy > 0 ? "many" : "few"}.`
              : `✓ They add up, as ${counters ? "counters held" : "gains and losses"}.`}
      </p>
      {whole && outBy !== 0 && <Tick label="Let them stand" on={keep} onTick={setKeep} />}
      {keep && pot > 0 && (
        <Choice
          legend="They are"
          options={[
            [true, "Counters held"],
            [false, "Gains and losses"],
          ]}
          value={counters}
          onPick={setSaid}
        />
      )}
      <Alert text={refusal} />
      {before && String(before) !== String(totals) && (
        <p>Saved now: {before.map(points).join(" · ")}</p>
      )}
      <div class="tally-tools">
        <Button onPress={() => leave()}>Cancel</Button>
        {table.typed && <Button onPress={() => setClearing(true)}>Clear</Button>}
        <Button look={next ? "plain" : "gold"} onPress={() => save(null)}>
          Save
        </Button>
        {next && (
          <Button look="gold" onPress={() => save(next)}>
            Save, then table {next}
          </Button>
        )}
      </div>
    </Box>
  );
}
