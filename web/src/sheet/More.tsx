import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { count } from "../app/words";
import type { SheetEntry, SheetView } from "../protocol.gen";

type Props = {
  sheet: SheetView;
  entry: SheetEntry;
  players: number[];
  open: boolean;
  onChange: (changes: Partial<SheetEntry>) => void;
};

const ENDINGS: [SheetEntry["ending"], string][] = [
  ["win", "A win"],
  ["drawn", "A draw"],
  ["faulty-out", "A faulty out"],
];

/** What most deals do not need: another ending or winner, faulty claims, and who sat out. */
export function More({ sheet, entry, players, onChange, ...props }: Props) {
  const { names } = sheet;
  const faulted = entry.marks.some((mark) => mark.faulty_claims > 0);
  const [open, setOpen] = useState(props.open || faulted || entry.ending === "drawn");
  const [won, penalties] = [entry.ending === "win", sheet.game === "australian"];
  const named = (some: number[]) => some.map((each): [number, string] => [each, names[each] ?? ""]);
  const fault = (player: number, faulty_claims: number) =>
    onChange({
      marks: entry.marks.map((mark, i) => (i === player ? { ...mark, faulty_claims } : mark)),
    });
  if (!open) {
    return (
      <Button expanded={false} onPress={() => setOpen(true)}>
        {won && penalties ? "Faulty claims and more" : "More"}
      </Button>
    );
  }
  return (
    <>
      <Choice
        legend="The deal ended in"
        options={ENDINGS.slice(0, penalties ? 3 : 2)}
        value={entry.ending}
        onPick={(ending) => onChange({ ending })}
      />
      {won && (
        <Choice
          legend="Winner"
          options={named(players)}
          value={entry.player}
          onPick={(player) => onChange({ player, giver: null })}
        />
      )}
      {won && penalties && (
        <fieldset class="tally-faults">
          <legend>Faulty claims</legend>
          {named(players.filter((player) => player !== entry.player)).map(([player, name]) => (
            <label key={player} class="field">
              {name}
              <select
                aria-label={`Faulty claims by ${name}`}
                value={entry.marks[player]?.faulty_claims}
                onChange={(event) => fault(player, +event.currentTarget.value)}
              >
                {[...Array(10).keys()].map((n) => (
                  <option key={n} value={n}>
                    {n ? count(n, "claim") : "None"}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </fieldset>
      )}
      {entry.out !== null && (
        <Choice
          legend="Who sat out"
          options={named([...names.keys()])}
          value={entry.out}
          onPick={(out) => onChange({ out })}
        />
      )}
    </>
  );
}
