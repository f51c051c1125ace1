import { points } from "../../app/words";
import type { ClubEventView, SessionTable, SessionView, TableCodes } from "../../protocol.gen";
import { eventTitle, seatKey, seatWord, sessionLength } from "../seating";

/** `codes` are by the session's id. */
type Props = {
  event: ClubEventView;
  sessions: SessionView[];
  codes: Map<number, TableCodes> | null;
};

// Up to twelve rows leave room for two slips on a page of A4. More take a page each.
const [HALF_PAGE_ROWS, HALF_PAGE_MM, WHOLE_PAGE_MM] = [12, 67, 185];

export const Slips = ({ event, sessions, codes }: Props) => (
  <>
    {sessions.map((session) => (
      <section key={session.id} class="handout-part">
        {session.tables.map((table) => {
          const code = codes?.get(session.id)?.codes.find((each) => each.table === table.number);
          return <Slip key={table.number} {...{ event, session, table }} qr={code?.qr} />;
        })}
      </section>
    ))}
  </>
);

type SlipProps = { event: ClubEventView; session: SessionView; table: SessionTable; qr?: string };

function Slip({ event, session, table, qr }: SlipProps) {
  const rows = session.deals ?? HALF_PAGE_ROWS;
  const height = `${Math.min(16, (rows > HALF_PAGE_ROWS ? WHOLE_PAGE_MM : HALF_PAGE_MM) / rows)}mm`;
  const blanks = table.players.map((player) => <td key={player} />);
  const how = event.added_points
    ? "Write the points that each player adds."
    : `Write gains (+) and losses (−), which add up to 0. Or total the counters held, from ${points(event.starting_points)} each.`;
  return (
    <article class="handout-slip" data-slip={table.number}>
      <header>
        <div>
          <h2>
            Table {table.number} · Session {session.number}, {sessionLength(session.deals)}
          </h2>
          <p>
            {eventTitle(event)} · {event.rules_name}
          </p>
          <p>
            {how} {seatKey(event, [{ ...session, tables: [table] }])}
          </p>
          {qr && <p>To keep the score on a phone instead, scan this table’s code.</p>}
        </div>
        {qr && <img src={qr} alt={`Table ${table.number}’s code`} />}
      </header>
      <table>
        <thead>
          <tr>
            <th>Deal</th>
            {table.names.map((name, seat) => (
              <th key={seat}>
                <small>{seatWord(event, seat)}</small> {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...Array(rows).keys()].map((deal) => (
            <tr key={deal} style={{ height }}>
              <th>{deal + 1}</th>
              {blanks}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th>Total</th>
            {blanks}
          </tr>
        </tfoot>
      </table>
    </article>
  );
}
