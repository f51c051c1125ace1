import { Button } from "../app/Button";
import { Tick } from "../app/Tick";
import type { Question, TileGroup } from "../protocol.gen";
import { JOKER, Tile, tileName } from "../tiles";
import { Pick } from "./parts";

export type Answers = Record<string, string | boolean>;
export type Draft = { pieces: TileGroup[]; answers: Answers };
type Props = {
  questions: Question[];
  draft: Draft;
  selfDrawn: boolean | undefined;
  onChange: (draft: Draft) => void;
};

/** The answer `made` names the claimed set that the winning tile completed, by its tiles. */
const isMade = ({ tiles, lies }: TileGroup, { made }: Answers) =>
  lies === "claimed" && [...tiles].sort().join(" ") === made;

const withoutWin = ({ win: _win, made: _made, ...rest }: Answers) => rest;

/** The winning tile is forgotten along with the tiles or the set that held it. */
export function withPieces({ answers }: Draft, pieces: TileGroup[]): Draft {
  const holds = (piece: TileGroup) =>
    answers.made ? isMade(piece, answers) : piece.tiles.includes(String(answers.win));
  return { pieces, answers: pieces.some(holds) ? answers : withoutWin(answers) };
}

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
  const { pieces, answers } = draft;
  const marked = answers.win === question.answer ? String(question.answer) : "";
  const holder = (tile: string) =>
    pieces.findIndex(({ lies, tiles }) => lies === "held" && tiles.includes(tile));
  const inOpened = selfDrawn ? -1 : pieces.findIndex((piece) => isMade(piece, answers));
  const mark = ({ lies, tiles }: TileGroup, win: string) => {
    const made: Answers = lies === "claimed" ? { made: [...tiles].sort().join(" ") } : {};
    onChange({ pieces, answers: { ...withoutWin(answers), win, ...made } });
  };
  const offered = ({ tiles, lies }: TileGroup, at: number) =>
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
              onClick={() => mark(piece, tile)}
            >
              <Tile tile={tile} decorative />
              {piece.lies === "claimed" && <small>claimed</small>}
            </button>
          )),
        )}
      </div>
      {marked && inOpened >= 0 && (
        <>
          <p class="small">That set is scored as made by the winning discard.</p>
          <Button onPress={() => onChange({ pieces, answers: withoutWin(answers) })}>
            No, it was claimed earlier
          </Button>
        </>
      )}
    </fieldset>
  );
}
