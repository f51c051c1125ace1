import { useEffect, useState } from "preact/hooks";
import { onNavigate, pageStep } from "../app/navigation";
import { Problem } from "../app/Problem";
import { presentation } from "../games";
import { client } from "../operations.gen";
import type { Scoring, SheetMark, SheetStanding, SheetView } from "../protocol.gen";
import { EmbeddedScorer } from "../scorer/EmbeddedScorer";
import { written } from "../scorer/pieces";
import type { Draft as Hand } from "../scorer/Questions";
import type { Draft } from "./draft";

/** Whose hand is in the scorer. It is a step in the browser's history, so Back leads to the deal. */
export function useCounting(draft: Draft) {
  const current = () => {
    const step = pageStep.current<{ draft: string; counting: number }>();
    return step?.draft === draft.id ? step.counting : null;
  };
  const [player, setPlayer] = useState(current);
  useEffect(() => onNavigate(() => setPlayer(current())), [draft.id]);
  const open = (counting: number) => {
    pageStep.enter({ draft: draft.id, counting });
    setPlayer(counting);
  };
  const close = () => {
    if (current() !== null) pageStep.leave();
    setPlayer(null);
  };
  return { player, open, close };
}

type Props = {
  sheet: SheetView;
  standing: SheetStanding;
  draft: Draft;
  player: number;
  onChange: (draft: Draft) => void;
  onUse: (mark: Partial<SheetMark>) => void;
  onClose: () => void;
};

/** The scorer, for one player's hand. The tiles are kept with the deal as they go in. */
export function HandCount({ sheet, standing, draft, player, onChange, onUse, onClose }: Props) {
  const { entry } = draft;
  const { rules, game } = sheet;
  const seat = standing.seats.find((each) => each.player === player);
  const saved = entry.marks[player]?.tiles;
  const [reopened, setReopened] = useState<Hand>();
  const [problem, setProblem] = useState("");
  const hand = draft.hands?.[player] ?? reopened ?? { pieces: [], answers: {} };
  useEffect(() => {
    if (!saved || draft.hands?.[player]) return;
    const asked = { rules, goulash: standing.goulash, hand: saved.hand };
    client.readHand({ body: asked }).then(
      (pieces) => setReopened({ pieces, answers: saved.answers }),
      (error: Error) => setProblem(`The tiles were ${saved.hand}. ${error.message}`),
    );
  }, []);
  const use = ({
    score,
    tai,
    title,
    answers: { seat: _seat, round: _round, ...answers },
  }: Scoring) =>
    onUse({
      score: tai ?? score,
      title,
      counted_for: seat?.place ?? null,
      tiles: { hand: written(hand.pieces), answers },
    });
  return (
    <main class="tally">
      <h1>{sheet.names[player]}’s hand</h1>
      <Problem text={problem} />
      <EmbeddedScorer
        rules={rules}
        game={game}
        seat={seat?.wind ?? "E"}
        round={standing.round_wind}
        goulash={standing.goulash}
        winner={player === entry.player}
        selfDrawn={
          presentation(game).sheet.asksDiscarder && entry.giver !== null
            ? entry.giver === entry.player
            : undefined
        }
        draft={hand}
        onChange={(next) => onChange({ ...draft, hands: { ...draft.hands, [player]: next } })}
        onUse={use}
        onCancel={onClose}
      />
    </main>
  );
}
