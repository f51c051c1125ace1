// node in_node.mjs ENGINE_FOLDER: runs the Python on standard input in a built engine.
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const folder = process.argv[2] + sep;
const program = await text(process.stdin);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const python = await loadPyodide({
    indexURL: folder,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    packageBaseUrl: folder,
  });
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  const packages = new Uint8Array(readFileSync(join(folder, "packages.zip")));
  python.unpackArchive(packages, "zip", { extractDir });
  process.stdout.write(python.runPython(program));
} catch (error) {
  console.error(error.message); // Uncaught, it would come with Pyodide's minified source.
  process.exitCode = 1;
}
