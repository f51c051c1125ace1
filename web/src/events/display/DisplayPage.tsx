import { useEffect, useState } from "preact/hooks";
import { Button } from "../../app/Button";
import { usePage, useSize } from "../../app/hooks";
import { Notice } from "../../app/Notice";
import { currentQuery, pageStep } from "../../app/navigation";
import type { PageProps } from "../../app/router";
import type { ClubEventView } from "../../protocol.gen";
import { eventTitle, isOver, ranges, sessionInHand, sessionLength, tablesOut } from "../seating";
import { look, lookThroughTab } from "./relay";
import { leaderSlides, outSlides, seatSlides } from "./slides";
import { useWatched } from "./useWatched";
import "./display.css";

const TURN_MS = 10_000;
const SHOWS = { all: "Everything", seats: "Seats", leaders: "Leaders" };
type Show = keyof typeof SHOWS;

/** The event for the whole hall to read. It holds no key, so it can change nothing. */
export function DisplayPage({ params }: PageProps) {
  const { event, problem } = useWatched(params.id ?? "", look);
  if (!event) return problem ? <Notice title="The event did not open">{problem}</Notice> : null;
  return <Display event={event} problem={problem} />;
}

/** The same in a second window of the browser edition. It has no engine, so it leads nowhere. */
export function SecondWindowPage({ params }: PageProps) {
  const { event, problem } = useWatched(params.id ?? "", lookThroughTab);
  if (event) return <Display event={event} problem={problem} />;
  return (
    <main class="notice">
      <h1>Waiting for the event</h1>
      <p role="status">{problem}</p>
    </main>
  );
}

/** A link from another page adds `?back`, since a home screen app has no Back of its own. */
function Display({ event, problem }: { event: ClubEventView; problem: string }) {
  const [screen, whole] = useSize<HTMLElement>();
  const [stage, size] = useSize();
  const [show, setShow] = useState<Show>("all");
  const [paused, setPaused] = useState(false);
  const [wanted, setWanted] = useState(0);
  usePage(eventTitle(event), event.game);
  useAwake();

  const session = isOver(event) ? undefined : sessionInHand(event);
  const room = { ...size, font: Math.max(18, Math.min(whole.height / 28, whole.width / 36)) };
  const slides = [
    ...(session && show !== "leaders" ? seatSlides(event, session, room) : []),
    ...(show === "all" ? outSlides(event, room) : []),
    ...(show !== "seats" ? leaderSlides(event, room) : []),
  ];
  const pages = Math.max(1, slides.length);
  const at = wanted < pages ? wanted : 0;
  const slide = slides[at];
  const turn = (by: number) => setWanted((at + by + pages) % pages);

  useEffect(() => setWanted(0), [session?.id, show]);
  useEffect(() => {
    const timer = paused ? 0 : setTimeout(() => turn(1), TURN_MS);
    return () => clearTimeout(timer);
  }, [paused, at, pages]);
  useEffect(() => {
    // A presenter's clicker sends Page Up and Page Down.
    const onKey = (press: KeyboardEvent) => {
      const on = (press.target as Element).tagName;
      const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[press.key];
      if (on === "SELECT" || press.altKey || press.metaKey) return;
      if (by) turn(by);
      else if (press.key === " " && on !== "BUTTON") setPaused(!paused);
      else return;
      press.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <main ref={screen} class="projector" style={{ fontSize: `${room.font}px` }}>
      <header>
        <h1>{eventTitle(event)}</h1>
        {session && (
          <p>
            {session.state === "waiting" ? "Next: session" : "Session"} {session.number} of{" "}
            {event.sessions.length}, {sessionLength(session.deals)}
          </p>
        )}
      </header>
      <section class="paper">
        <header>
          <h2>{slide?.heading ?? (show === "leaders" ? "No scores yet" : "No tables to show")}</h2>
          <p>{slide?.note}</p>
        </header>
        <div ref={stage} class="projector-stage">
          {size.height > 0 && slide?.body}
        </div>
      </section>
      <footer>
        {problem ? (
          <p class="caution" role="alert">
            This may be out of date. {problem}
          </p>
        ) : (
          <p data-still-out>{stillOut(event)}</p>
        )}
        <nav aria-label="Pages">
          <Button quick label="Previous page" onPress={() => turn(-1)}>
            ‹
          </Button>
          <span data-page>
            {at + 1} of {pages}
          </span>
          <Button quick label="Next page" onPress={() => turn(1)}>
            ›
          </Button>
          <Button look={paused ? "gold" : "plain"} onPress={() => setPaused(!paused)}>
            {paused ? "Go on" : "Pause"}
          </Button>
          <label class="field">
            <span class="spoken">Show</span>
            <select
              value={show}
              onChange={({ currentTarget }) => setShow(currentTarget.value as Show)}
            >
              {Object.entries(SHOWS).map(([each, words]) => (
                <option key={each} value={each}>
                  {words}
                </option>
              ))}
            </select>
          </label>
          {currentQuery().has("back") && <Button onPress={pageStep.leave}>Back</Button>}
        </nav>
      </footer>
    </main>
  );
}

/** The tables by number while those are few enough to read at a glance. */
function stillOut({ sessions }: ClubEventView): string {
  const playing = sessions.filter((session) => tablesOut(session).length > 0);
  const parts = playing.map((session) => {
    const out = tablesOut(session);
    const listed = ranges(out);
    const which =
      listed.length > 30
        ? `${out.length} tables`
        : `${out.length > 1 ? "tables" : "table"} ${listed}`;
    return playing.length > 1 ? `session ${session.number}, ${which}` : which;
  });
  return parts.length ? `Still out: ${parts.join("; ")}` : "";
}

/** Keeps the screen from sleeping, where the browser allows that. */
function useAwake() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
