import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { points } from "../app/words";
import { HandButton, HandPicker } from "../hands";
import type { SheetSpecial } from "../protocol.gen";

type Props = {
  name: string;
  won: boolean;
  /** The sheet can count a hand from its tiles. */
  hasScorer: boolean;
  hands: SheetSpecial[];
  onPick: (hand: SheetSpecial) => void;
  onClose: () => void;
};

export function Specials({ name, won, hasScorer, hands, onPick, onClose }: Props) {
  // Each row is filtered by the sum that it shows, and a hand's concealed row has nothing claimed.
  const rows = hands.flatMap((hand) => {
    const worth = won ? hand.won : hand.ready;
    const filing = hand.filing && {
      ...hand.filing,
      values: [worth],
      claimable: hand.filing.claimable && !hand.concealed,
    };
    return won || worth > 0 ? [{ name: hand.name, also: hand.also, filing, worth, hand }] : [];
  });
  return (
    <Dialog
      title={`${name} ${won ? "won with" : "was fishing for"}`}
      name="hands"
      onClose={onClose}
    >
      <HandPicker
        hands={rows}
        before={<Button onPress={onClose}>Back</Button>}
        missing={`No hand with a fixed score has that name.${hasScorer ? " Try the scorer." : ""}`}
        row={(row) => (
          <HandButton hand={row} worth={points(row.worth)} onPick={() => onPick(row.hand)} />
        )}
      />
    </Dialog>
  );
}
