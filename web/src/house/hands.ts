// The winning hands and yaku in a draft of the rules.

import { editing } from "../games/editing";
import { type Building, type Data, put, within } from "./drafts";

export const allHands = (data: Data): Building[] =>
  Object.keys(editing(data.game).tables).flatMap((table) =>
    Object.entries(within(data, table)).map(([id, hand]) => ({ table, id, hand: hand as Data })),
  );

/** How a hand of these rules is edited. */
export function tableOf(data: Data, { table }: Building) {
  const found = editing(data.game).tables[table];
  if (!found) throw new Error(`These rules have no table of hands called ${table}.`);
  return found;
}

export function newHand(game: unknown): Building {
  const { table, fields } = editing(game).newHand;
  return { table, id: "", hand: { name: "", shape: "", on: true, ...fields } };
}

/** The rules with the hand in them. A new hand's id comes from its name. */
export function withHand(data: Data, { table, id, hand }: Building): [Data, string] {
  const words = String(hand.name)
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[a-z][a-z0-9]*/g);
  const stem = words?.join("-").slice(0, 24).replace(/-$/, "") ?? "house-hand";
  const taken = new Set(allHands(data).map((each) => each.id));
  let key = id || stem;
  for (let n = 2; !id && taken.has(key); n++) key = `${stem}-${n}`;
  return [put(data, table, key, hand), key];
}

/** The preset's wording and page describe the preset's tiles, so they go and come with those. */
export function reshaped(hand: Data, shape: string, usual: Data | null): Data {
  const next: Data = { ...hand, shape };
  if (!usual || ![undefined, usual.wording].includes(hand.wording)) return next;
  for (const key of ["wording", "page"]) {
    if (shape === usual.shape) next[key] ??= usual[key];
    else if (hand.shape === usual.shape && hand[key] === usual[key]) next[key] = undefined;
  }
  return next;
}
