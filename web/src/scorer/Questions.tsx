import { useRef } from "preact/hooks";
import { Tick } from "../app/Tick";
import type { Piece, Question } from "../protocol.gen";
import { Tile, tileName } from "../tiles";
import { Pick } from "./parts";
import { JOKER } from "./pieces";

export type Answers = Record<string, string | boolean>;
export type Draft = { pieces: Piece[]; answers: Answers };
type Props = {
  questions: Question[];
  draft: Draft;
  selfDrawn: boolean | undefined;
  onChange: (draft: Draft) => void;
};

export function Questions({ questions, ...props }: Props) {
  const { draft, onChange } = props;
  if (questions.length === 0) return null;
  const answer = (field: string, value: string | boolean) =>
    onChange({ ...draft, answers: { ...draft.answers, [field]: value } });
  return (
    <section class="scorer-questions paper" aria-label="Questions">
      {questions.map((question) => {
        const { field, text, choices } = question;
        const set = (value: string | boolean) => answer(field, value);
        if (field === "win") {
          return <WinningTile key={field} question={question} {...props} />;
        }
        // The tap shows at once, unless the server has no such choice any more.
        const given = draft.answers[field];
        if (choices.length === 0) {
          return <Tick key={field} label={text} on={!!(given ?? question.answer)} onTick={set} />;
        }
        const value = String(choices.some((c) => c.value === given) ? given : question.answer);
        return <Pick key={field} legend={text} choices={choices} value={value} onPick={set} />;
      })}
    </section>
  );
}

/** The hand again, to point at. A set that the winning tile made is scored as part of the rack. */
function WinningTile(props: Omit<Props, "questions"> & { question: Question }) {
  const { question, draft, selfDrawn, onChange } = props;
  // The set that an earlier choice took into the rack, which another choice must put back.
  const opened = useRef<Piece | null>(null);
  const pieces = draft.pieces.map((piece): Piece => {
    return piece === opened.current ? { ...piece, lies: "claimed" } : piece;
  });
  const marked = draft.answers.win === question.answer ? String(question.answer) : "";
  const holder = (tile: string) =>
    pieces.findIndex(({ lies, tiles }) => lies === "held" && tiles.includes(tile));
  const inOpened = draft.pieces.findIndex((p) => p === opened.current && p.tiles.includes(marked));
  const mark = (at: number, win: string) => {
    const piece = pieces[at];
    opened.current = piece?.lies === "claimed" ? { ...piece, lies: "held" } : null;
    onChange({
      pieces: pieces.map((each, i) => (i === at && opened.current) || each),
      answers: { ...draft.answers, win, ...(opened.current ? { from: "discard" } : {}) },
    });
  };
  const offered = ({ tiles, lies }: Piece, at: number) =>
    [...new Set(tiles)].filter((tile) =>
      lies === "held"
        ? holder(tile) === at
        : lies === "claimed" && tiles.length === 3 && tile !== JOKER && !selfDrawn,
    );
  return (
    <fieldset class="scorer-winning" data-open={marked ? undefined : ""}>
      <legend>{question.text}</legend>
      <div>
        {pieces.map((piece, at) =>
          offered(piece, at).map((tile) => (
            <button
              key={`${at} ${tile}`}
              type="button"
              aria-label={tileName(tile) + (piece.lies === "claimed" ? ", claimed" : "")}
              aria-pressed={tile === marked && at === (inOpened < 0 ? holder(tile) : inOpened)}
              onClick={() => mark(at, tile)}
            >
              <Tile tile={tile} decorative />
              {piece.lies === "claimed" && <small>claimed</small>}
            </button>
          )),
        )}
      </div>
    </fieldset>
  );
}
