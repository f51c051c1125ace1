// A deal being typed in. It stays on the device until the sheet has it or it is cancelled.
import { useState } from "preact/hooks";
import { newId } from "../app/ids";
import { recall, remember } from "../app/storage";
import type { SheetDeal, SheetEntry, SheetMark, SheetView } from "../protocol.gen";

export type Draft = {
  id: string;
  revision: number;
  /** The deal being corrected. */
  deal: string | null;
  entry: SheetEntry;
  /** The entry as it was first sent. */
  sent: string | null;
};

export const UNMARKED: SheetMark = {
  score: null,
  special: null,
  concealed: false,
  faulty_claims: 0,
  title: null,
  counted_for: null,
};

export function newDeal(sheet: SheetView, how: Pick<SheetEntry, "ending" | "player">): Draft {
  const { dealer, out } = sheet.next;
  const entry = { ...how, marks: sheet.names.map(() => UNMARKED), giver: null, dealer, out };
  return { id: newId(), revision: sheet.revision, deal: null, entry, sent: null };
}

export function correction(sheet: SheetView, { id, entry }: SheetDeal): Draft {
  const marks = sheet.names.map((_, player) => entry.marks[player] ?? UNMARKED);
  return {
    id: newId(),
    revision: sheet.revision,
    deal: id,
    entry: { ...entry, marks },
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
    return [{ ...moved, id: newId(), deal: null }, news];
  }
  const last = sheet.deals[sheet.deals.length - 1];
  if (!last) return [moved, "Save again to add it."];
  const latest = `Deal ${sheet.deals.length} reads “${last.summary}”.`;
  return [moved, `${latest} If that is this deal, cancel. If not, save again.`];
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
