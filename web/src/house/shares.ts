// Sums that may be shares of the limit, written as "50%".

import { points } from "../app/words";
import { bounds } from "../operations.gen";
import { type Data, put, within } from "./drafts";

const MOST_PERCENT = bounds.percent.most;

export function percentOf(value: unknown): number | null {
  const percent =
    typeof value === "string" && /^\d{1,4}%$/.test(value) && Number.parseInt(value, 10);
  return percent !== false && percent <= MOST_PERCENT ? percent : null;
}

export function limitOf(data: Data): number | null {
  const { limit } = within(data, "payment");
  return typeof limit === "number" ? limit : null;
}

/** What a percentage comes to, rounded down as in play. Null while either is half typed. */
export const pointsOf = (percent: unknown, limit: number | null) =>
  typeof percent === "number" && limit !== null ? Math.floor((percent * limit) / 100) : null;

export function inPoints(percent: unknown, limit: number | null): string {
  const sum = pointsOf(percent, limit);
  return sum === null ? "" : `${points(sum)} points`;
}

function withSums(data: Data, usual: Data, change: (now: unknown, was: number) => unknown): Data {
  const step = (table: Data, usualTable: Data, key: string): Data => {
    const was = usualTable[key];
    if (typeof was !== "number" || !(key in table)) return table;
    return { ...table, [key]: change(table[key], was) };
  };
  const places: [string, string][] = [
    ["payment", "dragon_sets"],
    ["penalties", "faulty_out"],
    ...Object.keys(within(data, "ready")).map((tier): [string, string] => ["ready", tier]),
  ];
  let next = data;
  for (const [table, key] of places) {
    next = { ...next, [table]: step(within(next, table), within(usual, table), key) };
  }
  for (const [id, hand] of Object.entries(within(data, "hands"))) {
    next = put(next, "hands", id, step(hand as Data, within(within(usual, "hands"), id), "ready"));
  }
  return next;
}

/** The sums left as usual become shares under another limit, and points again under the usual. */
export function followingLimit(data: Data, usual: Data): Data {
  const limit = limitOf(usual);
  if (limit === null) return data;
  return withSums(data, usual, (now, was) => {
    const share = `${(100 * was) / limit}%`;
    if (now !== was && now !== share) return now;
    return limitOf(data) === limit ? was : share;
  });
}
