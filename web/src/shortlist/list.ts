// A short list is house rules with every special hand switched off but those ticked.

import { type Data, within } from "../house/drafts";

const TABLES = ["hands", "going_out"];

/** The ids of the hands that can be ticked. Ordinary hands are always played. */
export const tickable = (data: Data) => TABLES.flatMap((table) => Object.keys(within(data, table)));

export function withOnly(data: Data, ticked: string[]): Data {
  const switched = (table: string) =>
    Object.entries(within(data, table)).map(([id, hand]) => [
      id,
      { ...(hand as Data), on: ticked.includes(id) },
    ]);
  const tables = TABLES.map((table) => [table, Object.fromEntries(switched(table))]);
  return { ...data, ...Object.fromEntries(tables) };
}
