import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import type { Kit } from "../protocol.gen";
import { Counting } from "./Counting";
import type { Draft } from "./Questions";

type ScorerResult = {
  score: number;
  tai: number | null;
  hand: string;
  title: string | null;
};

type Props = {
  rules: string;
  game: Kit["game"];
  seat: string;
  round: string;
  goulash: boolean;
  winner: boolean;
  selfDrawn?: boolean | undefined;
  onUse: (result: ScorerResult) => void;
  onCancel: () => void;
};

/** The scorer for one player's hand, within a page that already knows about the deal. */
export function EmbeddedScorer({ game, seat, round, onUse, onCancel, ...deal }: Props) {
  const [draft, setDraft] = useState<Draft>({ pieces: [], answers: {} });
  return (
    <div class="scorer-embedded" data-theme={game}>
      <Counting {...deal} known={{ seat, round }} draft={draft} onChange={setDraft}>
        {(done) => (
          <>
            <Button onPress={onCancel}>Cancel</Button>
            <Button
              look="gold"
              armed={!!done}
              onPress={() =>
                done &&
                onUse({ score: done.score, tai: done.tai, hand: done.hand, title: done.title })
              }
            >
              Use this score
            </Button>
          </>
        )}
      </Counting>
    </div>
  );
}
