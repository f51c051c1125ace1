// Writes src/protocol.gen.ts from the server's schema.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const venv = process.platform === "win32" ? "../.venv/Scripts/python" : "../.venv/bin/python";
const printed = execFileSync(process.env.PYTHON ?? venv, ["-m", "sparrow.server.protocol.schema"]);
const types = await compile(JSON.parse(printed.toString()), "Protocol", {
  bannerComment: "// Generated from sparrow/server/protocol by `npm run types`. Do not edit.",
  ignoreMinAndMaxItems: true,
});
writeFileSync("src/protocol.gen.ts", types);
