// A past game is one of this device's tables, or a record opened from a file.
import { bounds, client } from "../operations.gen";

/** Stands for the opened record where an address has a table's id. */
export const FILE = "file";
// The server refuses more too, but a browser still sending may never hear why.
const LARGEST_MB = bounds.largestRecord / 1e6;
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
  await client.listSentDeals({ body: record });
  opened = record;
  const text = await record.text();
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, text);
  } catch {
    // Without storage it is only lost on a reload.
  }
}

function storedRecord(): Blob | null {
  try {
    const kept = sessionStorage.getItem(KEY);
    return kept ? new Blob([kept]) : null;
  } catch {
    return null;
  }
}

function openedRecord(): Blob {
  const record = opened ?? storedRecord();
  if (!record) throw new Error("Open the record again from the History page.");
  return record;
}

export const fetchGame = async (id: string) =>
  id === FILE ? client.listSentDeals({ body: openedRecord() }) : client.listDeals({ tableId: id });

export const fetchReplay = async (id: string, number: number) =>
  id === FILE
    ? client.replaySentDeal({ number, body: openedRecord() })
    : client.replayDeal({ tableId: id, number });

/** At a table the review is of the asker's own seat. A record may be reviewed from any. */
export const fetchReview = async (id: string, number: number, seat: number) =>
  id === FILE
    ? client.reviewSentDeal({ number, seat, body: openedRecord() })
    : client.reviewDeal({ tableId: id, number });
