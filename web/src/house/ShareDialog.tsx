import { useRef, useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { usePassing } from "../app/hooks";
import { copy } from "../friends/Share";
import type { HouseLinks } from "../protocol.gen";
import { Choice } from "../sheet/Choice";

export function ShareDialog({ links, onClose }: { links: HouseLinks; onClose: () => void }) {
  const [editing, setEditing] = useState(false);
  const [copied, showCopied] = usePassing<string>();
  const field = useRef<HTMLInputElement>(null);
  const [link, qr] = editing ? [links.edit, links.edit_qr] : [links.read, links.read_qr];
  const press = async () => field.current && (await copy(field.current)) && showCopied(link, 6000);
  return (
    <Dialog title="Share these rules" name="share" onClose={onClose}>
      {links.edit && (
        <Choice
          legend="A link to"
          options={[
            [false, "Play by them"],
            [true, "Change them"],
          ]}
          value={editing}
          onPick={setEditing}
        />
      )}
      <div class="ways">
        {links.local_only && (
          <p class="caution">
            Only this computer can reach Sparrow just now. To let other devices in, start it again
            with <code>sparrow serve --host 0.0.0.0</code>.
          </p>
        )}
        <img src={qr} alt="QR code of the link" />
        <p>
          {editing
            ? "Whoever has this link can change or remove your rules. Use it for your other devices."
            : "Whoever has this link can play by the rules or make a copy, but cannot change them."}
        </p>
        <div class="link">
          <label class="field">
            Link
            <input ref={field} type="text" value={link} readOnly />
          </label>
          <Button onPress={press}>{copied === link ? "Copied ✓" : "Copy link"}</Button>
          <Button look="gold" onPress={onClose}>
            Close
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
