// Fetching a sheet and keeping it fresh, and the sheets that others have let this device edit.
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../app/api";
import { recall, remember } from "../app/storage";
import type { SheetEdit, SheetSummary, SheetView } from "../protocol.gen";

const POLL_MS = 2000;
const MOST_KEPT = 50;

export type Edit = Pick<SheetEdit, "id" | "revision" | "action"> & Partial<SheetEdit>;
export type Source = {
  refresh: () => Promise<SheetView>;
  send: (edit: Edit) => Promise<void>;
  remove: (revision: number) => Promise<void>;
};

export function useSheet(id: string, key: string) {
  const [sheet, setSheet] = useState<SheetView | null>(null);
  const [problem, setProblem] = useState("");
  const [gone, setGone] = useState(false);
  const known = useRef<SheetView | null>(null);
  // Answers can overtake one another.
  const take = (view: SheetView) => {
    if (!known.current || view.revision > known.current.revision) known.current = view;
    setSheet(known.current);
    return known.current;
  };
  const source: Source = {
    refresh: async () => take(await api<SheetView>(`/sheets/${id}`)),
    send: async (edit) => {
      take(await api<SheetView>(`/sheets/${id}/edits`, { ...edit, key }));
    },
    remove: async (revision) => {
      await api(`/sheets/${id}/remove`, { key, revision });
      forgetSheet(id);
    },
  };

  useEffect(() => {
    let asked = 0;
    const poll = async () => {
      // One at a time, but a request that hangs is not waited for without end.
      if ((document.hidden && known.current) || Date.now() - asked < 5 * POLL_MS) return;
      asked = Date.now();
      try {
        const held = known.current?.revision;
        const same = held !== undefined && held === (await api<number>(`/sheets/${id}/revision`));
        if (!same) await source.refresh();
        setProblem("");
      } catch (error) {
        setProblem((error as Error).message);
        setGone((error as { status?: number }).status === 400); // Any other failure may pass.
      }
      asked = 0;
    };
    poll();
    const timer = setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [id]);
  return { sheet, problem, gone, source };
}

export function keptSheets(): SheetSummary[] {
  const kept = recall("sheets");
  return Array.isArray(kept) ? kept.filter((each) => Array.isArray(each?.names)) : [];
}

const othersThan = (id: string) => keptSheets().filter((each) => each.id !== id);

export const forgetSheet = (id: string) => remember("sheets", othersThan(id));

export function keepSheet(sheet: SheetView, key: string) {
  const { id, title, rules_name, names, started_at } = sheet;
  const summary = { id, key, title, rules_name, names, started_at, deals: sheet.deals.length };
  remember("sheets", [summary, ...othersThan(id)].slice(0, MOST_KEPT));
}
