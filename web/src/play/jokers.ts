// What a call would cost in jokers.
import type { Option, TableView } from "../protocol.gen";
import { JOKER } from "../tiles";
import type { CallGroup } from "./choices";

type Holding = Pick<TableView, "strict" | "offer" | "hand" | "you"> & {
  seats: Pick<TableView["seats"][number], "melds">[];
};

const SETS: Option["kind"][] = ["pung", "kong", "concealed-kong", "added-kong"];
const jokersIn = (tiles: string[]) => tiles.filter((tile) => tile === JOKER).length;

/** How many leave the hand. An added kong's tiles include those already in its pung. */
export function jokersSpent(view: Holding, { kind, tiles }: Option): number {
  if (!SETS.includes(kind)) return 0;
  const melds = kind === "added-kong" ? (view.seats[view.you ?? 0]?.melds ?? []) : [];
  const pung = melds.find((meld) =>
    meld.tiles.every((tile) => tile === tiles[0] || tile === JOKER),
  );
  return jokersIn(tiles) - jokersIn(pung?.tiles ?? []);
}

export const spentWords = (spent: number) =>
  spent === 0 ? "no joker" : spent === 1 ? "uses a joker" : `uses ${spent} jokers`;

/** What a call's button says under its name, if the call could spend a joker. */
export function jokerNote(view: Holding, { kind, options }: CallGroup): string {
  if (!SETS.includes(kind) || !view.hand.includes(JOKER)) return "";
  // A strict table must not tell a sound claim from a faulty one, so they all read alike.
  if (view.strict && view.offer) return "may use joker";
  const spent = options.map((option) => jokersSpent(view, option));
  const [fewest, most] = [Math.min(...spent), Math.max(...spent)];
  if (most === 0) return "";
  if (fewest === most) return spentWords(most);
  return fewest === 0 ? "may use joker" : "uses jokers";
}
