import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Link } from "../app/router";
import { listed, points } from "../app/words";
import type { TableSummary } from "../protocol.gen";
import { Tile } from "../tiles";

const FEW = 2;

const when = (time: string) =>
  new Date(time).toLocaleString("en-AU", { dateStyle: "medium", timeStyle: "short" });

const others = ({ names, you }: TableSummary) =>
  listed(names.filter((name, seat) => name && seat !== you));

export function Unfinished({ tables }: { tables: TableSummary[] }) {
  const [all, setAll] = useState(false);
  return (
    <section class="unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">Unfinished games</h2>
      <ul>
        {(all ? tables : tables.slice(0, FEW)).map((table) => (
          <li key={table.id} data-table={table.id}>
            <Link href={`/table/${table.id}`} class="saved paper">
              <span class="emblem">
                <Tile
                  tile={table.game === "monster" ? "vampire" : "Rd"}
                  game={table.game}
                  decorative
                />
              </span>
              <span class="about">
                <b>
                  {table.rules_name}
                  {table.practice && " (practice)"}
                </b>
                <span>
                  {table.deal === 0
                    ? "In the waiting room"
                    : `Deal ${table.deal}. You have ${points(table.totals[table.you] ?? 0)} points`}
                </span>
                <span class="small">
                  With {others(table) || "nobody yet"} · {when(table.played_at)}
                </span>
              </span>
              <span class="button gold">Carry on</span>
            </Link>
          </li>
        ))}
      </ul>
      {!all && tables.length > FEW && (
        <Button onPress={() => setAll(true)}>Show all {tables.length}</Button>
      )}
    </section>
  );
}
