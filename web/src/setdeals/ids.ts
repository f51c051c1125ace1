// A set deal's id is a version, a hyphen, and a date or a code. The home page loads this.

import { isoDay } from "../app/dates";

const DATED = /^1-(\d{4}-\d\d-\d\d)$/;
// At noon, which no change of the clocks skips.
export const noonOf = (day: string) => new Date(`${day}T12:00`);

export function daysAfter(day: string, days: number): string {
  const time = noonOf(day);
  time.setDate(time.getDate() + days);
  return isoDay(time);
}

export const idOfDay = (day: string) => `1-${day}`;

export function dealName(id: string): string {
  const day = DATED.exec(id)?.[1];
  if (!day) return `Set deal ${id.slice(id.indexOf("-") + 1).toUpperCase()}`;
  return `Set deal of ${noonOf(day).toLocaleDateString("en-AU", { dateStyle: "medium" })}`;
}

export const dealPath = (rules: string, id: string) =>
  `/deal?${new URLSearchParams({ rules, id })}`;
