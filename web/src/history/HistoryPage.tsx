import { useRef, useState } from "preact/hooks";
import { api } from "../app/api";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Problem } from "../app/Problem";
import { Link, navigate } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { count } from "../app/words";
import { TotalsChart } from "../chart/TotalsChart";
import type { TableSummary } from "../protocol.gen";
import { FILE, openRecord } from "./source";
import { namesOf, whoWon } from "./words";
import "./history.css";

const PAGE = 10;

const when = (time: string) =>
  new Date(time).toLocaleString("en-AU", { dateStyle: "medium", timeStyle: "short" });

/** This device's games, and the way in for a record. */
export function HistoryPage() {
  usePage("History");
  const [tables, problem] = useLoaded(() => api<TableSummary[]>("/tables"));
  const [shown, setShown] = useState(PAGE);
  const [refusal, setRefusal] = useState("");
  const [opening, setOpening] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const finished = tables?.filter((table) => table.finished) ?? [];
  const begun = tables?.filter((table) => !table.finished && table.progress.length > 1) ?? [];

  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setRefusal("");
    setOpening(true);
    await openRecord(file).then(
      () => navigate(`/history/${FILE}`),
      (error: Error) => setRefusal(`“${file.name}” cannot be opened. ${error.message}`),
    );
    setOpening(false);
    input.value = "";
  };

  return (
    <main class="past">
      <header>
        <h1>History</h1>
        <Button armed={!opening} onPress={() => picker.current?.click()}>
          {opening ? "Opening…" : "Open a record"}
        </Button>
        <input type="file" hidden ref={picker} onChange={(event) => open(event.currentTarget)} />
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
        <Card key={table.id} table={table} />
      ))}
      {finished.length > shown && (
        <Button onPress={() => setShown(shown + PAGE)}>Show earlier games</Button>
      )}
      {begun.length > 0 && <h2>Unfinished games</h2>}
      {begun.map((table) => (
        <Card key={table.id} table={table} />
      ))}
    </main>
  );
}

const tagOf = ({ lesson, practising }: TableSummary) =>
  lesson ? "Lesson" : practising ? `Practising ${practising}` : "Practice";

function Card({ table }: { table: TableSummary }) {
  const deals = count(table.progress.length - 1, "deal");
  return (
    <article class="past-card paper" data-table={table.id}>
      <header>
        <div>
          <h2>
            {table.rules_name} {table.practice && <span class="past-tag">{tagOf(table)}</span>}
          </h2>
          <p>
            {table.finished ? `${whoWon(table, table.totals)}, after ${deals}` : `${deals} so far`}{" "}
            · {when(table.played_at)}
          </p>
        </div>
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
