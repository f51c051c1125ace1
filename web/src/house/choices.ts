// The rules on offer to this device. The home page loads this, so it stays small.
import { api } from "../app/api";
import { recall, remember } from "../app/storage";
import type { RulesChoice } from "../protocol.gen";

const MOST_KEPT = 50;
type Kept = { id: string; key: string };

/** Rules whose link was opened here, each with its key if the link had one. */
function kept(): Kept[] {
  const all = recall("house");
  return Array.isArray(all) ? all.filter((each) => typeof each?.id === "string") : [];
}

export const keptKey = (id: string) => kept().find((each) => each.id === id)?.key ?? "";
const others = (id: string) => kept().filter((each) => each.id !== id);
export const forget = (id: string) => remember("house", others(id));
export const keep = (id: string, key: string) =>
  remember("house", [{ id, key }, ...others(id)].slice(0, MOST_KEPT));

/** The rules that the address names, as `?rules=ID`. */
export const linkedRules = () => new URLSearchParams(location.search).get("rules") ?? "";

export function rulesChoices(): Promise<RulesChoice[]> {
  const also = [linkedRules(), ...kept().map(({ id }) => id)].filter(Boolean).join(",");
  return api<RulesChoice[]>(also ? `/rules?${new URLSearchParams({ also })}` : "/rules");
}
