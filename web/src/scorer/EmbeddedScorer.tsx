import { Button } from "../app/Button";
import type { Kit, Scoring } from "../protocol.gen";
import { Counting } from "./Counting";
import type { Draft } from "./Questions";

type Props = {
  rules: string;
  game: Kit["game"];
  seat: string;
  round: string;
  goulash: boolean;
  winner: boolean;
  selfDrawn?: boolean | undefined;
  draft: Draft;
  onChange: (draft: Draft) => void;
  onUse: (scoring: Scoring) => void;
  onCancel: () => void;
};

/** The scorer for one player's hand, within a page that already knows about the deal. */
export function EmbeddedScorer({ game, seat, round, onUse, onCancel, ...deal }: Props) {
  return (
    <div class="scorer-embedded" data-theme={game}>
      <Counting {...deal} known={{ seat, round }}>
        {(done) => (
          <>
            <Button onPress={onCancel}>Back</Button>
            <Button look="gold" armed={!!done} onPress={() => done && onUse(done)}>
              Use this score
            </Button>
          </>
        )}
      </Counting>
    </div>
  );
}
