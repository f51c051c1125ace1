import type { ComponentChildren } from "preact";
import { Problem } from "../app/Problem";
import { useAnswer } from "../app/useAnswer";
import { count, points } from "../app/words";
import { presentation } from "../games";
import { client } from "../operations.gen";
import type { Kit, Scoring } from "../protocol.gen";
import { Explained, Term } from "../result/Terms";
import { Aims } from "./Aims";
import { Entry } from "./Entry";
import { Lines } from "./Lines";
import { sizeOf, wildTile, written } from "./pieces";
import { type Answers, type Draft, Questions, withPieces } from "./Questions";

/** The next hand is scored in the same round, and most often for another seat. */
export const nextHand = ({ answers: { round } }: Draft): Draft => ({
  pieces: [],
  answers: round ? { round } : {},
});

type Props = {
  rules: string;
  goulash: boolean;
  /** If it is not known, the number of tiles tells. */
  winner?: boolean;
  selfDrawn?: boolean | undefined;
  /** Answers that are not to be asked for. */
  known?: Answers;
  unread?: { text: string; problem: string } | undefined;
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** The buttons, given the score once it is final. */
  children: (done: Scoring | null) => ComponentChildren;
};

export function Counting(props: Props) {
  const { rules, goulash, winner, known = {}, draft, onChange } = props;
  const kit = useAnswer(client.showKit, { rules, goulash });
  const scored = useAnswer(client.scoreHand, {
    rules,
    goulash,
    hand: written(draft.pieces),
    winner,
    self_drawn: props.selfDrawn,
    answers: { ...draft.answers, ...known },
  });
  const scoring = scored.answer;
  if (!kit.answer) {
    return (
      <div class="scorer-side">
        <Problem text={kit.problem} retry={kit.retry} />
        {kit.problem && <div class="scorer-actions">{props.children(null)}</div>}
      </div>
    );
  }
  const { hand_size, game } = kit.answer;
  const questions = scoring?.questions.filter(({ field }) => !(field in known)) ?? [];
  const unmarked = questions.some((q) => q.field === "win" && q.answer !== draft.answers.win);
  const final = scoring?.state === "loser" || (scoring?.state === "winner" && !unmarked);
  const won = scoring?.state === "winner" && questions.length > 0;
  const short = hand_size + (winner ? 1 : 0) - sizeOf(draft.pieces);
  return (
    <div
      class="scorer-columns"
      aria-busy={!scored.fresh}
      data-wild={wildTile(kit.answer)}
      data-won={won ? "" : undefined}
    >
      <Entry
        kit={kit.answer}
        rules={rules}
        goulash={goulash}
        pieces={draft.pieces}
        most={hand_size + (winner === false ? 0 : 1)}
        summary={scoring && draft.pieces.length > 0 ? summary(scoring, game, unmarked) : ""}
        unread={props.unread}
        onChange={(pieces) => onChange(pieces.length ? withPieces(draft, pieces) : nextHand(draft))}
        onTyped={(pieces) => onChange({ ...nextHand(draft), pieces })}
      />
      <div class="scorer-side">
        <Problem text={scored.problem} retry={scored.retry} />
        <Questions
          selfDrawn={props.selfDrawn}
          questions={questions}
          draft={draft}
          onChange={onChange}
        />
        {scoring && (
          <Explained meanings={scoring.meanings}>
            <section class="scorer-score paper" aria-label="The score">
              <h2>{summary(scoring, game, unmarked)}</h2>
              {!unmarked && scoring.title && scoring.title !== scoring.lines[0]?.label && (
                <b>
                  <Term about={scoring.title} />
                </b>
              )}
              {scoring.reason && <p>{scoring.reason}</p>}
              {!unmarked && <Lines scoring={scoring} />}
              {short > 0 && (
                <p class="small">Add {count(short, "more tile")} to finish the hand.</p>
              )}
              {scoring.state === "loser" && winner === undefined && (
                <p class="small">This is a loser’s hand. If it went out, add the winning tile.</p>
              )}
              {scoring.nearest.length > 0 && (
                <>
                  <h2>The nearest hands that win</h2>
                  <Aims aims={scoring.nearest} />
                </>
              )}
            </section>
          </Explained>
        )}
        <div class="scorer-actions">{props.children(final && scored.fresh ? scoring : null)}</div>
      </div>
    </div>
  );
}

function summary(scoring: Scoring, game: Kit["game"], unmarked: boolean): string {
  const { state, score, tai, lines, waits } = scoring;
  if (state === "no-win") return "Not a winning hand";
  if (unmarked) return "Mark the winning tile";
  if (state === "winner") return `Wins ${points(score)}${tai === null ? "" : ` with ${tai} Tai`}`;
  const { ready } = presentation(game);
  if (state === "loser") return `${waits.length ? ready.is : ready.isNot}: scores ${points(score)}`;
  const amounts = lines.map((line) => line.amount);
  return `${presentation(game).scorer.runningTotal(points(score), amounts)} so far`;
}
