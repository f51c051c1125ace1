// Not crypto.subtle, which browsers withhold over plain http on a home network.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { recall, remember } from "../app/storage";
import type { Seal, TableView } from "../protocol.gen";

/** `unseen`: the wall fits its hash, but this browser did not see that hash during play. */
export type Verdict = "sealed" | "matches" | "differs" | "unseen";
export type Check = { verdict: Verdict; hash: string };

type Seen = { table: string; deal: number; hash: string };
const TABLES_KEPT = 50;
const seenHere = new Map<string, Seen>();

const hashOf = (salt: string, wall: string) => bytesToHex(sha256(utf8ToBytes(`${salt} ${wall}`)));

export function check({ hash, salt, wall }: Seal, seen: string | null, ended: boolean): Check {
  const promised = seen ?? hash;
  if (!ended) return { verdict: promised === hash ? "sealed" : "differs", hash: promised };
  const fits = salt !== null && wall !== null && hashOf(salt, wall) === promised;
  return { verdict: fits ? (seen ? "matches" : "unseen") : "differs", hash: promised };
}

/** Keeps the first hash that it is shown in each deal, and holds the server to that one. */
export function checkSeal(table: string, { deal, seal, result }: TableView): Check {
  let seen = seenHere.get(table);
  if (seen?.deal !== deal) {
    const saved = recall("seals");
    const all: Seen[] = Array.isArray(saved) ? saved.filter((each) => each?.table) : [];
    seen = all.find((each) => each.table === table && each.deal === deal);
    if (!seen && !result) {
      seen = { table, deal, hash: seal.hash };
      const others = all.filter((each) => each.table !== table);
      remember("seals", [seen, ...others].slice(0, TABLES_KEPT));
    }
    if (seen) seenHere.set(table, seen);
  }
  return check(seal, seen?.hash ?? null, result !== null);
}
