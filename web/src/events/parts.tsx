// Small things that several of the organiser's pages show.
import type { ComponentChildren } from "preact";
import { Choice } from "../app/Choice";
import { Dialog } from "../app/Dialog";
import { count, listed } from "../app/words";
import { bounds } from "../operations.gen";
import type { ClubEventView } from "../protocol.gen";
import { ranges, sessionLength } from "./seating";

type BoxProps = { title: string; about?: string; onClose: () => void; children: ComponentChildren };

export const Box = ({ children, ...dialog }: BoxProps) => (
  <Dialog name="tally-event" {...dialog}>
    <div class="event-dialog">{children}</div>
  </Dialog>
);

export const Alike = ({ groups }: { groups: string[][] }) => (
  <>
    {groups.map((names) => (
      <p key={names[0]} class="tally-note" role="status">
        {listed(names.map((name) => `“${name}”`))} read alike. If they are different people, add an
        initial or a surname.
      </p>
    ))}
  </>
);

export const upTo = (most: number) => Array.from({ length: most }, (_, at) => at + 1);

type LengthProps = { label: string; deals: number | null; onPick: (deals: number | null) => void };

export const Length = ({ label, deals, onPick }: LengthProps) => (
  <label class="field">
    {label}
    <select value={deals ?? 0} onChange={(event) => onPick(+event.currentTarget.value || null)}>
      {[0, ...upTo(bounds.mostSessionDeals)].map((n) => (
        <option key={n} value={n}>
          {n ? sessionLength(n) : "Until the bell"}
        </option>
      ))}
    </select>
  </label>
);

export type Drawing = Pick<ClubEventView, "remainder" | "movement">;

export function DrawChoices(props: { value: Drawing; onPick: (value: Drawing) => void }) {
  const { remainder, movement } = props.value;
  return (
    <>
      <Choice<Drawing["remainder"]>
        legend="Those left over from fours make"
        options={[
          ["threes", "Tables of three"],
          ["fives", "Tables of five"],
        ]}
        value={remainder}
        onPick={(picked) => props.onPick({ movement, remainder: picked })}
      />
      <Choice<Drawing["movement"]>
        legend="Between sessions"
        options={[
          ["mixed", "Mix everyone"],
          ["companion", "East and West go on"],
        ]}
        value={movement}
        onPick={(picked) => props.onPick({ remainder, movement: picked })}
      />
      <p class="small">
        {movement === "mixed"
          ? "People meet as few others twice as the draw can manage."
          : "The Companion’s movement: East and West (the 1st and 3rd seats) go on to the next table. The others stay, so they meet again, and keep any table of three or five."}
      </p>
    </>
  );
}

export const numbered = (thing: string, numbers: number[]) =>
  `${thing}${numbers.length === 1 ? "" : "s"} ${numbers.length === 2 ? numbers.join(" and ") : ranges(numbers)}`;

export const waiting = ({ sessions }: ClubEventView) =>
  sessions.filter(({ state }) => state === "waiting");

/** What a change of players does to the draw. `from` is the first session that it touches. */
export function redrawWords(event: ClubEventView, from = 1): string {
  const numbers = waiting(event).flatMap(({ number }) => (number >= from ? number : []));
  return redrawOf(event, numbers);
}

export function redrawOf(event: ClubEventView, numbers: number[]): string {
  if (numbers.length === 0) return "No session will be drawn again.";
  const rest = numbers.length < event.sessions.length ? " Earlier sessions stay as they are." : "";
  const [which, them] = [numbered("Session", numbers), numbers.length > 1 ? "them" : "it"];
  return `${which} will be drawn again. Any swaps that you made in ${them} will be lost, and printed seating will be out of date.${rest}`;
}

export const sizeWords = (players: number, sessions: number) =>
  `${count(players, "player")} · ${count(sessions, "session")}`;
