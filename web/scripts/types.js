// Writes src/protocol.gen.ts and src/operations.gen.ts from what the Python declares.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const venv = process.platform === "win32" ? "../.venv/Scripts/python" : "../.venv/bin/python";

function schemaOf(part) {
  const printed = execFileSync(process.env.PYTHON ?? venv, ["-m", `sparrow.app.${part}.schema`]);
  return JSON.parse(printed.toString());
}

function typesOf(schema, bannerComment) {
  return compile(schema, schema.title, { bannerComment, ignoreMinAndMaxItems: true });
}

const banner = (part) => `// Generated from sparrow/app/${part} by \`npm run types\`. Do not edit.`;
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function partsOf({ name, method, path, arguments: given, answer }) {
  const fields = given.map((each) => `${camel(each.key)}${each.required ? "" : "?"}: ${each.type}`);
  const fallback = given.some((each) => each.required) ? "" : " = {}";
  const args = given.length ? `args: { ${fields.join("; ")} }${fallback}, ` : "";
  const sent = given.map(({ key }) => `${key}: args.${camel(key)}`).join(", ");
  const file = answer === "Download" ? ", file: true" : "";
  const operation = `{ name: "${name}", method: "${method}", path: "${path}"${file} }`;
  return { name: camel(name), answer, args, operation, sent: `{${sent && ` ${sent} `}}` };
}

const clientFunction = ({ name, answer, args, operation, sent }) =>
  `  ${name}: (${args}options?: CallOptions) =>
    call<${answer}>(
      ${operation},
      ${sent},
      options,
    ),`;

const fileFunction = ({ name, args, operation, sent }) =>
  `  ${name}: (${args.replace(/, $/, "")}): FileRequest => ({
    operation: ${operation},
    args: ${sent},
  }),`;

writeFileSync("src/protocol.gen.ts", await typesOf(schemaOf("protocol"), banner("protocol")));

const { operations, bodies, bounds } = schemaOf("operations");
const all = operations.map(partsOf);
const downloads = all.filter(({ answer }) => answer === "Download");
writeFileSync(
  "src/operations.gen.ts",
  `${banner("operations")}
import { type CallOptions, call, type Download, type FileRequest } from "./app/transport";
import type * as protocol from "./protocol.gen";

export const client = {
${all.map(clientFunction).join("\n")}
};

/** The operations that answer with a file, for a page to offer before it is asked for. */
export const files = {
${downloads.map(fileFunction).join("\n")}
};

export const bounds = ${JSON.stringify(bounds, null, 2)};

${await typesOf(bodies, "")}`,
);
