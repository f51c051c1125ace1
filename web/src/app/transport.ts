// The one way to the application: requests and files over HTTP, and a table over a WebSocket.
// Another form of this module, with the same exports, can reach an application anywhere else.
// Pages make their requests with `client` and `files` in operations.gen.ts.
import type { Problem } from "../protocol.gen";
import { connect, type Listener } from "./socket";

export type { Listener, Send } from "./socket";

export interface Operation {
  name: string;
  method: "GET" | "POST";
  /** With its arguments' names in braces. */
  path: string;
  /** It answers with a `Download`, and not JSON. */
  file?: boolean;
}

/** The path's and the query's by name, and under `body` either JSON or a Blob. */
export type Arguments = Record<string, unknown>;

export interface CallOptions {
  limitMs?: number;
  /** Let the request outlive the page. */
  keepalive?: boolean;
}

/** A file that has yet to be asked for. */
export interface FileRequest {
  operation: Operation;
  args: Arguments;
}

export interface Download {
  name: string;
  blob: Blob;
}

// Long enough for the slowest work, such as a review on a small computer.
const LIMIT_MS = 60_000;
const UNREACHED = "Sparrow cannot be reached. Check that it is running and you are connected.";
const LATE = "Sparrow did not answer in time. Check that you are connected.";

/** Whatever goes wrong, the error's message is fit to show. A refusal also has a `status`. */
export async function call<T>(
  operation: Operation,
  args: Arguments,
  { limitMs = LIMIT_MS, keepalive }: CallOptions = {},
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), limitMs);
  const asked = { ...requestOf(operation, args), signal: limit.signal, keepalive };
  const response = await fetch(urlOf(operation, args), asked).catch(() => null);
  const reading = response?.ok && operation.file ? downloadOf(response) : response?.json();
  const answer = (await reading?.catch(() => null)) ?? null;
  clearTimeout(timer);
  if (limit.signal.aborted) {
    const unsure = " If this was a change, it may still have been made.";
    throw new Error(operation.method === "GET" ? LATE : LATE + unsure);
  }
  if (!response) throw new Error(UNREACHED);
  if (response.ok && answer !== null) return answer;
  const message = (answer as Problem | null)?.error ?? "Something went wrong. Please try again.";
  throw Object.assign(new Error(message), { status: response.status });
}

export async function fetchFile({ operation, args }: FileRequest, options?: CallOptions) {
  const { name, blob } = await call<Download>(operation, args, options);
  return new File([blob], name || "sparrow", { type: blob.type.split(";")[0] });
}

/** The attributes that make a link save the file. */
export const downloadLink = ({ operation, args }: FileRequest) => ({
  href: urlOf(operation, args),
  download: true,
});

/** Where to find a path of the application's, such as that of an invitation's picture. */
export const addressOf = (path: string) => path.replace(/^\//, import.meta.env.BASE_URL);

/** Stays connected to a table until `close`. `hasToken`: this device is known to have a cookie. */
export function connectTable(table: string, hasToken: boolean, listener: Listener) {
  const url = new URL(
    addressOf(`/api/tables/${encodeURIComponent(table)}/socket`),
    document.baseURI,
  );
  return connect(url.href.replace(/^http/, "ws"), listener, hasToken);
}

/** What an operation is likely to answer, while the application is starting. A server never is. */
export const earlyAnswer = <T>(_name: string): T | undefined => undefined;

/** Gives the device's kept values, if there are any. A server sends them with the page. */
export function onKeptValues(take: (values: Record<string, string>) => void) {
  const copy = document.querySelector<HTMLMetaElement>("meta[name=sparrow-kept]")?.content;
  if (copy) take(JSON.parse(copy));
}

function urlOf({ path }: Operation, args: Arguments): string {
  let url = addressOf(path);
  const query = [];
  for (const [name, value] of Object.entries(args)) {
    if (name === "body" || value === undefined) continue;
    const text = encodeURIComponent(String(value));
    if (path.includes(`{${name}}`)) url = url.replace(`{${name}}`, text);
    else query.push(`${name}=${text}`);
  }
  return query.length ? `${url}?${query.join("&")}` : url;
}

function requestOf({ method }: Operation, { body = {} }: Arguments): RequestInit {
  if (method === "GET") return {};
  const headers = { "Content-Type": "application/json" };
  return { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
}

async function downloadOf(response: Response): Promise<Download> {
  const header = response.headers.get("content-disposition") ?? "";
  const encoded = header.match(/filename\*=UTF-8''(.+)/)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : header.match(/filename="(.*?)"/)?.[1];
  return { name: name ?? "", blob: await response.blob() };
}
