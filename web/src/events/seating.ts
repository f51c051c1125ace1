// Who sits where, in the words and the order of the projector and the printed pages.
import { count, ORDINALS } from "../app/words";
import { presentation } from "../games";
import type { ClubEventView, Placing, SessionView } from "../protocol.gen";

export type Seated = { player: number; name: string; table: number; seat: number };

/** "East" or, in a game without winds, "1st". */
export function seatWord({ game }: ClubEventView, seat: number): string {
  const { showsWinds, sheet } = presentation(game);
  return (showsWinds && sheet.seats[seat]) || (ORDINALS[seat] ?? "");
}

/** What the seats' words leave unsaid. */
export function seatKey({ game }: ClubEventView, sessions: SessionView[]): string {
  const fives = sessions.some(({ tables }) => tables.some(({ players }) => players.length > 4));
  const notes = [
    !presentation(game).showsWinds && "1st deals first.",
    fives && "5th sits out first.",
  ];
  return notes.filter(Boolean).join(" ");
}

const collator = new Intl.Collator("en-AU", { numeric: true });
export const byName = (a: { name: string }, b: { name: string }) =>
  collator.compare(a.name, b.name);

export const seatedIn = ({ tables }: SessionView): Seated[] =>
  tables
    .flatMap(({ number, players, names }) =>
      players.map((player, seat) => ({ player, name: names[seat] ?? "", table: number, seat })),
    )
    .sort(byName);

export const eventTitle = ({ title }: { title: string }) => title || "Club day";

export const sessionLength = (deals: number | null) =>
  deals === null ? "until the bell" : count(deals, "deal");

export const placeWord = ({ place, tied }: Placing) =>
  place === null ? "" : `${tied ? "=" : ""}${place}`;

export const tablesOut = ({ tables }: SessionView) =>
  tables.filter(({ state }) => state === "out").map(({ number }) => number);

export const isOver = ({ sessions }: ClubEventView) =>
  sessions.every(({ state }) => state === "finished");

/** The session that people need seats for. One slow table does not hold the hall back. */
export function sessionInHand({ sessions }: ClubEventView): SessionView | undefined {
  const latest = sessions.filter(({ state }) => state !== "waiting").pop();
  if (latest?.state === "playing") return latest;
  return sessions.find(({ state }) => state === "waiting") ?? latest;
}

/** As "1, 2, 4–9". */
export function ranges(numbers: number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs[runs.length - 1];
    if (run?.includes(number - 1)) run.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.pop()}` : run.join(", "))).join(", ");
}

export const inGroups = <T>(all: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, at) =>
    all.slice(at * size, (at + 1) * size),
  );
