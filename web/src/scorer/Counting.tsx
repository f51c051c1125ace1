import type { ComponentChildren } from "preact";
import { Problem } from "../app/Problem";
import { useAnswer } from "../app/useAnswer";
import { count, points } from "../app/words";
import type { Kit, ScoreLine, Scoring } from "../protocol.gen";
import { Aims } from "./Aims";
import { Entry } from "./Entry";
import { Tiles } from "./parts";
import { sizeOf, wildTile, written } from "./pieces";
import { type Answers, type Draft, Questions } from "./Questions";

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
  const kit = useAnswer<Kit>("/scorer/kit", { rules, goulash });
  const scored = useAnswer<Scoring>("/scorer/score", {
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
        onChange={(pieces) => onChange(pieces.length ? { ...draft, pieces } : nextHand(draft))}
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
          <section class="scorer-score paper" aria-label="The score" data-state={scoring.state}>
            <h2>{summary(scoring, game, unmarked)}</h2>
            {!unmarked && scoring.title && scoring.title !== scoring.lines[0]?.label && (
              <b>{scoring.title}</b>
            )}
            {scoring.reason && <p>{scoring.reason}</p>}
            {!unmarked && <Lines scoring={scoring} />}
            {short > 0 && <p class="small">Add {count(short, "more tile")} to finish the hand.</p>}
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
  if (state === "loser") return `${waits.length ? "Ready" : "Not ready"}: scores ${points(score)}`;
  if (game !== "monster") return `${points(score)} so far`;
  return `${lines.reduce((sum, line) => sum + line.amount, 0)} Tai so far`;
}

function worth({ amount, unit }: ScoreLine): string {
  if (unit === "note") return "";
  if (unit === "doubles") return count(amount, "double");
  return unit === "tai" ? `${amount} Tai` : points(amount);
}

function Lines({ scoring: { lines, waits } }: { scoring: Scoring }) {
  return (
    <ul class="scorer-lines">
      {lines.map((line, at) => (
        <li key={at}>
          <span>{line.label}</span>
          <Tiles tiles={line.tiles} />
          <b>{worth(line)}</b>
        </li>
      ))}
      {waits.length > 0 && (
        <li>
          <span>Waiting for</span>
          <Tiles tiles={waits} />
        </li>
      )}
    </ul>
  );
}
