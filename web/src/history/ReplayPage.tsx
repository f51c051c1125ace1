import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Link, Notice, type PageProps } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import { netWords, WINDS, winWords } from "../app/words";
import type { Replay } from "../protocol.gen";
import { DealResult } from "../result/DealResult";
import { tileName } from "../tiles";
import { OpenHands } from "./OpenHands";
import { ReviewList, useReview, Verdict } from "./Review";
import { FILE, fetchDeals } from "./source";
import "./history.css";
import "./replay.css";

const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** A finished deal, step by step with all hands open, and then its result. */
export function ReplayPage({ params }: PageProps) {
  const id = params.id ?? "";
  const [replay, problem] = useLoaded(() => fetchDeals<Replay>(id, params.deal));
  if (problem) return <Notice title="This deal cannot be replayed">{problem}</Notice>;
  return replay ? <Stepper id={id} replay={replay} /> : <Notice title="Laying out the tiles…" />;
}

function Stepper({ id, replay }: { id: string; replay: Replay }) {
  const { steps, end } = replay;
  const { result } = end;
  usePage(`Replay of deal ${end.deal}`, end.game);
  const [at, setStep] = useState(0);
  const [listing, setListing] = useState(location.hash === "#review");
  const review = useReview(id, replay);
  const setAt: typeof setStep = (to) => {
    setListing(false);
    setStep(to);
  };
  const mark = listing ? undefined : review.marks?.find(({ step }) => step === at);
  const sheet = useRef<HTMLElement>(null);
  const move = (by: number) => setAt((now) => Math.max(0, Math.min(steps.length, now + by)));
  const step = steps[at];

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const by = KEYS[event.key];
      if (event.target instanceof HTMLSelectElement) return;
      if (!by || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      move(by);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  useLayoutEffect(() => {
    const current = sheet.current?.querySelector("[aria-current]");
    if (current) current.scrollIntoView({ block: "nearest" });
    else sheet.current?.scrollTo(0, 0);
  }, [at, listing, mark]);

  const outcome = result?.ending === "win" ? winWords(end, result) : "Nobody wins.";
  const facts = [
    end.practice && "Practice",
    end.goulash && "Goulash",
    end.round_wind && `${WINDS[end.round_wind]} round`,
    end.dora && `Dora: ${tileName(end.dora)}`,
    `${step?.wall ?? end.wall} in wall`,
  ];
  const place = step ? `Step ${at + 1} of ${steps.length}` : "The result";
  const stepper = (label: string, by: number, look: "plain" | "gold" = "plain") => (
    <Button look={look} armed={by < 0 ? at > 0 : !!step} onPress={() => move(by)}>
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
          <h1>Deal {end.deal}</h1>
          <p>{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <Button look={listing ? "plain" : "gold"} onPress={() => setListing(!listing)}>
          {listing ? "Replay" : "Review"}
        </Button>
        {!step && end.deal < replay.deals && (
          <Link href={`/history/${id}/${end.deal + 1}`} class="button">
            Deal {end.deal + 1}
          </Link>
        )}
        <Link href={`/history/${id}`} class="button">
          All deals
        </Link>
        {id !== FILE && end.deal === replay.deals && (
          <Link href={`/table/${id}`} class="button">
            Back to table
          </Link>
        )}
      </header>
      <section
        class="replay-sheet"
        ref={sheet}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keys must reach it
        tabIndex={0}
        aria-label={listing ? "Review" : "All four hands"}
      >
        {listing ? (
          <ReviewList id={id} replay={replay} review={review} onShow={setAt} />
        ) : step ? (
          <OpenHands view={end} step={mark ? { ...step, seat: review.seat } : step} />
        ) : (
          result && <DealResult view={end} result={result} />
        )}
      </section>
      <footer>
        <div class="review-place" aria-live="polite">
          {mark && (
            <div class="review-note paper">
              <b class="rank">{mark.rank}</b>
              <Verdict mark={mark} />
            </div>
          )}
        </div>
        <p role="status">{!listing && (step?.text ?? `${outcome} ${netWords(end)}`)}</p>
        <div class="slider">
          <span class="slider-marks" aria-hidden="true">
            {review.marks?.map(({ rank, step }) => (
              <b
                key={rank}
                class="rank"
                style={{ left: `${(100 * step) / steps.length}%`, zIndex: 9 - rank }}
              >
                {rank}
              </b>
            ))}
          </span>
          <input
            type="range"
            aria-label="Step"
            aria-valuetext={place}
            max={steps.length}
            value={at}
            onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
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
