import { useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { when } from "../app/dates";
import { FileInput } from "../app/FileInput";
import { useArmed, usePage } from "../app/hooks";
import { thenTo } from "../app/navigation";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { count } from "../app/words";
import { BackupDialog } from "../backup/BackupDialog";
import { TotalsChart } from "../chart/TotalsChart";
import { client } from "../operations.gen";
import type { TableSummary } from "../protocol.gen";
import { dealName } from "../setdeals/ids";
import { Remove } from "./Remove";
import { FILE, openRecord } from "./source";
import { gameName, namesOf, whoWon } from "./words";
import "./history.css";

const PAGE = 10;

/** This device's games, and the way in for a record. */
export function HistoryPage() {
  usePage("History");
  const [lists, problem, reload] = useLoaded(() =>
    Promise.all([client.listTables(), client.listRemovedTables()]),
  );
  const [tables, removed = []] = lists ?? [];
  const [shown, setShown] = useState(PAGE);
  const [refusal, setRefusal] = useState("");
  const [opening, setOpening] = useState(false);
  const [backingUp, setBackingUp] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  // The lesson on the tiles ends before its deal does, which leaves nothing to look back on.
  const finished = tables?.filter((table) => table.finished && table.progress.length > 1) ?? [];
  const begun = tables?.filter((table) => !table.finished && table.progress.length > 1) ?? [];

  const open = async (file: File) => {
    setRefusal("");
    setOpening(true);
    await openRecord(file).then(
      thenTo(() => `/history/${FILE}`),
      (error: Error) => setRefusal(`“${file.name}” cannot be opened. ${error.message}`),
    );
    setOpening(false);
  };

  return (
    <main class="past">
      <header>
        <h1>History</h1>
        <Button armed={!opening} onPress={() => picker.current?.click()}>
          {opening ? "Opening…" : "Open a record"}
        </Button>
        <FileInput picker={picker} onFile={open} />
        <Button onPress={() => setBackingUp(true)}>Backup</Button>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      <Problem text={refusal || problem} />
      {tables && finished.length === 0 && (
        <p class="past-card paper">
          No finished games yet. Each game that you finish on this device will be kept here.
        </p>
      )}
      {finished.slice(0, shown).map((table) => (
        <Card key={table.id} table={table} onRemoved={reload} />
      ))}
      {finished.length > shown && (
        <Button onPress={() => setShown(shown + PAGE)}>Show earlier games</Button>
      )}
      {begun.length > 0 && <h2>Unfinished games</h2>}
      {begun.map((table) => (
        <Card key={table.id} table={table} onRemoved={reload} />
      ))}
      {removed.length > 0 && <Removed tables={removed} onRestored={reload} />}
      {backingUp && <BackupDialog onClose={() => setBackingUp(false)} />}
    </main>
  );
}

function Removed({ tables, onRestored }: { tables: TableSummary[]; onRestored: () => void }) {
  const [problem, setProblem] = useState("");
  // The next row moves up under the finger.
  const armed = useArmed(tables.length);
  const restore = ({ id }: TableSummary) => {
    setProblem("");
    return client
      .restoreTable({ tableId: id })
      .then(onRestored, (error: Error) => setProblem(error.message));
  };
  return (
    <details class="past-removed">
      <summary>Removed games ({tables.length})</summary>
      <Problem text={problem} />
      <ul class="past-deals">
        {tables.map((table) => (
          <li key={table.id} class="past-deal paper">
            <span>
              <b>{gameName(table)}</b>
              <small>
                {table.finished ? whoWon(table, table.totals) : "Unfinished"} ·{" "}
                {when(table.played_at)}
              </small>
            </span>
            <Button armed={armed} onPress={() => restore(table)}>
              Put back
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}

const tagOf = ({ lesson, practising }: TableSummary) =>
  lesson ? "Lesson" : practising ? `Practising ${practising}` : "Practice";

function Card({ table, onRemoved }: { table: TableSummary; onRemoved: () => void }) {
  const deals = count(table.progress.length - 1, "deal");
  return (
    <article class="past-card paper" data-table={table.id}>
      <header>
        <div>
          <h2>
            {table.rules_name}{" "}
            {table.set_deal && <span class="past-tag">{dealName(table.set_deal)}</span>}{" "}
            {table.practice && <span class="past-tag">{tagOf(table)}</span>}
          </h2>
          <p>
            {table.finished ? `${whoWon(table, table.totals)}, after ${deals}` : `${deals} so far`}{" "}
            · {when(table.played_at)}
          </p>
        </div>
        <Remove table={table} onRemoved={onRemoved} />
        <Link href={`/history/${table.id}`} class="button gold">
          See the deals
        </Link>
      </header>
      {table.finished && (
        <TotalsChart names={namesOf(table)} totals={table.progress} you={table.you} />
      )}
    </article>
  );
}
