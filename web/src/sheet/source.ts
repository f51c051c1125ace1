// Fetching a sheet and keeping it fresh, and the sheets that others have let this device edit.

import { useEffect, useRef, useState } from "preact/hooks";
import { keptList } from "../app/storage";
import { client } from "../operations.gen";
import type { SheetEdit, SheetSummary, SheetView } from "../protocol.gen";

const POLL_MS = 2000;
export const PATIENCE_MS = 10_000;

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
    refresh: async () => take(await client.showSheet({ sheetId: id }, { limitMs: PATIENCE_MS })),
    send: async (edit) => {
      take(
        await client.editSheet({ sheetId: id, body: { ...edit, key } }, { limitMs: PATIENCE_MS }),
      );
    },
    remove: async (revision) => {
      await client.removeSheet({ sheetId: id, body: { key, revision } });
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
        const same = held !== undefined && held === (await client.showRevision({ sheetId: id }));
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

const kept = keptList<SheetSummary>("sheets", 50, (each) => Array.isArray(each.names));
export const { all: keptSheets, forget: forgetSheet } = kept;

export function keepSheet(sheet: SheetView, key: string) {
  const { id, title, rules_name, names, started_at } = sheet;
  kept.keep({ id, key, title, rules_name, names, started_at, deals: sheet.deals.length });
}
