import { day } from "../app/dates";
import { usePage } from "../app/hooks";
import { Problem } from "../app/Problem";
import { Link } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { client } from "../operations.gen";
import { sizeWords } from "./parts";
import { eventTitle } from "./seating";
import { editPath, keptEvents } from "./source";

/** Those that this device started or was given the organiser's link to, newest first. */
export async function myEvents() {
  const own = await client.listEvents();
  const shared = keptEvents().filter(({ id }) => !own.some((event) => event.id === id));
  return [...own, ...shared].sort((a, b) => b.started_at.localeCompare(a.started_at));
}

export function EventsPage() {
  usePage("Club days");
  const [events, problem, retry] = useLoaded(myEvents);
  return (
    <main class="tally narrow event">
      <header>
        <h1>Club days</h1>
        <Link href="/" class="button">
          Home
        </Link>
      </header>
      <section class="tally-card paper">
        <p>
          For a club day or a tournament, give Sparrow the names. It draws the tables for each
          session, checks the scores as they come in, and keeps the standings.
        </p>
        <Link href="/events/new" class="button gold">
          New event
        </Link>
      </section>
      <Problem text={problem} retry={retry} />
      {!!events?.length && <h2>Your events</h2>}
      {events?.map((event) => (
        <Link key={event.id} href={editPath(event)} class="tally-card tally-listed paper">
          <b>
            {eventTitle(event)}, {day(event.started_at)}
          </b>
          <small>
            {event.rules_name} · {sizeWords(event.players.length, event.sessions)}
          </small>
        </Link>
      ))}
    </main>
  );
}
