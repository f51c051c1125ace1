import { useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { day } from "../app/dates";
import { FileInput } from "../app/FileInput";
import { Tick } from "../app/Tick";
import { count } from "../app/words";
import { bounds, client } from "../operations.gen";
import type { ClubEventSummary, NamesReading, NewEntrant } from "../protocol.gen";
import { Alert } from "../sheet/Alert";
import { Alike } from "./parts";
import { eventTitle } from "./seating";
import { useKept } from "./useKept";

type Row = NewEntrant & { coming: boolean };
type Doubt = { readings: NamesReading[]; typed: boolean };

const likeness = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\s\p{P}]/gu, "")
    .toLowerCase();

function alike(names: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const name of names) {
    groups.set(likeness(name), [...(groups.get(likeness(name)) ?? []), name]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

const comers = (rows: Row[]) =>
  rows.flatMap(({ name, stays, coming }) => (coming && name.trim() ? { name, stays } : []));

/** A list of names being made, from typing, files and earlier events. It outlasts a reload. */
export function useNameList(name: string) {
  const [{ text, rows }, change] = useKept(name, { text: "", rows: [] as Row[] });
  const [doubt, setDoubt] = useState<Doubt | null>(null);
  const [notes, setNotes] = useState<string[]>([]);
  const [problem, setProblem] = useState("");
  // More may be typed or ticked while a list is being read.
  const latest = useRef({ text, rows });
  latest.current = { text, rows };

  const take = (reading: NamesReading, read: string) => {
    const added = reading.names.map((each) => ({ name: each, stays: false, coming: true }));
    const now = latest.current;
    const all = [...now.rows, ...added];
    change({ rows: all, text: now.text.startsWith(read) ? now.text.slice(read.length) : now.text });
    setNotes(reading.notes);
    setDoubt(null);
    return all;
  };
  /** Gives the whole list, or null if there is something to look at first. */
  const read = async (file?: File) => {
    setProblem("");
    setDoubt(null);
    try {
      const body = file ?? new Blob([text]);
      if (body.size > bounds.largestList) throw new Error("That is too large for a list of names.");
      const readings = await client.readEventNames({ body });
      const [only] = readings;
      if (!only) throw new Error("There are no names in that.");
      if (readings.length === 1) {
        const all = take(only, file ? "" : text);
        return only.notes.length ? null : all;
      }
      setDoubt({ readings, typed: !file });
    } catch (error) {
      setProblem((file ? `“${file.name}” was not opened. ` : "") + (error as Error).message);
    }
    return null;
  };
  /** Those who are coming, with any names still in the box. */
  const collect = async () => {
    const all = text.trim() ? await read() : rows;
    return all && comers(all);
  };
  return { text, rows, change, doubt, setDoubt, notes, problem, take, read, collect };
}

type Props = {
  list: ReturnType<typeof useNameList>;
  earlier?: ClubEventSummary[];
  /** Those who are in the event already. */
  known?: string[];
};

export function NameList({ list, earlier = [], known = [] }: Props) {
  const { text, rows, change, doubt } = list;
  const picker = useRef<HTMLInputElement>(null);
  const coming = comers(rows).map(({ name }) => name);
  const total = coming.length + known.length;
  const alter = (at: number, changes: Partial<Row>) =>
    change({ rows: rows.map((row, i) => (i === at ? { ...row, ...changes } : row)) });
  const reuse = (id: string) => {
    const players = earlier.find((each) => each.id === id)?.players ?? [];
    const fresh = players.filter(({ name }) => !rows.some((row) => row.name === name));
    change({ rows: [...rows, ...fresh.map((each) => ({ ...each, coming: true }))] });
  };
  return (
    <>
      {earlier.length > 0 && (
        <label class="field">
          Use an earlier list
          <select value="" onChange={(event) => reuse(event.currentTarget.value)}>
            <option value="">Choose an event…</option>
            {earlier.map((each) => (
              <option key={each.id} value={each.id}>
                {eventTitle(each)}, {day(each.started_at)} ({each.players.length})
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="field">
        Type or paste names, one to a line
        <textarea
          rows={known.length ? 2 : 5}
          autocapitalize="words"
          autocomplete="off"
          spellcheck={false}
          value={text}
          onInput={(event) => {
            change({ text: event.currentTarget.value });
            if (doubt?.typed) list.setDoubt(null);
          }}
        />
      </label>
      <div class="tally-tools">
        <Button onPress={() => text.trim() && list.read()}>Put on the list</Button>
        <Button onPress={() => picker.current?.click()}>Open a CSV file</Button>
        <FileInput picker={picker} onFile={list.read} />
      </div>
      <Alert text={list.problem} />
      <Alert text={doubt ? "That list can be read in more than one way. Tap the right one." : ""} />
      {doubt?.readings.map((reading) => (
        <button
          key={reading.label}
          type="button"
          class="event-row"
          onClick={() => list.take(reading, doubt.typed ? text : "")}
        >
          <span>
            <b>{reading.label}</b>
            <small>
              {count(reading.names.length, "name")}: {reading.names.slice(0, 3).join(" · ")}
              {reading.names.length > 3 && " …"}
            </small>
          </span>
        </button>
      ))}
      {list.notes.map((note) => (
        <p key={note} class="tally-note" role="status">
          {note}
        </p>
      ))}
      <Alike groups={alike([...known, ...coming])} />
      {total > bounds.mostEventPlayers && (
        <Alert text={`An event has at most ${bounds.mostEventPlayers} players, not ${total}.`} />
      )}
      {rows.length > 0 && (
        <>
          <p>
            <b>{coming.length} ticked.</b> Untick anyone who is not coming. Someone who cannot move
            keeps one table.
          </p>
          <div class="tally-tools">
            <Button
              onPress={() => change({ rows: rows.map((row) => ({ ...row, coming: !coming[0] })) })}
            >
              {coming[0] ? "Untick all" : "Tick all"}
            </Button>
            {coming.length < rows.length && (
              <Button onPress={() => change({ rows: rows.filter((row) => row.coming) })}>
                Remove the unticked
              </Button>
            )}
          </div>
          <ul class="event-entrants">
            {rows.map((row, at) => (
              <li key={at}>
                <label class="tick">
                  <input
                    type="checkbox"
                    aria-label={`${row.name} is coming`}
                    checked={row.coming}
                    onChange={(event) => alter(at, { coming: event.currentTarget.checked })}
                  />
                </label>
                <span class="field">
                  <input
                    type="text"
                    aria-label={`Name ${at + 1}`}
                    autocomplete="off"
                    maxLength={bounds.longestName}
                    value={row.name}
                    onInput={(event) => alter(at, { name: event.currentTarget.value })}
                  />
                </span>
                <Tick label="Cannot move" on={row.stays} onTick={(stays) => alter(at, { stays })} />
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
