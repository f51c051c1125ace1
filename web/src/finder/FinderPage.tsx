import { useState } from "preact/hooks";
import { Problem } from "../app/Problem";
import { useAnswer } from "../app/useAnswer";
import { count, WINDS } from "../app/words";
import type { Found, Kit } from "../protocol.gen";
import { Aims } from "../scorer/Aims";
import { Entry } from "../scorer/Entry";
import { Frame, type Framed } from "../scorer/Frame";
import { Pick, Tiles } from "../scorer/parts";
import { sizeOf, wildTile, written } from "../scorer/pieces";

const WIND_CHOICES = Object.entries(WINDS).map(([value, label]) => ({ value, label }));
const WIND_QUESTIONS = { seat: "Your own wind", round: "The wind of the round" };

export function FinderPage() {
  return <Frame title="Hand finder">{(framed) => <Finder {...framed} />}</Frame>;
}

function Finder({ request: { rules, goulash, pieces, answers }, unread, change }: Framed) {
  const [wanted, setWanted] = useState("");
  const { answer: kit, ...kitting } = useAnswer<Kit>("/scorer/kit", { rules, goulash });
  const short = kit ? kit.hand_size - sizeOf(pieces) : 1;
  const { seat = "E", round = "E" } = answers;
  const { answer: found, ...finding } = useAnswer<Found>(
    "/finder",
    short > 0 ? null : { rules, goulash, hand: written(pieces), seat, round, wanted },
  );
  if (!kit) return <Problem text={kitting.problem} retry={kitting.retry} />;
  const move = found?.move?.text.replace(/^./, (letter) => letter.toUpperCase());
  const least = Math.min(
    ...(found?.aims ?? []).flatMap((a) => (a.groups.length ? a.distance : [])),
  );
  const near = Number.isFinite(least) ? `${count(least, "tile")} from a win` : "";
  return (
    <div class="scorer-columns" aria-busy={!finding.fresh} data-wild={wildTile(kit)}>
      <Entry
        kit={kit}
        rules={rules}
        goulash={goulash}
        pieces={pieces}
        most={kit.hand_size + 1}
        singly
        summary={short > 0 ? `Add ${short} more` : (move ?? near)}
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
                Outlined tiles are still needed.
                {short === 0 && " Add the tile you drew to see what to discard."}
              </p>
              <label class="field">
                Look for a hand by name
                <input
                  type="text"
                  value={wanted}
                  maxLength={60}
                  autocomplete="off"
                  onInput={(event) => setWanted(event.currentTarget.value)}
                />
              </label>
              {found?.note && <p role="status">{found.note}</p>}
              {found && <Aims aims={found.aims} best={found.best} />}
            </>
          )}
        </section>
        {kit.game === "australian" && (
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
    </div>
  );
}
