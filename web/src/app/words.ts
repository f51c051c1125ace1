import { presentation } from "../games";
import type { Aim, PracticeView, Result, ScoreLine, TableView } from "../protocol.gen";
import { tileName } from "../tiles";

export const WINDS = { E: "East", S: "South", W: "West", N: "North" };

export const points = (amount: number) => amount.toLocaleString("en-AU").replace("-", "−");
export const signed = (amount: number) => (amount > 0 ? "+" : "") + points(amount);
export const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;
export const tileNames = (tiles: string[]) => tiles.map((tile) => tileName(tile)).join(", ");
export const roundWord = (game: TableView["game"]) => presentation(game).round;

export const worthOf = ({ value, value_is }: Aim) =>
  `worth ${value_is === "about" ? "about " : ""}${points(value)}${value_is === "concealed" ? " if concealed" : ""}`;
export const whyNot = ({ why_not }: Aim) => why_not || "Cannot be made";

export const seatName = (view: TableView, seat: number) =>
  seat === view.you ? "You" : (view.seats[seat]?.name ?? "");

/** "You win" or "Mei wins". */
export const seatDoes = (view: TableView, seat: number, verb: string) =>
  `${seatName(view, seat)} ${verb}${seat === view.you ? "" : "s"}`;

/** The other hand that a practised one was scored as. A Monster title is a grade, not a hand. */
export function scoredAs(view: TableView, result: Result, practising?: PracticeView | null) {
  const title = result.hands[result.seat ?? 0]?.title;
  const { winHasOneName } = presentation(view.game).table;
  return practising?.made && winHasOneName && title !== practising.name ? title : null;
}

export function winWords(view: TableView, result: Result, practising?: PracticeView | null) {
  const { seat, hands } = result;
  const title = scoredAs(view, result, practising) ? practising?.name : hands[seat ?? 0]?.title;
  return `${seatDoes(view, seat ?? 0, "win")}${title ? ` with ${title}` : ""}!`;
}

/** How the deal left the viewer's total. */
export function netWords({ result, you }: TableView): string {
  const net = result?.net[you ?? -1] ?? 0;
  return net === 0 ? "" : `You ${net > 0 ? "gain" : "lose"} ${points(Math.abs(net))} points.`;
}

export const listed = (names: string[]) =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.slice(-1)}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];

/** What one line of a score adds. */
export function lineWorth({ amount, unit }: ScoreLine): string {
  if (unit === "note") return "";
  if (unit === "doubles") return count(amount, "double");
  return unit === "tai" ? `${amount} Tai` : points(amount);
}
