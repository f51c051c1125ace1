import { listed } from "../app/words";
import type { PastDeal, PastGame, TableSummary } from "../protocol.gen";
import { dealName } from "../setdeals/ids";

type Players = Pick<PastGame, "names" | "you">;

export const namesOf = ({ names, you }: Players) =>
  names.map((name, seat) => (seat === you ? "You" : name));

export function whoWon(game: Players, totals: number[]): string {
  const first = namesOf(game).filter((_, seat) => totals[seat] === Math.max(...totals));
  first.sort((a, b) => Number(b === "You") - Number(a === "You"));
  return `${listed(first)} ${first.length > 1 ? "shared first place" : "won"}`;
}

export function howItEnded(game: Players, { ending, seat, title }: PastDeal): string {
  if (seat === null) return "Drawn";
  const name = namesOf(game)[seat];
  if (ending === "faulty-out") return `${name} made a faulty Mah Jong`;
  return `${name} won${title ? ` with ${title}` : ""}`;
}

export const gameName = ({ practising, rules_name, set_deal }: TableSummary) =>
  set_deal ? dealName(set_deal) : practising ? `Practising ${practising}` : rules_name;
