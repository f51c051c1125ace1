import { type AtRule, parse, type Rule } from "postcss";
import { expect, test } from "vitest";

const SHEETS = Object.entries(
  import.meta.glob<string>("/src/**/*.css", { query: "?raw", import: "default", eager: true }),
);
const CODE = Object.entries(
  import.meta.glob<string>(["/src/**/*.{ts,tsx}", "!**/*.test.*", "!**/protocol.gen.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
/** Attributes that describe the whole page, and so belong to no feature. */
const EVERYONES = /^\[data-(game|theme|keys|text|contrast|motion)\b/;

const order: string[] = [];
const selectors: { file: string; layer: string | undefined; selector: string }[] = [];
for (const [file, text] of SHEETS) {
  const sheet = parse(text);
  sheet.walkAtRules("layer", ({ nodes, params }) => {
    if (!nodes) order.push(...params.split(/,\s*/));
  });
  sheet.walkRules((rule) => {
    for (const selector of rule.selectors) selectors.push({ file, layer: layerOf(rule), selector });
  });
}

function layerOf(node: Rule | AtRule): string | undefined {
  const parent = node.parent as AtRule;
  if (parent.type !== "atrule") return undefined;
  return parent.name === "layer" ? parent.params : layerOf(parent);
}

function layerFor(file: string) {
  const [, , folder, name] = file.split(/[/.]/);
  if (folder !== "app") return folder;
  return name === "tokens" || name === "base" ? name : "controls";
}

/** The classes and data attributes by which a selector finds its elements. */
function hooks(selector: string): string[] {
  const found = selector.replace(/:not\([^)]*\)/g, "").match(/\.[a-z][\w-]*|\[data-[^\]]*\]/g);
  return (found ?? []).filter((hook) => !EVERYONES.test(hook));
}

test("the order names each layer once", () => {
  expect([...order].sort()).toEqual([...new Set(selectors.map(({ layer }) => layer))].sort());
});

test("every rule is in the layer of its folder", () => {
  expect(selectors.length).toBeGreaterThan(100);
  expect(selectors.filter(({ file, layer }) => layer !== layerFor(file))).toEqual([]);
});

test("one layer defines a class, and later ones adjust it only beside a name of their own", () => {
  const owners = new Map<string, string>();
  for (const name of order) {
    for (const { selector } of selectors.filter(({ layer }) => layer === name)) {
      for (const hook of hooks(selector)) if (!owners.has(hook)) owners.set(hook, name);
    }
  }
  const trespassing = selectors.filter(({ file, layer, selector }) => {
    const used = hooks(selector);
    if (
      used.length === 0 &&
      (file.startsWith("/src/app/") || /^(:root|from|to|\d)/.test(selector))
    ) {
      return false;
    }
    return !used.some((hook) => owners.get(hook) === layer);
  });
  expect(trespassing).toEqual([]);
});

test("the code names every class and imports every style sheet", () => {
  const words = new Set(CODE.flatMap(([, text]) => text.match(/[\w-]+/g) ?? []));
  const classes = selectors.flatMap(({ selector }) => hooks(selector)).filter((h) => h[0] === ".");
  expect(classes.filter((name) => !words.has(name.slice(1)))).toEqual([]);

  const imported = CODE.flatMap(([file, text]) =>
    [...text.matchAll(/^import "(\..*\.css)"/gm)].map(
      ([, path = ""]) => new URL(path, `file://${file}`).pathname,
    ),
  );
  const unused = SHEETS.map(([file]) => file).filter((file) => !imported.includes(file));
  expect(unused).toEqual(["/src/app/layers.css"]);
});
