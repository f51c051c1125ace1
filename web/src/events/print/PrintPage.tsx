import { useState } from "preact/hooks";
import { Button } from "../../app/Button";
import { Choice } from "../../app/Choice";
import { ON_DEVICE } from "../../app/edition";
import { usePage } from "../../app/hooks";
import { Notice } from "../../app/Notice";
import { currentFragment } from "../../app/navigation";
import { Problem } from "../../app/Problem";
import { Link, type PageProps } from "../../app/router";
import { Tick } from "../../app/Tick";
import { useAnswer } from "../../app/useAnswer";
import { client } from "../../operations.gen";
import type { ClubEventView, TableCodes } from "../../protocol.gen";
import { LocalOnly } from "../../share/LocalOnly";
import { look } from "../display/relay";
import { useWatched } from "../display/useWatched";
import { eventTitle, isOver, sessionInHand } from "../seating";
import { Results } from "./Results";
import { ByName, ByTable } from "./Seating";
import { Slips } from "./Slips";
import "./print.css";

const PAPERS = { tables: "By table", names: "By name", slips: "Score slips", results: "Results" };
type Paper = keyof typeof PAPERS;

export function PrintPage({ params }: PageProps) {
  const { event, problem } = useWatched(params.id ?? "", look);
  if (!event) return problem ? <Notice title="The event did not open">{problem}</Notice> : null;
  return <Papers event={event} problem={problem} secret={currentFragment()} />;
}

function Papers(props: { event: ClubEventView; problem: string; secret: string }) {
  const { event, problem, secret } = props;
  const [paper, setPaper] = useState<Paper>(isOver(event) ? "results" : "tables");
  // A session's id, or nothing for them all. Results begin with the whole event's.
  const [seating, setSeating] = useState(String(sessionInHand(event)?.id ?? ""));
  const [scoring, setScoring] = useState("");
  const [wanted, setWanted] = paper === "results" ? [scoring, setScoring] : [seating, setSeating];
  const session = event.sessions.find(({ id }) => String(id) === wanted);
  const sessions = session ? [session] : event.sessions;
  const [ticked, setTicked] = useState(true);
  const offersCodes = paper === "slips" && !ON_DEVICE && !!secret;
  const coded = offersCodes && ticked;
  const sizes = sessions.map(({ id, tables }) => ({ id, tables: tables.length }));
  const fetched = useAnswer(
    fetchCodes,
    coded ? { eventId: event.id, key: secret, sessions: sizes } : null,
  );
  const codes = fetched.answer;
  const unreachable = [...(codes?.values() ?? [])].some((each) => each.local_only);
  const ready = !coded || (fetched.fresh && !!codes);
  usePage(`${eventTitle(event)}: ${PAPERS[paper].toLowerCase()}`, event.game);

  return (
    <main class="handout">
      <nav class="paper" aria-label="What to print">
        <header>
          <h1>Print</h1>
          <Link href={`/events/${event.id}${secret && `/edit#${secret}`}`} class="button plain">
            Back to the event
          </Link>
        </header>
        <Choice
          legend="Seating, slips or results"
          options={Object.entries(PAPERS) as [Paper, string][]}
          value={paper}
          onPick={setPaper}
        />
        <label class="field">
          Session
          <select
            value={session ? wanted : ""}
            onChange={({ currentTarget }) => setWanted(currentTarget.value)}
          >
            {event.sessions.map(({ id, number }) => (
              <option key={id} value={id}>
                Session {number}
              </option>
            ))}
            <option value="">{paper === "results" ? "Overall" : "Every session"}</option>
          </select>
        </label>
        <Button look="gold" armed={ready} onPress={() => print()}>
          Print
        </Button>
        {offersCodes && (
          <Tick label="With each table’s code, for a phone" on={ticked} onTick={setTicked} />
        )}
        {unreachable && <LocalOnly />}
        {paper !== "results" && sessions.some(({ state }) => state === "waiting") && (
          <p class="small">
            A session that has not started is drawn again if anyone arrives or leaves. Print it
            again then.
          </p>
        )}
        <Problem text={fetched.problem} retry={fetched.retry} />
        <Problem text={problem && `This may be out of date. ${problem}`} />
      </nav>
      <div class="handout-paper">
        {paper === "tables" && <ByTable event={event} sessions={sessions} />}
        {paper === "names" && <ByName event={event} sessions={sessions} />}
        {paper === "slips" && <Slips event={event} sessions={sessions} codes={codes} />}
        {paper === "results" && <Results event={event} session={session} />}
      </div>
    </main>
  );
}

/** `tables` is how many each has, so that a session's codes are fetched again if it gains one. */
type Wanted = { eventId: string; key: string; sessions: { id: number; tables: number }[] };

async function fetchCodes({ body: { eventId, key, sessions } }: { body: Wanted }) {
  const codes = new Map<number, TableCodes>();
  for (const { id } of sessions) {
    codes.set(id, await client.makeTableCodes({ eventId, session: id, body: { key } }));
  }
  return codes;
}
