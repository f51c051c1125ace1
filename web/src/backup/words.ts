import { count, listed } from "../app/words";
import type { LeftOut, Merged, Restored } from "../protocol.gen";

/** What a backup would be without. Empty if it would be whole. */
export function omissions({ games, sheets, events, rules }: LeftOut): string {
  const parts = [
    games && count(games, "game"),
    sheets && count(sheets, "score sheet"),
    events && count(events, "event"),
    rules && `${count(rules, "set")} of house rules`,
  ].filter((part): part is string => Boolean(part));
  if (!parts.length) return "";
  const they = games + sheets + events + rules === 1 ? "It is" : "They are";
  return `A backup will leave out ${listed(parts)}. ${they} damaged, or from a later Sparrow.`;
}

function fates(kind: string, { added, updated, both, same }: Merged): string {
  const parts = [
    added && `${added} added`,
    updated && `${updated} brought up to date`,
    both && `${both} kept beside a different version that was here`,
    same && `${same} already here`,
  ].filter((part): part is string => Boolean(part));
  return parts.length ? `${kind}: ${listed(parts)}.` : "";
}

/** What restoring did, a sentence for each kind of thing. */
export function outcome(done: Restored): string[] {
  const lines = [
    fates("Games", done.games),
    done.with_friends
      ? `In ${count(done.with_friends, "game")} with friends, you have the finished deals, ` +
        "and bots now sit in your friends’ places."
      : "",
    fates("Score sheets", done.sheets),
    fates("Events", done.events),
    fates("House rules", done.rules),
    done.settings ? "Your settings are as they were in the backup." : "",
  ].filter(Boolean);
  return lines.length ? lines : ["The backup had nothing to add."];
}
