import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { usePage } from "../app/hooks";
import { Notice } from "../app/Notice";
import { currentFragment } from "../app/navigation";
import { Link, type PageProps } from "../app/router";
import { useLoaded } from "../app/useLoaded";
import type { Replay } from "../protocol.gen";
import { ReviewList, useReview, Verdict } from "./Review";
import { Stepper } from "./Stepper";
import { FILE, fetchReplay } from "./source";

/** A finished deal, step by step with all hands open, and then its result. */
export function ReplayPage({ params }: PageProps) {
  const id = params.id ?? "";
  const [replay, problem] = useLoaded(() => fetchReplay(id, Number(params.deal)));
  if (problem) return <Notice title="This deal cannot be replayed">{problem}</Notice>;
  return replay ? <Reviewed id={id} replay={replay} /> : <Notice title="Laying out the tiles…" />;
}

function Reviewed({ id, replay }: { id: string; replay: Replay }) {
  const { steps, end } = replay;
  usePage(`Replay of deal ${end.deal}`, end.game);
  const [at, setStep] = useState(0);
  const [listing, setListing] = useState(currentFragment() === "review");
  const review = useReview(id, replay);
  const setAt: typeof setStep = (to) => {
    setListing(false);
    setStep(to);
  };
  const mark = listing ? undefined : review.marks?.find(({ step }) => step === at);
  const note = mark && (
    <div class="review-note paper">
      <b class="rank">{mark.rank}</b>
      <Verdict mark={mark} />
    </div>
  );
  return (
    <Stepper
      title={`Deal ${end.deal}`}
      replay={replay}
      at={at}
      onStep={setAt}
      marks={review.marks}
      note={note}
      about={mark ? review.seat : null}
      instead={listing && <ReviewList id={id} replay={replay} review={review} onShow={setAt} />}
    >
      <Button look={listing ? "plain" : "gold"} onPress={() => setListing(!listing)}>
        {listing ? "Replay" : "Review"}
      </Button>
      {!steps[at] && end.deal < replay.deals && (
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
    </Stepper>
  );
}
