import { points } from "../../app/words";
import type { ClubEventView, SessionView } from "../../protocol.gen";
import { isOver, placeWord } from "../seating";
import { Heading } from "./Heading";

const MOST_COLUMNS = 10; // Past that, each session's results are printed by themselves.

/** One session's results, or else the whole event's. */
export function Results({ event, session }: { event: ClubEventView; session?: SessionView }) {
  const placed = (session ?? event).standings.filter(({ place }) => place !== null);
  const scored = [...event.sessions.keys()].filter((at) => event.sessions[at]?.standings.length);
  const columns = session || scored.length < 2 || scored.length > MOST_COLUMNS ? [] : scored;
  const done = session ? session.state === "finished" : isOver(event);
  const what = session ? `Session ${session.number}: results` : done ? "Final results" : "Results";
  const notes = [
    !placed.length && "There are no scores yet.",
    columns.length > 0 && "The numbered columns are the sessions.",
    placed.some(({ provisional }) => provisional) && "* Has a table still out.",
  ];
  return (
    <section class="handout-part">
      <Heading
        event={event}
        what={done ? what : `${what} so far`}
        note={notes.filter(Boolean).join(" ")}
      />
      <table class="handout-results" style={{ fontSize: columns.length > 6 ? "8.5pt" : "11pt" }}>
        <thead>
          <tr>
            <th>Place</th>
            <th>Name</th>
            {columns.map((at) => (
              <th key={at}>{at + 1}</th>
            ))}
            <th>Total</th>
          </tr>
        </thead>
        <tbody>
          {placed.map((placing) => (
            <tr key={placing.player}>
              <td>{placeWord(placing)}</td>
              <th scope="row">
                {placing.name}
                {placing.provisional && " *"}
              </th>
              {columns.map((at) => {
                const score = placing.by_session[at];
                return <td key={at}>{score == null ? "·" : points(score)}</td>;
              })}
              <td>
                <b>{points(placing.total)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="handout-rules">
        {event.standings_rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </section>
  );
}
