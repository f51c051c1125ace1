import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import type { Send } from "../app/transport";
import { Tool } from "../table/Tools";
import "./chat.css";

export function Chat({ phrases, send }: { phrases: string[]; send: Send }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Tool icon="chat" onPress={() => setOpen(true)}>
        Chat
      </Tool>
      {open && (
        <Dialog title="Say something" name="chat" onClose={close}>
          <div class="phrases">
            {phrases.map((phrase) => (
              <Button key={phrase} onPress={() => send({ type: "say", phrase }) && close()}>
                {phrase}
              </Button>
            ))}
          </div>
          <div class="buttons">
            <Button look="gold" onPress={close}>
              Back to the game
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
