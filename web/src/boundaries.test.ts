// Each of these things is done in one place, so that it can be changed there.

import { expect, test } from "vitest";
import { GAMES } from "./games";

const sources = import.meta.glob<string>(["./**/*.{ts,tsx}", "!**/*.{test,gen}.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const filesWith = (pattern: RegExp) =>
  Object.keys(sources).filter((file) => pattern.test(sources[file] ?? ""));

test("only the navigation module touches the address and the history", () => {
  const direct =
    /\blocation\.(href|pathname|search|hash|assign|replace|reload)|\bhistory\.(state|back|go|\w+State)\b|"(popstate|hashchange)"/;
  expect(filesWith(direct)).toEqual(["./app/navigation.ts"]);
});

test("no element has an address that ignores the base path", () => {
  expect(filesWith(/<[a-z]+\s[^>]*\b(href|src)=\{?["`]\//)).toEqual([]);
});

test("only the games' folder names a game", () => {
  const name = `(${GAMES.join("|")})`;
  const named = new RegExp(`["'\`]${name}["'\`]|\\b${name}:|\\.${name}\\b`);
  const files = filesWith(named);
  expect(files).toContain("./games/index.ts");
  expect(files.filter((file) => !file.startsWith("./games/"))).toEqual([]);
});

test("only the transport reaches the application", () => {
  expect(filesWith(/\bfetch\(|["`}]\/api\b|\/socket"/)).toEqual([
    "./app/transport.ts",
    "./browser/download.ts",
    "./browser/transport.ts",
  ]);
  expect(filesWith(/new WebSocket/)).toEqual(["./app/socket.ts"]);
});
