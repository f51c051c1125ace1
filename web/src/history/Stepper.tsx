import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../app/Button";
import { netWords, WINDS, winWords } from "../app/words";
import type { Replay } from "../protocol.gen";
import { DealResult } from "../result/DealResult";
import { tileName } from "../tiles";
import { OpenHands } from "./OpenHands";
import "./history.css";
import "./replay.css";
import "./review.css";

const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

type Props = {
  title: string;
  replay: Replay;
  /** The step on show. One past the last is the result. */
  at: number;
  onStep: (move: (now: number) => number) => void;
  /** Steps to flag on the slider. */
  marks?: { rank: number; step: number; sign?: string }[] | null;
  /** A remark on this step, and the seat that it is about. */
  note?: ComponentChildren;
  about?: number | null;
  /** The review, while it takes the place of the hands. */
  instead?: ComponentChildren;
  /** The header's buttons. */
  children: ComponentChildren;
};

/** A deal's steps with all hands open, and the controls that move through them. */
export function Stepper(props: Props) {
  const { title, replay, at, onStep, marks, note, about, instead, children } = props;
  const { steps, end } = replay;
  const { result } = end;
  const sheet = useRef<HTMLElement>(null);
  const move = (by: number) => onStep((now) => Math.max(0, Math.min(steps.length, now + by)));
  const step = steps[at];

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const by = KEYS[event.key];
      if (event.target instanceof HTMLSelectElement) return;
      if (!by || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      move(by);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [replay]);

  useLayoutEffect(() => {
    const current = sheet.current?.querySelector("[aria-current]");
    if (current) current.scrollIntoView({ block: "nearest" });
    else sheet.current?.scrollTo(0, 0);
  }, [at, !instead, !note, replay]);

  const outcome = result?.ending === "win" ? winWords(end, result) : "Nobody wins.";
  const facts = [
    end.set_deal && "Set deal",
    end.practice && "Practice",
    end.goulash && "Goulash",
    end.round_wind && `${WINDS[end.round_wind]} round`,
    end.dora && `Dora: ${tileName(end.dora)}`,
    `${step?.wall ?? end.wall} in wall`,
  ];
  const place = step ? `Step ${at + 1} of ${steps.length}` : "The result";
  const stepper = (label: string, by: number, look: "plain" | "gold" = "plain") => (
    <Button quick look={look} armed={by < 0 ? at > 0 : !!step} onPress={() => move(by)}>
      {label}
    </Button>
  );
  return (
    <main
      class="replay"
      data-wild={end.wild_tile ?? undefined}
      data-step={at}
      data-action={step?.action ?? undefined}
    >
      <header>
        <div>
          <h1>{title}</h1>
          <p>{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {children}
      </header>
      <section
        class="replay-sheet"
        ref={sheet}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keys must reach it
        tabIndex={0}
        aria-label={instead ? "Review" : "All four hands"}
      >
        {instead ? (
          instead
        ) : step ? (
          <OpenHands view={end} step={{ ...step, seat: about ?? step.seat }} />
        ) : (
          result && <DealResult view={end} result={result} />
        )}
      </section>
      <footer>
        <div class="review-place" aria-live="polite">
          {note}
        </div>
        <p role="status">{!instead && (step?.text ?? `${outcome} ${netWords(end)}`)}</p>
        <div class="slider">
          <span class="slider-marks" aria-hidden="true">
            {marks?.map(({ rank, step, sign }) => (
              <b
                key={rank}
                class="rank"
                style={{ left: `${(100 * step) / steps.length}%`, zIndex: 9 - rank }}
              >
                {sign ?? rank}
              </b>
            ))}
          </span>
          <input
            type="range"
            aria-label="Step"
            aria-valuetext={place}
            max={steps.length}
            value={at}
            onInput={(event) => {
              const to = event.currentTarget.valueAsNumber;
              onStep(() => to);
            }}
          />
        </div>
        <div class="steppers">
          {stepper("Start", -Infinity)}
          {stepper("Back", -1)}
          {stepper("Next", 1, "gold")}
          {stepper("Result", Infinity)}
        </div>
      </footer>
    </main>
  );
}
