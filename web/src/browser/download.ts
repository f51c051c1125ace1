// Fetches the engine's files, and checks each against the hash that the build gave it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { keepForOffline } from "../offline/cache";
import { EngineError } from "./messages";

type Expected = { bytes: number; sha256: string };
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** A download that brings nothing for this long has failed. */
const STALLED_MS = 30_000;

export async function download(
  folder: string,
  expected: Record<string, Expected>,
  progress: (loaded: number, total: number) => void,
): Promise<Files> {
  const total = Object.values(expected).reduce((sum, file) => sum + file.bytes, 0);
  const loaded = new Map<string, number>();
  const fetching = Object.entries(expected).map(async ([name, file]) => {
    const count = (bytes: number) => {
      loaded.set(name, bytes);
      const sum = [...loaded.values()].reduce((a, b) => a + b);
      progress(sum, total);
    };
    const url = folder + name;
    const bytes = await checked(url, file, "default", count).catch(() =>
      checked(url, file, "reload", count),
    );
    await keepForOffline(url, bytes).catch(() => {});
    return [name, bytes] as const;
  });
  try {
    return Object.fromEntries(await Promise.all(fetching));
  } catch {
    throw new EngineError("download");
  }
}

async function checked(
  url: string,
  file: Expected,
  cache: RequestCache,
  count: (bytes: number) => void,
) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  const bytes = new Uint8Array(file.bytes);
  try {
    const response = await fetch(url, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${url} is missing`);
    const reader = response.body.getReader();
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      bytes.set(part.value, length); // It throws if the file is too long.
      length += part.value.length;
      count(length);
    }
  } finally {
    clearTimeout(timer);
  }
  if ((await digest(bytes)) === file.sha256) return bytes;
  await forget(url).catch(() => {});
  throw new Error(`${url} is damaged`);
}

/** The browser's own is faster, but a plain HTTP address has none. */
async function digest(bytes: Uint8Array<ArrayBuffer>) {
  if (!crypto.subtle) return bytesToHex(sha256(bytes));
  return bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));
}

/** Otherwise the service worker would give the same bad copy for ever. */
async function forget(url: string) {
  for (const name of await caches.keys()) {
    await (await caches.open(name)).delete(url, { ignoreSearch: true });
  }
}
