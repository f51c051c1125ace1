import { useState } from "preact/hooks";
import { BackupDialog } from "../backup/BackupDialog";
import { LinkDialog } from "../devices/LinkDialog";
import { NeedsServerDialog } from "../share/NeedsServer";
import { Button } from "./Button";
import { Choice } from "./Choice";
import { Credits } from "./Credits";
import { Dialog } from "./Dialog";
import { ON_DEVICE } from "./edition";
import { changeSettings, type Settings, useSettings } from "./settings";
import { Tick } from "./Tick";
import "./settings-dialog.css";

type Switch = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings];
type Speed = Settings["speed"];

const SWITCHES: [Switch, string][] = [
  ["largeText", "Large text"],
  ["highContrast", "High contrast"],
  ["sounds", "Sounds"],
  ["speech", "Speak tiles and calls"],
  ["oneTap", "Discard with one tap"],
  ["sortedPool", "Sorted discard pool"],
  ["lessMotion", "Less movement"],
];
const SPEEDS: [Speed, string][] = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
];

type Props = {
  speed?: Speed;
  shared?: boolean;
  onSpeed?: (speed: Speed) => void;
  onClose: () => void;
};

/** At a table, `speed` is that table's; the choice is also kept for new tables. */
export function SettingsDialog({ speed, shared, onSpeed, onClose }: Props) {
  const settings = useSettings();
  const [chosen, setChosen] = useState(speed ?? settings.speed);
  const [linking, setLinking] = useState(false);
  const [backingUp, setBackingUp] = useState(false);
  const pickSpeed = (next: Speed) => {
    setChosen(next);
    changeSettings({ speed: next });
    onSpeed?.(next);
  };
  if (linking && ON_DEVICE) {
    return (
      <NeedsServerDialog
        title="Link another device"
        feature="Linking devices"
        instead="To take everything with you, save a backup here and restore it there."
        onClose={() => setLinking(false)}
      />
    );
  }
  if (backingUp) return <BackupDialog onClose={() => setBackingUp(false)} />;
  if (linking) return <LinkDialog onClose={() => setLinking(false)} />;
  return (
    <Dialog title="Settings" name="settings" onClose={onClose}>
      <Choice
        legend={shared ? "Speed of play, for the whole table" : "Speed of play"}
        options={SPEEDS}
        value={chosen}
        onPick={pickSpeed}
      />
      <div class="switches">
        {SWITCHES.map(([key, label]) => (
          <Tick
            key={key}
            label={label}
            on={settings[key]}
            onTick={(on) => changeSettings({ [key]: on })}
          />
        ))}
      </div>
      <p class="small keys">
        By keyboard: <kbd>←</kbd> <kbd>→</kbd> choose, <kbd>Enter</kbd> lifts then discards,{" "}
        <kbd>Shift</kbd> with an arrow moves a tile, and <kbd>↑</kbd> <kbd>↓</kbd> go between your
        tiles and the calls.
      </p>
      <div class="buttons">
        <Button look="gold" onPress={onClose}>
          Done
        </Button>
        <Button onPress={() => setLinking(true)}>Link another device</Button>
        <Button onPress={() => setBackingUp(true)}>Backup</Button>
        <Credits />
      </div>
    </Dialog>
  );
}
