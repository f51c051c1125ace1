import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Choice } from "../app/Choice";
import { count, listed } from "../app/words";
import { presentation } from "../games";
import type { SheetEntry, SheetView } from "../protocol.gen";
import { MOST } from "./players";
import { addsPoints, named, playing } from "./words";

type Props = {
  sheet: SheetView;
  entry: SheetEntry;
  present: number[];
  open: boolean;
  onChange: (changes: Partial<SheetEntry>) => void;
};

const ENDINGS: [SheetEntry["ending"], string][] = [
  ["win", "A win"],
  ["drawn", "A draw"],
  ["faulty-out", "A faulty out"],
];

/** What most deals do not need: another ending or winner, penalties, and who played. */
export function More({ sheet, entry, present, onChange, ...props }: Props) {
  const { names } = sheet;
  const players = playing({ present, out: entry.out });
  const faulted = entry.careless != null || entry.marks.some((mark) => mark.faulty_claims > 0);
  const [open, setOpen] = useState(props.open || faulted || entry.ending === "drawn");
  const [won, penalties] = [entry.ending === "win", presentation(sheet.game).sheet.asksPenalties];
  const fined = won && penalties && !addsPoints(sheet);
  const losers = players.filter((player) => player !== entry.player);
  // Each company that the sheet has had, for a deal entered before an arrival or leaving was.
  const standings = [...sheet.deals.map((deal) => deal.standing), sheet.next];
  const companies = new Map(standings.map((each) => [String(each.present), each]));
  const reseat = (key: string) => {
    const { present, out } = companies.get(key) ?? sheet.next;
    onChange({ present, out });
  };
  const blame = (player: string) => onChange({ careless: player ? +player : null });
  const fault = (player: number, faulty_claims: number) =>
    onChange({
      marks: entry.marks.map((mark, i) => (i === player ? { ...mark, faulty_claims } : mark)),
    });
  if (!open && !(won && entry.player === null)) {
    return (
      <Button expanded={false} onPress={() => setOpen(true)}>
        {fined ? "Faulty claims and more" : "More"}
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
          options={named(sheet, players)}
          value={entry.player}
          onPick={(player) => onChange({ player })}
        />
      )}
      {fined && (
        <fieldset class="tally-faults">
          <legend>Faulty claims</legend>
          {named(sheet, losers).map(([player, name]) => (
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
      {fined && entry.player !== null && (
        <>
          <label class="field">
            A careless discarder pays the winner for {losers.length > 2 ? "all three" : "both"}
            <select
              value={entry.careless ?? ""}
              onChange={(event) => blame(event.currentTarget.value)}
            >
              <option value="">Nobody</option>
              {named(sheet, losers).map(([player, name]) => (
                <option key={player} value={player}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          {entry.careless != null && (
            <p class="small">That covers the winning hand. Anything else is paid as usual.</p>
          )}
        </>
      )}
      {companies.size > 1 && (
        <label class="field">
          Who was there
          <select value={String(present)} onChange={(event) => reseat(event.currentTarget.value)}>
            {[...companies].map(([key, each]) => (
              <option key={key} value={key}>
                {listed(each.present.map((player) => names[player] ?? ""))}
              </option>
            ))}
          </select>
        </label>
      )}
      {present.length === MOST && (
        <Choice
          legend="Who sat out"
          options={named(sheet, present)}
          value={entry.out}
          onPick={(out) => onChange({ out })}
        />
      )}
    </>
  );
}
