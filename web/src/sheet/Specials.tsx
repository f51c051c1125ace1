import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { points } from "../app/words";
import type { SheetSpecial } from "../protocol.gen";

type Props = {
  name: string;
  won: boolean;
  hands: SheetSpecial[];
  onPick: (hand: SheetSpecial) => void;
  onClose: () => void;
};

const bare = (words: string) => words.toLowerCase().replace(/[^a-z0-9]/g, "");

export function Specials({ name, won, hands, onPick, onClose }: Props) {
  const [sought, setSought] = useState("");
  const found = hands.filter(
    (hand) =>
      (won || hand.ready > 0) &&
      [hand.name, ...hand.also].some((words) => bare(words).includes(bare(sought))),
  );
  return (
    <Dialog
      title={`${name} ${won ? "won with" : "was ready for"}`}
      name="tally-hands"
      onClose={onClose}
    >
      <div class="tally-search">
        <Button onPress={onClose}>Back</Button>
        <label class="field">
          <span class="spoken">Find a hand</span>
          <input
            type="text"
            placeholder="Find a hand"
            autocomplete="off"
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        </label>
      </div>
      <ul class="tally-hands">
        {found.map((hand) => (
          <li key={hand.name}>
            <button type="button" onClick={() => onPick(hand)}>
              <span>
                {hand.name} <small>{hand.also.join(", ")}</small>
              </span>
              <b>{points(won ? hand.won : hand.ready)}</b>
            </button>
          </li>
        ))}
        {found.length === 0 && <li>No hand with a fixed score has that name. Try the scorer.</li>}
      </ul>
    </Dialog>
  );
}
