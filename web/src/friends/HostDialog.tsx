import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { Tick } from "../app/Tick";
import { NameForm } from "./NameForm";
import { duration } from "./words";
import "./dialogs.css";

const TIMERS = [15, 30, 60, 120, 300];

type Props = {
  about: string;
  strict: boolean;
  onOpen: (name: string, timer: number | null, coach: boolean) => void;
  onClose: () => void;
};

export function HostDialog({ about, strict, onOpen, onClose }: Props) {
  const [timer, setTimer] = useState(0);
  const [coach, setCoach] = useState(false);
  return (
    <Dialog title="Play with friends" about={about} name="host" onClose={onClose}>
      <NameForm action="Open the table" onName={(name) => onOpen(name, timer || null, coach)}>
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
        {!strict && (
          <Tick
            label="Allow the coach"
            hint="Anyone may ask it about their own tiles"
            on={coach}
            onTick={setCoach}
          />
        )}
      </NameForm>
      <Button onPress={onClose}>Go back</Button>
    </Dialog>
  );
}
