import { useEffect, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { points, seatName } from "../app/words";
import { Reasons } from "../coach/Reasons";
import type { Mistake, Replay, Step } from "../protocol.gen";
import { FILE, fetchReview } from "./source";
import "./review.css";

/** A costly decision, its rank, and the step at which it had yet to be made. */
type Marked = Mistake & { rank: number; step: number };
type Found = { marks: Marked[] | null; problem: string };

const stepBefore = (steps: Step[], action: number) =>
  Math.max(0, steps.filter((step) => (step.action ?? -1) < action).length - 1);

/** The coach's review of one seat: the player's own or, in a record, the one chosen. */
export function useReview(id: string, { steps, end }: Replay) {
  const [seat, setSeat] = useState(end.you);
  const [found, setFound] = useState<Found>({ marks: null, problem: "" });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    setFound({ marks: null, problem: "" });
    if (seat === null) return;
    let wanted = true;
    const mark = (mistake: Mistake, i: number) => ({
      ...mistake,
      rank: i + 1,
      step: stepBefore(steps, mistake.action),
    });
    fetchReview(id, end.deal, seat).then(
      ({ mistakes }) => wanted && setFound({ marks: mistakes.map(mark), problem: "" }),
      (error: Error) => wanted && setFound({ marks: null, problem: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [seat, tries]);
  return { ...found, seat, setSeat, retry: () => setTries(tries + 1) };
}

export function Verdict({ mark }: { mark: Marked }) {
  return (
    <span class="review-words">
      <span>
        Choosing to <b>{mark.played.text}</b>{" "}
        {mark.cost > 0 ? (
          <>
            cost about <b>{points(mark.cost)} points</b>.
          </>
        ) : (
          "set the hand back."
        )}
      </span>
      <span>
        The coach would have said: “<Reasons move={mark.better} reasons={mark.reasons} />”
      </span>
    </span>
  );
}

type ListProps = {
  id: string;
  replay: Replay;
  review: ReturnType<typeof useReview>;
  onShow: (step: number) => void;
};

export function ReviewList({ id, replay: { end }, review, onShow }: ListProps) {
  const { seat, marks, problem } = review;
  const costed = !marks?.length || marks.some(({ cost }) => cost > 0);
  const whose = seat === end.you ? "Your" : `${seatName(end, seat ?? 0)}’s`;
  return (
    <div class="review paper">
      <h2>
        {seat === null
          ? "The coach’s review"
          : `${whose} ${costed ? "costliest decisions" : "setbacks"}`}
      </h2>
      {id === FILE && (
        <label class="field">
          Whose play to review
          <select
            value={seat ?? ""}
            onChange={(event) => review.setSeat(Number(event.currentTarget.value))}
          >
            {seat === null && <option value="">Choose a player</option>}
            {end.seats.map(({ name }, each) => (
              <option key={each} value={each}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <div aria-live="polite">
        {problem || (seat !== null && !marks && "The coach is going through the deal…")}
        {marks?.length === 0 && "Well played! The coach found nothing costly in this deal."}
      </div>
      {problem && <Button onPress={review.retry}>Try again</Button>}
      <ol>
        {marks?.map((mark) => (
          <li key={mark.action} data-mistake={mark.action}>
            <b class="rank">{mark.rank}</b>
            <Verdict mark={mark} />
            <Button label={`Show decision ${mark.rank}`} onPress={() => onShow(mark.step)}>
              Show
            </Button>
          </li>
        ))}
      </ol>
      {!!marks?.length && (
        <p class="small">
          The coach judges by what the player could see
          {costed ? ", and a cost is an average over how the deal might have gone." : "."}
        </p>
      )}
    </div>
  );
}
