import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { NameForm } from "./NameForm";
import { duration } from "./words";

const TIMERS = [15, 30, 60, 120, 300];

type Props = {
  about: string;
  onOpen: (name: string, timer: number | null) => void;
  onClose: () => void;
};

export function HostDialog({ about, onOpen, onClose }: Props) {
  const [timer, setTimer] = useState(0);
  return (
    <Dialog title="Play with friends" about={about} name="host" onClose={onClose}>
      <NameForm action="Open the table" onName={(name) => onOpen(name, timer || null)}>
        <label class="field">
          Time for each move
          <select value={timer} onChange={(event) => setTimer(Number(event.currentTarget.value))}>
            <option value={0}>No limit</option>
            {TIMERS.map((seconds) => (
              <option key={seconds} value={seconds}>
                {duration(seconds)}
              </option>
            ))}
          </select>
        </label>
      </NameForm>
      <Button onPress={onClose}>Go back</Button>
    </Dialog>
  );
}
