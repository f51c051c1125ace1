// The browser edition's form of app/transport.ts, which the build puts in its place. It reaches the
// application in a worker on this device.
import { currentPath } from "../app/navigation";
import type { Listener } from "../app/socket";
import type * as Http from "../app/transport";
import { noteAnswer, refreshSoon } from "./early";
import { boot, listen, status } from "./engine";
import { showNotices, showUnsavedFile } from "./Notices";
import { request } from "./requests";
import { connect } from "./tables";

export type { Listener, Send } from "../app/socket";
export type { Arguments, CallOptions, Download, FileRequest, Operation } from "../app/transport";
export { earlyAnswer } from "./early";

/** The operations that make something worth keeping. Firefox asks the player, so not sooner. */
const MAKING = /^\/api\/(tables|lessons|practice|set-deals|sheets|events|house|backup.*)$/;
let askedToPersist = false;

export async function call<T>(
  operation: Http.Operation,
  args: Http.Arguments,
  options?: Http.CallOptions,
): Promise<T> {
  const answer = await request<T>(operation, args, options);
  noteAnswer(operation.name, answer);
  if (operation.method === "POST") {
    refreshSoon();
    if (MAKING.test(operation.path) && status().saving && !askedToPersist) {
      askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }
  return answer;
}

export const fetchFile: typeof Http.fetchFile = async ({ operation, args }, options) => {
  const { name, blob } = await call<Http.Download>(operation, args, options);
  return new File([blob], name || "sparrow", { type: blob.type.split(";")[0] });
};

/** The file has no address until it is made, so the link makes it when pressed. */
export const downloadLink = (file: Http.FileRequest) => ({
  href: "#",
  download: true,
  onClick(event: Event) {
    event.preventDefault();
    fetchFile(file).then(save, (error: Error) => showUnsavedFile(error.message));
  },
});

function save(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const addressOf: typeof Http.addressOf = (path) =>
  path.replace(/^\//, import.meta.env.BASE_URL);

export const connectTable: typeof Http.connectTable = (table, _hasToken, listener: Listener) =>
  connect(table, listener);

export const onKeptValues: typeof Http.onKeptValues = (take) => {
  listen((event) => event.type === "ready" && take(event.values));
};

// A projector's window is fed by the tab that opened it, and must not take the engine from that.
if (!/^\/events\/[^/]+\/window$/.test(currentPath())) {
  boot();
  showNotices();
}
