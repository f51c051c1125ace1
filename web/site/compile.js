// compile.js SOURCE RESULT [LIBRARY [PACKAGES]], all zips. Bytecode belongs to one version of
// Python, so Pyodide compiles its own.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, result, library, packages] = process.argv.slice(2);
try {
  // Bytecode is much smaller without column numbers. A traceback still gives its lines.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ env, stdLibURL: library });
  python.FS.writeFile("source.zip", readFileSync(source));
  if (packages) python.FS.writeFile("packages.zip", readFileSync(packages));
  python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
  writeFileSync(result, python.FS.readFile("result.zip"));
} catch (error) {
  // Left uncaught, it would be buried under a line of Pyodide's minified source.
  console.error(error.message);
  process.exit(1);
}
