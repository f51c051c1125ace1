// What the page and its worker say to each other. An `id` names one request, or one connection.

/** Why the engine cannot go on. Each has its words in Notices.tsx. */
export type Failure =
  "too-old" | "download" | "refused" | "full" | "later" | "elsewhere" | "stopped";

export interface Start {
  type: "start";
  /** The edition's address, ending in a slash. */
  folder: string;
  /** Unique to this worker. It names the database's owner, and a lock held while it lives. */
  name: string;
  saving: boolean;
}

export type ToWorker =
  | Start
  | { type: "call"; id: number; name: string; args: string; body?: string | Blob }
  | { type: "connect"; id: number; table: string }
  /** With no text, the page has left the table. */
  | { type: "send"; id: number; text?: string }
  | { type: "ping" };

export type FromWorker =
  | { type: "locked" }
  | { type: "progress"; loaded: number; total: number }
  | { type: "ready"; values: Record<string, string> }
  | { type: "failed"; failure: Failure }
  /** A commit failed, or with null, one has since succeeded. */
  | { type: "storage"; trouble: "full" | "refused" | null }
  | { type: "answer"; id: number; status: number; json: string }
  | { type: "file"; id: number; bytes: Uint8Array<ArrayBuffer>; mediaType: string; name: string }
  /** With no text, the table has closed the connection. */
  | { type: "table"; id: number; text?: string }
  | { type: "pong" };

/** Its message is a clause, such as "this device is out of space". */
export class EngineError extends Error {
  constructor(
    readonly failure: Failure,
    message: string = failure,
  ) {
    super(message);
  }
}

/** Editions in different folders of one site keep apart. */
export const databaseName = (folder: string) => `sparrow:${new URL(folder).pathname}`;
