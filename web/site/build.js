// build.js FOLDER SETTINGS: the pages of the browser edition, and then the service worker, which
// lists every file. The engine and the licences are in the folder already.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, normalizePath } from "vite";

const [folder, settings] = process.argv.slice(2);
const { server, engine } = JSON.parse(readFileSync(settings, "utf8"));
const inWeb = (name) => normalizePath(fileURLToPath(new URL(`../${name}`, import.meta.url)));

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join("; ");

Object.assign(process.env, {
  NODE_ENV: "production",
  VITE_EDITION: "browser",
  VITE_ROUTES: "hash",
  VITE_CLUB_SERVER: server,
  VITE_ENGINE: JSON.stringify(engine),
});

/** Modules that this edition has its own form of, with the same exports. */
const REPLACED = new Map([
  [inWeb("src/app/transport.ts"), inWeb("src/browser/transport.ts")],
  [inWeb("src/home/OfflineStatus.ts"), inWeb("src/offline/OfflineStatus.tsx")],
]);

const edition = {
  name: "browser-edition",
  enforce: "pre",
  async resolveId(source, importer) {
    if (!/\/(transport|OfflineStatus)$/.test(source)) return null;
    const found = await this.resolve(source, importer);
    return REPLACED.get(found?.id) ?? found;
  },
  // The policy covers only what follows it.
  transformIndexHtml: (html) =>
    // Pyodide needs a later Safari than the client does.
    html.replaceAll("15.4", "16.4").replace(
      /<meta charset="utf-8">/,
      `$&
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="referrer" content="no-referrer">
    <link rel="manifest" href="./manifest.json">`,
    ),
};

const shared = { root: inWeb(""), base: "./", logLevel: "warn" };
const output = { outDir: folder, emptyOutDir: false, copyPublicDir: false };
const files = () =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map(normalizePath)
    .sort();

for (const from of ["public", "site/public"]) {
  cpSync(inWeb(from), folder, { recursive: true, force: false });
}
await build({ ...shared, plugins: [edition], worker: { format: "es" }, build: output });
// Every browser that can run Pyodide takes the .woff2 instead.
for (const name of files()) if (name.endsWith(".woff")) rmSync(join(folder, name));

const precached = files().map((url) => {
  const hash = createHash("sha256").update(readFileSync(join(folder, url)));
  const digest = hash.digest();
  const hashInName = /^(assets|engine)\//.test(url);
  return {
    url,
    integrity: `sha256-${digest.toString("base64")}`,
    revision: hashInName ? null : digest.toString("hex", 0, 8),
  };
});

await build({
  ...shared,
  configFile: false,
  define: {
    PRECACHED: JSON.stringify(precached),
    POLICY: JSON.stringify(POLICY),
    "process.env.NODE_ENV": '"production"',
  },
  build: {
    ...output,
    target: "safari15",
    lib: { entry: inWeb("site/sw.js"), formats: ["iife"], name: "sw", fileName: () => "sw.js" },
  },
});
