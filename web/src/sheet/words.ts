import { capital, points, WINDS } from "../app/words";
import { presentation } from "../games";
import type { SheetMark, SheetStanding, SheetView } from "../protocol.gen";

export const titleOf = (sheet: { title: string }) => sheet.title || "Score sheet";

export const roundOf = (sheet: SheetView, standing: SheetStanding) => {
  const { showsWinds, round } = presentation(sheet.game);
  if (showsWinds) return `${WINDS[standing.round_wind]} ${round}`;
  return `${capital(round)} ${standing.round}`;
};

/** "South", "Dealer", "Sits out", "Away", or nothing. */
export function roleOf(sheet: SheetView, standing: SheetStanding, player: number): string {
  if (player === standing.out) return "Sits out";
  if (!standing.present.includes(player)) return "Away";
  if (!presentation(sheet.game).showsWinds) return player === standing.dealer ? "Dealer" : "";
  const seat = standing.seats.find((each) => each.player === player);
  return seat ? WINDS[seat.wind] : "";
}

export const playing = ({ present, out }: Pick<SheetStanding, "present" | "out">) =>
  present.filter((player) => player !== out);

/** What stands in place of a change of points, for someone who did not play the deal. */
export function absence(standing: SheetStanding, player: number): string {
  if (player === standing.out) return "out";
  return standing.present.includes(player) ? "" : "away";
}

export const goulashWords = ({ pool }: SheetStanding) =>
  pool ? `Goulash, with ${points(pool)} in the pool` : "Goulash";

export const addsPoints = (sheet: SheetView) => sheet.awards.length > 0;

export const rulesOf = (sheet: SheetView) =>
  addsPoints(sheet) ? `${sheet.rules_name}, added points` : sheet.rules_name;

export const totalsOf = (sheet: SheetView) => [
  sheet.names.map(() => sheet.starting_points),
  ...sheet.deals.map((deal) => deal.totals),
];

/** Players as the options of a `Choice`. */
export const named = ({ names }: SheetView, players: number[]) =>
  players.map((each): [number, string] => [each, names[each] ?? ""]);

export const specialOf = ({ specials }: SheetView, mark: SheetMark) =>
  specials.find((hand) => hand.id === mark.special && hand.concealed === mark.concealed);
