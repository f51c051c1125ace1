import type { Problem } from "../protocol.gen";

/** GETs, or POSTs JSON or a file. Whatever goes wrong, the error's message is fit to show. */
export async function api<T>(path: string, body?: unknown): Promise<T> {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`/api${path}`, body === undefined ? {} : post).catch(() => {
    throw new Error("Sparrow cannot be reached. Check that it is running and you are connected.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer !== null) return answer;
  const message = (answer as Problem | null)?.error ?? "Something went wrong. Please try again.";
  throw Object.assign(new Error(message), { status: response.status });
}
