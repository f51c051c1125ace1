import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pageNote } from "../app/navigation";
import { type Filter, NO_FILTER } from "../hands";

export const PARTS = { hands: "Hands", play: "How to play", readings: "Our readings" };
export type Part = keyof typeof PARTS;

type Place = { part: Part; typed: string; filter: Filter };
type Bookmark = Place & { top: number };

// Safari refuses a page that rewrites its history much more often than this.
const PAUSE_MS = 400;

let lastMarked: Bookmark | undefined;
let resumed: Bookmark | undefined;

/** For a link that leads back to the book: it will open where it was left. */
export function resumeReading() {
  resumed = lastMarked;
}

function bookmarked() {
  const found = pageNote.read<Bookmark>("rulebook") ?? resumed;
  resumed = undefined;
  return found;
}

/**
 * Where the reader is in the book. If `kept`, Back and a reload return there.
 * `pages` is for the element that scrolls, and `mark` is to be called before leaving by a link.
 */
export function usePlace(start: Part, book: object | undefined, kept: boolean) {
  const [bookmark] = useState(() => (kept ? bookmarked() : undefined));
  const [place, setPlace] = useState<Place>(
    bookmark ?? { part: start, typed: "", filter: NO_FILTER },
  );
  const pages = useRef<HTMLElement>(null);
  const returnTo = useRef(bookmark?.top ?? 0);
  const mark = () => {
    if (!kept || !book) return;
    lastMarked = { ...place, top: pages.current?.scrollTop ?? 0 };
    pageNote.write("rulebook", lastMarked);
  };
  useLayoutEffect(() => {
    const element = pages.current;
    if (!element || !book) return;
    element.scrollTo(0, returnTo.current);
    returnTo.current = 0;
    let timer = setTimeout(mark, PAUSE_MS);
    const markSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(mark, PAUSE_MS);
    };
    element.addEventListener("scroll", markSoon);
    return () => {
      clearTimeout(timer);
      element.removeEventListener("scroll", markSoon);
    };
  }, [place, book]);
  const move = (change: Partial<Place>) => setPlace((before) => ({ ...before, ...change }));
  return { ...place, move, pages, mark };
}
