// Starts Pyodide from files that have already been fetched and checked.
import { fromHost } from "../offline/cache";
import type { Files } from "./download";
import { EngineError } from "./messages";

export interface Pyodide {
  pyimport<T>(name: string): T;
  runPython(code: string): unknown;
  unpackArchive(bytes: Uint8Array, format: "zip", options: { extractDir: string }): void;
}

export async function startPython(folder: string, files: Files): Promise<Pyodide> {
  const [loader, runtime] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importChecked(folder, name, files)),
  ).catch(() => {
    throw new EngineError("download");
  });
  const pyodide = await withFiles<Pyodide>(folder, files, () =>
    loader.loadPyodide({
      indexURL: folder,
      createPyodideModule: runtime.default,
      // Pyodide installs no packages here, so its list is empty. It checks the ABI's version.
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      packageBaseUrl: folder,
      // Looking for plugins would read every package's metadata.
      env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    }),
  );
  const extractDir = pyodide.runPython(
    "import sys; next(each for each in sys.path if each.endswith('site-packages'))",
  ) as string;
  pyodide.unpackArchive(files["packages.zip"] as Uint8Array, "zip", { extractDir });
  return pyodide;
}

/**
 * Importing the checked bytes saves a second download, and works where the host gives ".mjs" a
 * wrong content type. But the service worker's policy allows only an address.
 */
function importChecked(folder: string, name: string, files: Files) {
  const copy = () =>
    URL.createObjectURL(new Blob([files[name] ?? ""], { type: "text/javascript" }));
  const address = () => folder + name;
  const [first, second] = fromHost.has(address()) ? [copy, address] : [address, copy];
  return import(/* @vite-ignore */ first()).catch(() => import(/* @vite-ignore */ second()));
}

/**
 * Pyodide takes addresses and not bytes, needs the host to name WebAssembly's content type, and
 * waits for ever if that does not compile. So while it starts, these two globals are stood in for.
 */
async function withFiles<T>(folder: string, files: Files, start: () => Promise<T>): Promise<T> {
  const [fetching, instantiating] = [self.fetch, WebAssembly.instantiateStreaming];
  try {
    return await new Promise<T>((resolve, reject) => {
      self.fetch = async (url) => {
        const bytes = files[String(url).slice(folder.length)];
        return new Response(bytes, { status: bytes ? 200 : 404 });
      };
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = WebAssembly.instantiate(files["pyodide.asm.wasm"] as BufferSource, imports);
        made.catch((error) =>
          reject(error instanceof WebAssembly.CompileError ? new EngineError("too-old") : error),
        );
        return made;
      };
      start().then(resolve, reject);
    });
  } finally {
    self.fetch = fetching;
    WebAssembly.instantiateStreaming = instantiating;
  }
}
