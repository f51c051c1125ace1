import { WINDS } from "../app/words";
import type { SheetStanding, SheetView } from "../protocol.gen";

export const day = (time: string) =>
  new Date(time).toLocaleDateString("en-AU", { dateStyle: "medium" });

export const titleOf = (sheet: { title: string }) => sheet.title || "Score sheet";

export const roundOf = (sheet: SheetView, standing: SheetStanding) =>
  sheet.game === "monster" ? `Circuit ${standing.round}` : `${WINDS[standing.round_wind]} round`;

/** "South", "Dealer", "Sits out", or nothing. */
export function roleOf(sheet: SheetView, standing: SheetStanding, player: number): string {
  if (player === standing.out) return "Sits out";
  if (sheet.game === "monster") return player === standing.dealer ? "Dealer" : "";
  const seat = standing.seats.find((each) => each.player === player);
  return seat ? WINDS[seat.wind] : "";
}

export const playing = (sheet: SheetView, standing: SheetStanding) =>
  [...sheet.names.keys()].filter((player) => player !== standing.out);

export const totalsOf = (sheet: SheetView) => [
  sheet.names.map(() => sheet.starting_points),
  ...sheet.deals.map((deal) => deal.totals),
];
