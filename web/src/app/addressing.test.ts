import { expect, test } from "vitest";
import { inHash, inPath } from "./addressing";

const ROUTE = "/sheets/abc/edit?hand=%5B1s%5D+E#key/with?marks";

test.each([
  [inPath("/"), "https://club.example/", `https://club.example${ROUTE}`],
  [inPath("/games/"), "https://club.example/games/", `https://club.example/games${ROUTE}`],
  [inHash, "https://club.example/games/", `https://club.example/games/#${ROUTE}`],
])("a route keeps its path, query and fragment %#", ({ base, read, write }, home, expected) => {
  const address = new URL(write(base + ROUTE), home).href;
  expect(address).toBe(expected);
  const { pathname, search, hash } = read(address);
  expect(pathname).toBe(`${base}/sheets/abc/edit`);
  expect(new URLSearchParams(search).get("hand")).toBe("[1s] E");
  expect(hash).toBe("#key/with?marks");
  expect(read(home).pathname).toBe(`${base}/`);
});
