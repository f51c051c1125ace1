import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { when } from "../app/dates";
import { Link } from "../app/router";
import { listed, points } from "../app/words";
import { presentation } from "../games";
import { Remove } from "../history/Remove";
import { gameName } from "../history/words";
import type { TableSummary } from "../protocol.gen";
import { Tile } from "../tiles";

const FEW = 2;

const others = ({ names, you }: TableSummary) =>
  listed(names.filter((name, seat) => name && seat !== you));

type Props = { tables: TableSummary[]; onRemoved: (id: string) => void };

export function Unfinished({ tables, onRemoved }: Props) {
  const [all, setAll] = useState(false);
  return (
    <section class="unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">Unfinished games</h2>
      <ul>
        {(all ? tables : tables.slice(0, FEW)).map((table) => (
          <li key={table.id} data-table={table.id}>
            <Link href={`/table/${table.id}`} class="saved paper">
              <span class="emblem">
                <Tile tile={presentation(table.game).emblem} game={table.game} decorative />
              </span>
              <span class="about">
                <b>
                  {gameName(table)}
                  {table.practice && !table.practising && " (practice)"}
                </b>
                <span>
                  {table.practising || table.set_deal
                    ? table.rules_name
                    : table.deal === 0
                      ? "In the waiting room"
                      : `Deal ${table.deal}. You have ${points(table.totals[table.you] ?? 0)} points`}
                </span>
                <span class="small">
                  With {others(table) || "nobody yet"} · {when(table.played_at)}
                </span>
              </span>
              <span class="button gold">Carry on</span>
            </Link>
            <Remove table={table} onRemoved={() => onRemoved(table.id)} />
          </li>
        ))}
      </ul>
      {!all && tables.length > FEW && (
        <Button onPress={() => setAll(true)}>Show all {tables.length}</Button>
      )}
    </section>
  );
}
