import type { Piece, Question } from "../protocol.gen";
import { Tile, tileName } from "../tiles";
import { Pick, Tick } from "./parts";
import { JOKER } from "./pieces";

export type Answers = Record<string, string | boolean>;
export type Draft = { pieces: Piece[]; answers: Answers };
type Props = { questions: Question[]; draft: Draft; onChange: (draft: Draft) => void };

export function Questions({ questions, draft, onChange }: Props) {
  if (questions.length === 0) return null;
  const answer = (field: string, value: string | boolean) =>
    onChange({ ...draft, answers: { ...draft.answers, [field]: value } });
  return (
    <section class="sc-questions paper" aria-label="Questions">
      {questions.map((question) => {
        const { field, text, choices } = question;
        const set = (value: string | boolean) => answer(field, value);
        if (field === "win") {
          return <WinningTile key={field} question={question} draft={draft} onChange={onChange} />;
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
function WinningTile({
  question,
  draft,
  onChange,
}: Omit<Props, "questions"> & { question: Question }) {
  const { pieces, answers } = draft;
  const marked = answers.win === question.answer ? String(answers.win) : "";
  const holder = pieces.findIndex(({ lies, tiles }) => lies === "held" && tiles.includes(marked));
  const mark = (at: number, win: string) => {
    const claimed = pieces[at]?.lies === "claimed";
    onChange({
      pieces: pieces.map((piece, i) => (i === at ? { ...piece, lies: "held" } : piece)),
      answers: { ...answers, win, ...(claimed ? { from: "discard" } : {}) },
    });
  };
  return (
    <fieldset class="sc-winning" data-open={marked ? undefined : ""}>
      <legend>{question.text}</legend>
      <div>
        {pieces.map(({ tiles, lies }, at) =>
          lies === "aside" || tiles.length > 3
            ? null
            : [...new Set(tiles)]
                .filter((tile) =>
                  lies === "held"
                    ? pieces.findIndex((p) => p.lies === "held" && p.tiles.includes(tile)) === at
                    : tile !== JOKER,
                )
                .map((tile) => (
                  <button
                    key={`${at} ${tile}`}
                    type="button"
                    aria-label={tileName(tile) + (lies === "claimed" ? ", claimed" : "")}
                    aria-pressed={at === holder && tile === marked}
                    onClick={() => mark(at, tile)}
                  >
                    <Tile tile={tile} decorative />
                    {lies === "claimed" && <small>claimed</small>}
                  </button>
                )),
        )}
      </div>
    </fieldset>
  );
}
