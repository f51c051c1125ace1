import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { points } from "../app/words";
import type { ListedHand } from "../protocol.gen";
import { HandButton, HandPicker } from "./HandPicker";

type Props = {
  title: string;
  hands: ListedHand[];
  onPick: (hand: ListedHand) => void;
  onClose: () => void;
};

/** Asks for one of the rules' hands. */
export function HandDialog({ title, hands, onPick, onClose }: Props) {
  return (
    <Dialog title={title} name="hands" onClose={onClose}>
      <HandPicker
        hands={hands}
        keyOf={({ id }) => id}
        before={<Button onPress={onClose}>Back</Button>}
        row={(hand) => (
          <HandButton
            hand={hand}
            worth={hand.filing?.values.map((value) => points(value)).join(" or ") ?? ""}
            onPick={() => onPick(hand)}
          />
        )}
      />
    </Dialog>
  );
}
