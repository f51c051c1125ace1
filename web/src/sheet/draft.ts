// A deal being typed in. It stays on the device until the sheet has it or it is cancelled.
import { useState } from "preact/hooks";
import { newId } from "../app/ids";
import { recall, remember } from "../app/storage";
import type { SheetDeal, SheetEntry, SheetMark, SheetView } from "../protocol.gen";
import type { Draft as Hand } from "../scorer/Questions";

export type Draft = {
  id: string;
  revision: number;
  /** The deal being corrected. */
  deal: string | null;
  entry: SheetEntry;
  /** The entry as it was first sent. */
  sent: string | null;
  /** Who the sheet said would be there, sit out and deal, when this was begun. */
  begun?: Pick<SheetEntry, "out" | "dealer" | "present">;
  /** By player: the tiles in the scorer, and what is in the box if it is not a score. */
  hands?: Record<number, Hand | undefined>;
  mistyped?: Record<number, string | undefined>;
};

export const UNMARKED: SheetMark = {
  score: null,
  special: null,
  value: null,
  concealed: false,
  faulty_claims: 0,
  title: null,
  counted_for: null,
  tiles: null,
  ruling: false,
};

export function newDeal(sheet: SheetView, how: Pick<SheetEntry, "ending" | "player">): Draft {
  const { dealer, out, present } = sheet.next;
  const begun = { dealer, out, present };
  const entry = { ...how, ...begun, marks: marksFor(sheet, []), giver: null, careless: null };
  return { id: newId(), revision: sheet.revision, deal: null, entry, sent: null, begun };
}

/** One for each name, since more may have joined the sheet. */
const marksFor = (sheet: SheetView, marks: SheetMark[]) =>
  sheet.names.map((_, player) => marks[player] ?? UNMARKED);

/** A whole number, with or without commas between its thousands; null if blank; else undefined. */
export function readScore(typed: string): number | null | undefined {
  const text = typed.trim();
  if (!text) return null;
  return /^(\d{1,7}|([1-9]\d{0,2}|[1-9],\d{3}),\d{3})$/.test(text)
    ? +text.replace(/,/g, "")
    : undefined;
}

/** The draft with these changes, less whatever was entered for a part that a player no longer has. */
export function changed(draft: Draft, changes: Partial<SheetEntry>): [Draft, cleared: number[]] {
  const entry = { ...draft.entry, ...changes };
  const absent = (player: number | null) =>
    player === null || player === entry.out || entry.present?.includes(player) === false;
  for (const part of ["player", "giver", "dealer", "careless"] as const) {
    if (absent(entry[part])) entry[part] = null;
  }
  const recast = entry.player === draft.entry.player ? [] : [entry.player, draft.entry.player];
  if (recast.length) entry.giver = entry.careless = null;
  const [hands, mistyped, cleared] = [{ ...draft.hands }, { ...draft.mistyped }, [] as number[]];
  entry.marks = entry.marks.map((mark, player) => {
    if (!absent(player) && !recast.includes(player)) return mark;
    if (mark.score !== null || mark.special || mark.value != null) cleared.push(player);
    hands[player] = mistyped[player] = undefined;
    const liable = !absent(player) && player !== entry.player;
    return { ...UNMARKED, faulty_claims: liable ? mark.faulty_claims : 0 };
  });
  return [{ ...draft, entry, hands, mistyped }, cleared];
}

/** A deal for the end of the sheet follows who is now there, sits out and deals. */
function reseated(draft: Draft, sheet: SheetView): [Draft, string] {
  const { out, dealer, present } = sheet.next;
  const same = String(draft.entry.present ?? present) === String(present);
  if (same && draft.begun?.out === out && draft.begun.dealer === dealer) return [draft, ""];
  const begun = { out, dealer, present };
  const marks = marksFor(sheet, draft.entry.marks);
  const [moved] = changed({ ...draft, begun }, { ...begun, marks });
  if (!same) return [moved, " The players have changed, so check the scores."];
  const back = draft.entry.out;
  if (out === null || back === null || out === back) return [moved, ""];
  return [
    moved,
    ` ${sheet.names[out]} now sits out and ${sheet.names[back]} plays, so check the scores.`,
  ];
}

export function correction(sheet: SheetView, { id, entry, standing }: SheetDeal): Draft {
  return {
    id: newId(),
    revision: sheet.revision,
    deal: id,
    entry: { ...entry, marks: marksFor(sheet, entry.marks), present: standing.present },
    sent: null,
  };
}

export const placeOf = (sheet: SheetView, id: string | null) =>
  sheet.deals.findIndex((deal) => deal.id === id);

/** The sheet has this very deal, though its answer may have been lost. */
export const arrived = (draft: Draft, sheet: SheetView) =>
  draft.sent === JSON.stringify(draft.entry) && placeOf(sheet, draft.id) >= 0;

/** The draft moved on to a sheet that has changed under it, and what its editor should know. */
export function rebased(draft: Draft, sheet: SheetView): [Draft, string] {
  const moved = { ...draft, revision: sheet.revision, sent: null };
  const at = placeOf(sheet, draft.deal ?? draft.id);
  const own = sheet.deals[at];
  if (own) {
    const news = `Deal ${at + 1} now reads “${own.summary}”. Save again to replace it, or cancel.`;
    return [{ ...moved, id: newId(), deal: own.id }, news];
  }
  if (draft.deal) {
    const news = "This deal has been removed. Save again to add it at the end, or cancel.";
    const [last, seating] = reseated({ ...moved, id: newId(), deal: null }, sheet);
    return [last, news + seating];
  }
  const [next, seating] = reseated(moved, sheet);
  const last = sheet.deals[sheet.deals.length - 1];
  if (!last) return [next, `Save again to add it.${seating}`];
  const latest = `Deal ${sheet.deals.length} reads “${last.summary}”.`;
  return [next, `${latest} If that is this deal, cancel. If not, save again.${seating}`];
}

export function useDraft(sheet: string): [Draft | null, (draft: Draft | null) => void] {
  const [draft, setDraft] = useState(() => {
    const kept = recall(`draft.${sheet}`) as Draft | null;
    return Array.isArray(kept?.entry?.marks) ? kept : null;
  });
  const keep = (next: Draft | null) => {
    remember(`draft.${sheet}`, next);
    setDraft(next);
  };
  return [draft, keep];
}
