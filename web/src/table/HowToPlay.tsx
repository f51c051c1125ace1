import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { settings } from "../app/settings";

export function HowToPlay({ onClose }: { onClose: () => void }) {
  const discard = settings().oneTap ? "tap a tile." : "tap a tile to lift it, then tap it again.";
  return (
    <Dialog title="How to play" name="help" onClose={onClose}>
      <ul class="how">
        <li>
          <b>Your tiles</b> are along the bottom. A new one is drawn for you each turn.
        </li>
        <li>
          <b>To discard,</b> {discard}
        </li>
        <li>
          <b>To claim a tile or to win,</b> press a button above your tiles. If you don’t want the
          tile, press Pass.
        </li>
        <li>
          <b>To arrange your tiles,</b> drag them, or press Sort.
        </li>
        <li>
          <b>The gold words</b> above your tiles tell you what to do next.
        </li>
      </ul>
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Back to the game
        </Button>
      </div>
    </Dialog>
  );
}
