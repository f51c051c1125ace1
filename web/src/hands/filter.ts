import type { Family, Listed } from "./families";

/** What a list is narrowed to. An empty part lets every hand through. */
export type Filter = { family: Family | ""; value: string; claims: "" | "yes" | "no" };

export const NO_FILTER: Filter = { family: "", value: "", claims: "" };

export const isFiltered = ({ family, value, claims }: Filter) => Boolean(family || value || claims);

export function passes({ filing }: Pick<Listed, "filing">, filter: Filter): boolean {
  if (!filing) return !isFiltered(filter);
  const { family, value, claims } = filter;
  return (
    (!family || filing.families.includes(family)) &&
    (!value || filing.values.includes(Number(value))) &&
    (!claims || filing.claimable === (claims === "yes"))
  );
}

export const valuesIn = (hands: Listed[]) =>
  [...new Set(hands.flatMap(({ filing }) => filing?.values ?? []))].sort((a, b) => a - b);
