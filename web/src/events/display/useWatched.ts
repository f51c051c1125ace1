import { useEffect, useState } from "preact/hooks";
import type { ClubEventView } from "../../protocol.gen";
import type { Look } from "./relay";

const POLL_MS = 2000;

type Watched = { event: ClubEventView | null; problem: string };

/** An event, kept fresh. While it cannot be reached it stays as it was, beside the problem. */
export function useWatched(eventId: string, look: Look): Watched {
  const [watched, setWatched] = useState<Watched>({ event: null, problem: "" });
  useEffect(() => {
    let event: ClubEventView | null = null;
    let [timer, stopped] = [0, false];
    const poll = async () => {
      let problem = "";
      try {
        if (!document.hidden || !event) event = (await look(eventId, event?.stamp)) ?? event;
      } catch (error) {
        problem = (error as Error).message;
        if ((error as { status?: number }).status === 400) event = null; // It has been deleted.
      }
      if (stopped) return;
      setWatched((was) =>
        was.event === event && was.problem === problem ? was : { event, problem },
      );
      timer = window.setTimeout(poll, POLL_MS);
    };
    poll();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [eventId]);
  return watched;
}
