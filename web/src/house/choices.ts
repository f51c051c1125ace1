// The rules on offer to this device. The home page loads this, so it stays small.

import { currentQuery } from "../app/navigation";
import { keptList } from "../app/storage";
import { client } from "../operations.gen";
import type { RulesChoice } from "../protocol.gen";

type Kept = { id: string; key: string };

/** Rules whose link was opened here, each with its key if the link had one. */
const kept = keptList<Kept>("house", 50, (each) => typeof each.id === "string");
export const { keep, forget } = kept;

export const keptKey = (id: string) => kept.all().find((each) => each.id === id)?.key ?? "";

/** A name that tells someone else's rules from others of the same name. */
export function listedName({ id, name, shared }: RulesChoice, all: RulesChoice[]): string {
  const twin = all.some((other) => other.id !== id && other.name === name);
  return twin && shared ? `${name} (from a link)` : name;
}

/** The rules that the address names, as `?rules=ID`. */
export const linkedRules = () => currentQuery().get("rules") ?? "";

export function rulesChoices(): Promise<RulesChoice[]> {
  const also = [linkedRules(), ...kept.all().map(({ id }) => id)].filter(Boolean).join(",");
  return client.listRules({ also: also || undefined });
}
