import type { ClubEventView, SessionView } from "../../protocol.gen";
import { byName, inGroups, seatedIn, seatKey, seatWord, sessionLength } from "../seating";
import { Heading } from "./Heading";

type Props = { event: ClubEventView; sessions: SessionView[] };

const TABLES_ACROSS = 3;
const SESSIONS_ACROSS = 6;
const NAMES_DOWN = 32; // They fit A4 or Letter, even with a few that take two lines.

/** The heading is a table's, so that every page repeats it. */
export const ByTable = ({ event, sessions }: Props) => (
  <>
    {sessions.map((session) => (
      <table key={session.id} class="handout-part handout-tables">
        <thead>
          <tr>
            <td>
              <Heading
                event={event}
                what={`Session ${session.number}, ${sessionLength(session.deals)}: seating by table`}
                note={seatKey(event, [session])}
              />
            </td>
          </tr>
        </thead>
        <tbody>
          {inGroups(session.tables, TABLES_ACROSS).map((across) => (
            <tr key={across[0]?.number}>
              <td>
                {across.map(({ number, names }) => (
                  <article key={number} data-printed-table={number}>
                    <h3>Table {number}</h3>
                    {names.map((name, seat) => (
                      <p key={seat}>
                        <small>{seatWord(event, seat)}</small> <span>{name}</span>
                      </p>
                    ))}
                  </article>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    ))}
  </>
);

export const ByName = ({ event, sessions }: Props) => (
  <>
    {inGroups(sessions, SESSIONS_ACROSS).map((some) => (
      <NameLists key={some[0]?.id} event={event} sessions={some} />
    ))}
  </>
);

/** A row for each person. One session's rows are short, so a page takes two lists of them. */
function NameLists({ event, sessions }: Props) {
  const seats = sessions.map((each) => new Map(seatedIn(each).map((one) => [one.player, one])));
  const people = event.players.filter(({ id }) => seats.some((each) => each.has(id))).sort(byName);
  const [only] = sessions.length === 1 ? sessions : [];
  const pages = inGroups(inGroups(people, NAMES_DOWN), only ? 2 : 1);
  return (
    <>
      {pages.map((lists, page) => (
        <section key={page} class="handout-part">
          <Heading
            event={event}
            what={only ? `Session ${only.number}: seating by name` : "Seating by name"}
            note={`${only ? "" : "Your table and seat in each session. "}${seatKey(event, sessions)}`}
          />
          <div class="handout-lists">
            {lists.map((list, at) => (
              <table key={at} class="handout-list">
                <thead>
                  <tr>
                    <th>Name</th>
                    {sessions.map(({ id, number }) => (
                      <th key={id}>{only ? "Table" : `Session ${number}`}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {list.map(({ id, name }) => (
                    <tr key={id}>
                      <th scope="row">{name}</th>
                      {seats.map((each, column) => {
                        const seated = each.get(id);
                        return (
                          <td key={column}>
                            <b>{seated?.table}</b>{" "}
                            <small>{seated ? seatWord(event, seated.seat) : "away"}</small>
                          </td>
                        );
                      })}
                    </tr>
                  ))}
                </tbody>
              </table>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
