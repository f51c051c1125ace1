import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { recall, remember } from "../app/storage";
import type { Update } from "../protocol.gen";
import "./goulash-card.css";

const SEEN = "goulash-explained";

export type GoulashHelp = ReturnType<typeof useGoulashHelp>;

/** Opens by itself at this device's first Goulash outside a lesson, and after that when asked. */
export function useGoulashHelp({ view, lesson }: Update) {
  const [seen, setSeen] = useState(() => recall(SEEN) === true);
  const [askedIn, setAskedIn] = useState<number | null>(null);
  const available = view.about_goulash.length > 0 && !lesson;
  const asked = askedIn === view.deal;
  const open = available && (asked || !seen);
  const close = () => {
    if (!open) return;
    remember(SEEN, true);
    setSeen(true);
    setAskedIn(null);
  };
  return { available, open, asked, close, ask: () => setAskedIn(view.deal) };
}

/** Not a dialog: the rack and the calls stay in use beneath it, so nobody is kept waiting. */
export function GoulashCard({ said, help }: { said: string[]; help: GoulashHelp }) {
  const button = useRef<HTMLButtonElement>(null);
  const [spoken, setSpoken] = useState("");
  useLayoutEffect(() => {
    if (help.asked) button.current?.focus({ preventScroll: true });
  }, [help.asked]);
  // A screen reader tells of a change to a live region, but not of what it began with.
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(said.join(" ")), 100);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class="goulash-card paper" aria-label="About the Goulash">
      <h2>This deal is a Goulash</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keys must reach it */}
      <div tabIndex={0}>
        {said.map((text) => (
          <p key={text}>{text}</p>
        ))}
        <p class="small">You can read this again from the Menu.</p>
      </div>
      <Button look="gold" buttonRef={button} onPress={help.close}>
        Got it
      </Button>
      <span class="spoken" role="status">
        {spoken}
      </span>
    </section>
  );
}
