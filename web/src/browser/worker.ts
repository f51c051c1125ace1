// The Web Worker that runs Sparrow's Python, so that thinking never freezes the page.
import { Database } from "./database";
import { download } from "./download";
import { databaseName, EngineError, type FromWorker, type Start, type ToWorker } from "./messages";
import { type Pyodide, startPython } from "./python";

/** `Bridge` in sparrow/browser/worker.py. */
interface Bridge {
  values(): Promise<string>;
  call(id: number, name: string, args: string, body?: Body): Promise<void>;
  connect(id: number, table: string): void;
  send(id: number, text?: string): void;
}
type Body = { size: number; read: () => Promise<ArrayBuffer | Uint8Array> };
type PythonBytes = { toJs(): Uint8Array<ArrayBuffer> };
type Entry = {
  start(database: Database, to: typeof page, site: string): Promise<Bridge | undefined>;
};

const post = (message: FromWorker) => postMessage(message);

const page = {
  answer: (id: number, status: number, json: string) => post({ type: "answer", id, status, json }),
  file: (id: number, bytes: PythonBytes, mediaType: string, name: string) =>
    post({ type: "file", id, bytes: bytes.toJs(), mediaType, name }),
  table: (id: number, text?: string) => post({ type: "table", id, text }),
};

let database: Database;
let pyodide: Pyodide | undefined;
let bridge: Bridge | undefined;
let trouble: "full" | "refused" | null = null;

function fail(error: unknown) {
  if (!(error instanceof EngineError)) console.error(error);
  post({ type: "failed", failure: error instanceof EngineError ? error.failure : "stopped" });
}

/** Play waits for storage that may recover. Anything else ends this worker. */
function committed(error: EngineError | null) {
  const failure = error?.failure ?? null;
  if (failure !== null && failure !== "full" && failure !== "refused") return fail(error);
  if (failure || trouble) post({ type: "storage", trouble: failure });
  trouble = failure;
}

async function start({ folder, name, saving }: Start) {
  // The lock is freed only when this worker dies, which is how the page learns of that.
  navigator.locks?.request(name, () => new Promise(() => post({ type: "locked" }))).catch(() => {});
  const engine = JSON.parse(import.meta.env.VITE_ENGINE);
  const from = folder + engine.folder;
  database = new Database(databaseName(folder), name, saving, committed);
  let percent = -1;
  const progress = (loaded: number, total: number) => {
    const now = Math.floor((100 * loaded) / total);
    if (now !== percent) post({ type: "progress", loaded, total });
    percent = now;
  };
  const [files] = await Promise.all([
    download(from, engine.files, progress),
    claim(folder, saving),
  ]);
  pyodide = await startPython(from, files);
  // What is imported lasts for good, so looking through it for garbage only slows the start.
  pyodide.runPython(
    "import gc; gc.disable(); import sparrow.browser.worker; gc.freeze(); gc.enable()",
  );
  bridge = await pyodide
    .pyimport<Entry>("sparrow.browser.worker")
    .start(database, page, `${folder}#`);
  if (!bridge) throw new EngineError(trouble ?? "refused");
  await database.checkOwner();
  post({ type: "ready", values: JSON.parse(await bridge.values()) });
}

/** The channel only tells other tabs promptly. It is the database that keeps them from writing. */
async function claim(folder: string, saving: boolean) {
  await database.claim();
  if (!saving) return;
  const tabs = new BroadcastChannel(databaseName(folder));
  tabs.onmessage = checkOwner;
  tabs.postMessage("claimed");
}

const checkOwner = () =>
  database.checkOwner().catch((error: EngineError) => error.failure === "refused" || fail(error));

function bodyOf(sent: string | Blob): Body {
  if (sent instanceof Blob) return { size: sent.size, read: () => sent.arrayBuffer() };
  const bytes = new TextEncoder().encode(sent);
  return { size: bytes.length, read: async () => bytes };
}

async function receive(message: ToWorker) {
  switch (message.type) {
    case "start":
      return start(message);
    case "call": {
      const { id, name, args, body } = message;
      return bridge?.call(id, name, args, body === undefined ? body : bodyOf(body));
    }
    case "connect":
      return bridge?.connect(message.id, message.table);
    case "send":
      return bridge?.send(message.id, message.text);
    case "ping":
      if (bridge) {
        pyodide?.runPython("None"); // It throws once Python has crashed.
        checkOwner();
      }
      return post({ type: "pong" });
  }
}

addEventListener("message", ({ data }) => receive(data).catch(fail));
