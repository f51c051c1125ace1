// The home page's last answers, so that it can be drawn before the engine has started.
import { read, write } from "../devices/local";
import { presets } from "./baked.gen.json";
import { FOLDER, listen, status } from "./engine";
import { databaseName } from "./messages";
import { request } from "./requests";

const FIRST_VISIT: Record<string, unknown[]> = { list_rules: presets, list_tables: [] };
const TABLES = { name: "list_tables", method: "GET", path: "" } as const;
const REFRESH_MS = 1500;
/** Another build's answers may have another shape. */
const BUILD: string = JSON.parse(import.meta.env.VITE_ENGINE ?? "{}").folder;

const keyOf = (name: string) => `early.${databaseName(FOLDER)}.${name}`;
let refreshing = false;

export function earlyAnswer<T>(name: string): T | undefined {
  if (status().phase === "ready") return undefined;
  const kept = read(keyOf(name)) as { build?: string; answer?: unknown } | null;
  return (
    kept?.build === BUILD && Array.isArray(kept.answer) ? kept.answer : FIRST_VISIT[name]
  ) as T;
}

export function noteAnswer(name: string, answer: unknown) {
  if (name in FIRST_VISIT && status().saving) write(keyOf(name), { build: BUILD, answer });
}

/** The list of games changes with play, and the page may be closed without going home. */
export function refreshSoon() {
  if (refreshing) return;
  refreshing = true;
  setTimeout(async () => {
    await request(TABLES, {}).then(
      (answer) => noteAnswer(TABLES.name, answer),
      () => {},
    );
    refreshing = false;
  }, REFRESH_MS);
}

listen((event) => event.type === "table" && refreshSoon());
