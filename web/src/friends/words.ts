import { count, listed } from "../app/words";
import type { Chair, Company } from "../protocol.gen";

const levelName = (level: string) => level.charAt(0).toUpperCase() + level.slice(1);

const LEVELS: Record<string, string> = {
  novice: "still learning",
  steady: "a fair game",
  expert: "hard to beat",
};

/** A level as a picker lists it. */
export const levelChoice = (level: string) =>
  LEVELS[level] ? `${levelName(level)}: ${LEVELS[level]}` : levelName(level);

export const duration = (seconds: number) =>
  seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");

/** The seats of those whom the table may have to wait for. */
export const absent = (company: Company | null) =>
  company?.chairs.flatMap(({ away, minded }, seat) => (away && !minded ? [seat] : [])) ?? [];

export function awayWords(company: Company): string {
  const names = absent(company).map((seat) => company.chairs[seat]?.name ?? "");
  return names.length === 0 ? "" : `${listed(names)} ${names.length > 1 ? "are" : "is"} away.`;
}

export function presence({ bot, away, minded }: Chair): string {
  if (minded) return "Away, bot playing";
  if (away) return "Away";
  return bot ? `${levelName(bot)} bot` : "Here";
}
