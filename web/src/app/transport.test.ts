import { afterEach, expect, test, vi } from "vitest";
import { client, files } from "../operations.gen";
import { fetchFile } from "./transport";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a request that hangs ends, and a change is not said to have failed", async () => {
  const hang = (_: string, { signal }: RequestInit) =>
    new Promise((_done, fail) => signal?.addEventListener("abort", fail));
  vi.stubGlobal("fetch", hang);
  vi.useFakeTimers();
  const requests = [
    client.offerLink({ limitMs: 5 }),
    client.listSheets({ limitMs: 5 }),
    fetchFile(files.downloadRecord({ tableId: "abc" }), { limitMs: 5 }),
  ];
  const told = Promise.all(
    requests.map((request) => request.catch((error: Error) => error.message)),
  );
  await vi.advanceTimersByTimeAsync(5);
  const [change, question, file] = await told;
  expect(change).toContain("may still have been made");
  expect(question).toMatch(/in time\. Check .* connected\.$/);
  expect(file).toContain("in time");
});
