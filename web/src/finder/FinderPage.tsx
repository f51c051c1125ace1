import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Problem } from "../app/Problem";
import { useAnswer } from "../app/useAnswer";
import { capital, count, WINDS } from "../app/words";
import { presentation } from "../games";
import { FilterBar, HandDialog, isFiltered, NO_FILTER, passes } from "../hands";
import { type AskFinderInput, client } from "../operations.gen";
import type { FinderAnswer, ListedHand } from "../protocol.gen";
import { Aims } from "../scorer/Aims";
import { Entry } from "../scorer/Entry";
import { Frame, type Framed } from "../scorer/Frame";
import { Pick, Tiles } from "../scorer/parts";
import { sizeOf, wildTile, written } from "../scorer/pieces";
import "./finder.css";

const WIND_CHOICES = Object.entries(WINDS).map(([value, label]) => ({ value, label }));
const WIND_QUESTIONS = { seat: "Your own wind", round: "The wind of the round" };

function nearness(found: FinderAnswer | null, filtered: boolean): string {
  const distances = found?.aims.flatMap(({ possible, distance }) => (possible ? distance : []));
  if (!distances) return "";
  if (distances.length === 0) return filtered ? "None of those hands" : "No hand can be made";
  const least = Math.min(...distances);
  return least === 0
    ? "A winning hand"
    : `${count(least, "tile")} from ${filtered ? "one of those hands" : "a win"}`;
}

export function FinderPage() {
  return <Frame title="Hand finder">{(framed) => <Finder {...framed} />}</Frame>;
}

function Finder({ request: { rules, goulash, pieces, answers }, unread, change }: Framed) {
  const [wanted, setWanted] = useState<ListedHand | null>(null);
  const [choosing, setChoosing] = useState(false);
  const [filter, setFilter] = useState(NO_FILTER);
  const { answer: kit, ...kitting } = useAnswer(client.showKit, { rules, goulash });
  const short = kit ? kit.hand_size - sizeOf(pieces) : 1;
  // A link may give anything as a wind, and the server says what is wrong with it.
  const { seat = "E", round = "E" } = answers as Partial<AskFinderInput>;
  // A way of going out is no nearer to one rack than to another.
  const hands =
    kit?.hands.filter(({ filing }) => filing?.families[0] !== "Ways of going out") ?? [];
  const among = isFiltered(filter)
    ? hands.filter((hand) => passes(hand, filter)).map(({ id }) => id)
    : null;
  const { answer: found, ...finding } = useAnswer(
    client.findHands,
    short > 0
      ? null
      : { rules, goulash, hand: written(pieces), seat, round, wanted: wanted?.id ?? "", among },
  );
  if (!kit) return <Problem text={kitting.problem} retry={kitting.retry} />;
  const move = found?.move && capital(found.move.text);
  const shown = found?.aims.some(({ groups }) => groups.length > 0);
  return (
    <div class="scorer-columns" aria-busy={!finding.fresh} data-wild={wildTile(kit)}>
      <Entry
        kit={kit}
        rules={rules}
        goulash={goulash}
        pieces={pieces}
        most={kit.hand_size + 1}
        singly
        summary={short > 0 ? `Add ${short} more` : (move ?? nearness(found, among !== null))}
        unread={unread}
        onChange={(next) => change({ pieces: next })}
      />
      <div class="scorer-side">
        <Problem text={finding.problem} retry={finding.retry} />
        {found?.move && (
          <section class="scorer-score paper" aria-label="What to play">
            <div class="scorer-move">
              <Tiles tiles={found.move.tiles} />
              <h2>{move}</h2>
            </div>
            <p>{found.reasons}</p>
          </section>
        )}
        <section class="scorer-score paper" aria-labelledby="nearest">
          <h2 id="nearest">The nearest hands</h2>
          {short > 0 ? (
            <p>Enter the {kit.hand_size} tiles of your rack to see what it could become.</p>
          ) : (
            <>
              <p class="small">
                {shown && "Outlined tiles are still needed. "}
                {short === 0 && "Add the tile you drew to see what to discard."}
              </p>
              <div class="finder-wanted">
                <Button onPress={() => setChoosing(true)}>Look for a hand</Button>
                {wanted && (
                  <Button label={`Stop looking for ${wanted.name}`} onPress={() => setWanted(null)}>
                    Stop looking
                  </Button>
                )}
                {among && <Button onPress={() => setFilter(NO_FILTER)}>Clear filters</Button>}
              </div>
              <FilterBar hands={hands} filter={filter} onChange={setFilter} />
              {among && found?.aims.length === 0 && (
                <p role="status">No hand of that sort can be made from here.</p>
              )}
              {found?.note && <p role="status">{found.note}</p>}
              {found && <Aims aims={found.aims} best={found.best} />}
            </>
          )}
        </section>
        {presentation(kit.game).showsWinds && (
          <section class="scorer-questions paper" aria-label="Winds">
            {Object.entries(WIND_QUESTIONS).map(([field, legend]) => (
              <Pick
                key={field}
                legend={legend}
                choices={WIND_CHOICES}
                value={String(answers[field] ?? "E")}
                onPick={(wind) => change({ answers: { ...answers, [field]: wind } })}
              />
            ))}
          </section>
        )}
      </div>
      {choosing && (
        <HandDialog
          title="Look for which hand?"
          hands={hands}
          onPick={(hand) => {
            setWanted(hand);
            setChoosing(false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
