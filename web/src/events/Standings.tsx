import { useState } from "preact/hooks";
import { Choice } from "../app/Choice";
import { isoDay } from "../app/dates";
import { Download } from "../devices/Download";
import { files } from "../operations.gen";
import type { ClubEventView } from "../protocol.gen";
import { placeWord } from "./seating";
import { scoreWords } from "./Tables";

export function Standings({ event }: { event: ClubEventView }) {
  const [wanted, setWanted] = useState(-1);
  const started = event.sessions.filter(({ state }) => state !== "waiting");
  const session = started.find(({ id }) => id === wanted);
  const placings = session?.standings ?? event.standings;
  const columns = session || started.length < 2 ? [] : started;
  const figure = (score: number | null = null) => (score === null ? "–" : scoreWords(event, score));
  return (
    <>
      <section class="tally-card paper">
        {started.length > 1 && (
          <Choice
            legend="Overall, or one session"
            options={[
              [-1, "Overall"],
              ...started.map((s): [number, string] => [s.id, `${s.number}`]),
            ]}
            value={session?.id ?? -1}
            onPick={setWanted}
          />
        )}
        {placings.some(({ provisional }) => provisional) && <p>* Has a table still out.</p>}
        {placings.some(({ place }) => place) ? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
          <section class="event-wide" tabIndex={0} aria-label="Standings">
            <table class="event-standings">
              <thead>
                <tr>
                  <th scope="col">Place</th>
                  <th scope="col">Name</th>
                  <th scope="col">Total</th>
                  {columns.map(({ id, number }) => (
                    <th key={id} scope="col">
                      Session {number}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {placings.map((each) => (
                  <tr key={each.player}>
                    <td>{placeWord(each)}</td>
                    <th scope="row">
                      {each.name}
                      {each.provisional && " *"}
                    </th>
                    <td>{figure(each.place && each.total)}</td>
                    {columns.map(({ id, number }) => (
                      <td key={id}>{figure(each.by_session[number - 1])}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        ) : (
          <p>There are no scores yet.</p>
        )}
      </section>
      <section class="tally-card paper">
        <h2>How places are decided</h2>
        {event.standings_rules.map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
        <div class="tally-tools">
          <Download file={files.exportEvent({ eventId: event.id, day: isoDay(event.started_at) })}>
            Export CSV
          </Download>
        </div>
      </section>
    </>
  );
}
