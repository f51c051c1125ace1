import type { Result, TableView } from "../protocol.gen";
import { tileName } from "../tiles";

export const WINDS = { E: "East", S: "South", W: "West", N: "North" };

export const points = (amount: number) => amount.toLocaleString("en-AU").replace("-", "−");
export const signed = (amount: number) => (amount > 0 ? "+" : "") + points(amount);
export const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;
export const tileNames = (tiles: string[]) => tiles.map((tile) => tileName(tile)).join(", ");
export const roundWord = (game: TableView["game"]) => (game === "monster" ? "circuit" : "round");

export const seatName = (view: TableView, seat: number) =>
  seat === view.you ? "You" : (view.seats[seat]?.name ?? "");

/** "You win" or "Mei wins". */
export const seatDoes = (view: TableView, seat: number, verb: string) =>
  `${seatName(view, seat)} ${verb}${seat === view.you ? "" : "s"}`;

export function winWords(view: TableView, { seat, hands }: Result): string {
  const title = hands[seat ?? 0]?.title;
  return `${seatDoes(view, seat ?? 0, "win")}${title ? ` with ${title}` : ""}!`;
}

/** How the deal left the viewer's total. */
export function netWords({ result, you }: TableView): string {
  const net = result?.net[you ?? -1] ?? 0;
  return net === 0 ? "" : `You ${net > 0 ? "gain" : "lose"} ${points(Math.abs(net))} points.`;
}

export const listed = (names: string[]) =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.slice(-1)}`;
