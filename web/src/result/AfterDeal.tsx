import { Link } from "../app/router";
import { SealVerdict } from "../fair/Fairness";
import type { TableView } from "../protocol.gen";
import "./after-deal.css";

type Props = { table: string; view: TableView; inLesson: boolean };

/** The ways to look back at a deal that has just ended. */
export function AfterDeal({ table, view, inLesson }: Props) {
  return (
    <div class="after-deal">
      <SealVerdict table={table} view={view} />
      {view.you !== null && !inLesson && (
        <>
          <Link href={`/history/${table}/${view.deal}`} class="button">
            Replay deal
          </Link>
          <Link href={`/history/${table}/${view.deal}#review`} class="button">
            Review my play
          </Link>
        </>
      )}
    </div>
  );
}
