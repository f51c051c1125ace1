// The rows in IndexedDB, for sparrow/browser/journal.py. Object store `rows` has each as
// [collection, key, JSON text], by [collection, key]. `meta` has the `owner`.
//
// The worker that opened the database last owns it. Every commit checks that inside its own
// transaction, so a tab that was frozen while another took over can never write.
import { type IDBPDatabase, openDB } from "idb";
import { version } from "./baked.gen.json";
import { EngineError } from "./messages";

type Row = [collection: string, key: string, text: string | null];
type Report = (error: EngineError | null) => void;

const LOGS = "entries";
/** Safari can leave an opening unanswered for ever. */
const OPENING_MS = 20_000;

export class Database {
  private connection?: Promise<IDBPDatabase>;
  private readable = true;

  /** `report` hears how each commit went. Unless `saving`, nothing is ever written. */
  constructor(
    private name: string,
    private owner: string,
    private saving: boolean,
    private report: Report,
  ) {}

  /** Takes it from any other tab. */
  async claim() {
    if (!this.saving) {
      // Games saved earlier can still be played on, if they can be read.
      await this.firstRows().catch(() => {
        this.readable = false;
      });
      return;
    }
    await this.using((db) => db.put("meta", this.owner, "owner"));
  }

  async checkOwner() {
    if (this.saving) this.requireOwner(await this.using((db) => db.get("meta", "owner")));
  }

  firstRows = () =>
    this.read(() => [IDBKeyRange.upperBound([LOGS]), IDBKeyRange.lowerBound([LOGS, []])]);

  rowsUnder = (collection: string, prefix: string) =>
    this.read(() => [IDBKeyRange.bound([collection, prefix], [collection, `${prefix}\uffff`])]);

  commit = async (changes: string) => {
    if (!this.saving) return;
    try {
      await this.using((db) => this.write(db, JSON.parse(changes)));
    } catch (error) {
      this.report(error as EngineError);
      throw error;
    }
    this.report(null);
  };

  private async write(db: IDBPDatabase, changes: Row[]) {
    const transaction = db.transaction(["meta", "rows"], "readwrite", { durability: "strict" });
    const ignore = () => {};
    transaction.done.catch(ignore);
    try {
      this.requireOwner(await transaction.objectStore("meta").get("owner"));
      const rows = transaction.objectStore("rows");
      for (const row of changes) {
        const key = [row[0], row[1]];
        // A request that fails aborts the transaction, which then gives the reason.
        (row[2] === null ? rows.delete(key) : rows.put(row, key)).catch(ignore);
      }
    } catch (error) {
      // Otherwise the rows already put would be committed without the rest.
      if (!transaction.error) transaction.abort();
      throw error;
    }
    await transaction.done;
  }

  private async read(ranges: () => IDBKeyRange[]): Promise<string> {
    if (!this.readable) return "[]";
    const found = await this.using((db) => {
      const { store, done } = db.transaction("rows");
      done.catch(() => {});
      return Promise.all(ranges().map((range) => store.getAll(range)));
    });
    return JSON.stringify(found.flat());
  }

  private requireOwner(owner: unknown) {
    if (owner === undefined) throw new EngineError("stopped", "this browser’s storage was cleared");
    if (owner !== this.owner) throw new EngineError("elsewhere", "Sparrow is open in another tab");
  }

  /** Safari drops a connection while the page sleeps, so the work has a second try on a new one. */
  private async using<T>(work: (db: IDBPDatabase) => Promise<T>, again = true): Promise<T> {
    try {
      this.connection ??= this.open();
      return await work(await this.connection);
    } catch (cause) {
      const error = explained(cause);
      if (error.failure !== "refused") throw error;
      this.close();
      if (again) return this.using(work, false);
      throw error;
    }
  }

  private open(): Promise<IDBPDatabase> {
    return new Promise((resolve, reject) => {
      setTimeout(reject, OPENING_MS);
      openDB(this.name, version, {
        upgrade(db) {
          db.createObjectStore("meta");
          db.createObjectStore("rows");
        },
        // A later Sparrow, in another tab, is waiting to upgrade it.
        blocking: () => this.close(),
      }).then(resolve, reject);
    });
  }

  private close() {
    this.connection?.then((db) => db.close()).catch(() => {});
    this.connection = undefined;
  }
}

function explained(cause: unknown): EngineError {
  if (cause instanceof EngineError) return cause;
  switch ((cause as Error | undefined)?.name) {
    case "QuotaExceededError":
      return new EngineError("full", "this device is out of space");
    case "VersionError":
      return new EngineError("later", "a later Sparrow has stored games here");
    default:
      return new EngineError("refused", "this browser’s storage is not working");
  }
}
