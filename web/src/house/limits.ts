// What a shape's numbers, x and y, may be: the `where x is 2-8` at its end.

/** By letter, as written: "2-8" or "19". A letter that may be any number is left out. */
export type Limits = Record<string, string>;

export const DIGITS = [..."123456789"];

const LIMIT = /([xy])\s+is\s+([1-9]-[1-9]|[1-9]+)/g;
const WHERE = new RegExp(`\\bwhere\\s+${LIMIT.source}(?:\\s+and\\s+${LIMIT.source})?\\s*$`);

export const withoutLimits = (shape: string) => shape.replace(WHERE, "");

export function limitsOf(shape: string): Limits {
  const found = [...(WHERE.exec(shape)?.[0] ?? "").matchAll(LIMIT)];
  return Object.fromEntries(found.map(([, letter, limit]) => [letter, limit]));
}

export function digitsIn(limit = ""): string[] {
  const [low = "", high] = limit.split("-");
  return DIGITS.filter((digit) => (high ? low <= digit && digit <= high : low.includes(digit)));
}

/** Empty if the digits are no limit, being all or none. */
export function asLimit(digits: string[]): string {
  const all = [...digits].sort().join("");
  if (all.length === DIGITS.length) return "";
  return all.length > 2 && DIGITS.join("").includes(all) ? `${all[0]}-${all.slice(-1)}` : all;
}

export function whereClause(limits: Limits, letters: string[]): string {
  const said = letters.flatMap((letter) =>
    limits[letter] ? `${letter} is ${limits[letter]}` : [],
  );
  return said.length ? ` where ${said.join(" and ")}` : "";
}
