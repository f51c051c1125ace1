// A past game is one of this device's tables, or a record opened from a file.
import { api } from "../app/api";
import type { PastGame } from "../protocol.gen";

/** Stands for the opened record where an address has a table's id. */
export const FILE = "file";
// The server refuses more too, but a browser still sending may never hear why.
const LARGEST_MB = 2;
const KEY = "sparrow.record";
let opened: Blob | null = null;

export async function openRecord(file: File) {
  if (file.size > LARGEST_MB * 1e6) {
    throw new Error(`A record is at most ${LARGEST_MB} MB, and this is larger.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("The file cannot be read.");
  });
  const record = new Blob([bytes]);
  await api<PastGame>("/records/deals", record);
  opened = record;
  const text = await record.text();
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, text);
  } catch {
    // Without storage it is only lost on a reload.
  }
}

function openedRecord(): Blob | null {
  try {
    const kept = opened ? null : sessionStorage.getItem(KEY);
    return kept ? new Blob([kept]) : opened;
  } catch {
    return null;
  }
}

/** The game's deals or, given a number, the replay of one. */
export async function fetchDeals<T>(id: string, number?: string): Promise<T> {
  const path = number ? `deals/${number}` : "deals";
  if (id !== FILE) return api<T>(`/tables/${id}/${path}`);
  const record = openedRecord();
  if (!record) throw new Error("Open the record again from the History page.");
  return api<T>(`/records/${path}`, record);
}
