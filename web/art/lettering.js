// Lettering and icons as outlines, so that tiles look the same everywhere and need no font.
import { readFileSync } from "node:fs";
import { create } from "fontkit";
import svgpath from "svgpath";
import { path } from "./svg.js";

export const packageFile = (name) =>
  readFileSync(new URL(`../node_modules/${name}`, import.meta.url));

const font = (family, cut) =>
  create(packageFile(`@fontsource/${family}/files/${family}-${cut}-normal.woff`));
const CHINESE = font("noto-serif-tc", "chinese-traditional-900");
const LATIN = font("atkinson-hyperlegible-next", "latin-800");
const ICONS = JSON.parse(packageFile("@iconify-json/game-icons/icons.json")).icons;

// Rounding before going relative keeps the error from adding up along an outline.
const compact = (outline) => outline.abs().round(1).rel().round(1).toString();

/** A Chinese character, `size` across, centred on (x, y). */
export function character(text, x, y, size, fill, more) {
  const glyph = CHINESE.glyphForCodePoint(text.codePointAt(0));
  if (glyph.id === 0) throw new Error(`The font has no ${text}`);
  const { minX, maxX, minY, maxY } = glyph.bbox;
  const scale = size / CHINESE.unitsPerEm;
  const outline = svgpath(glyph.path.toSVG())
    .translate(-(minX + maxX) / 2, -(minY + maxY) / 2)
    .scale(scale, -scale)
    .translate(x, y);
  return path(compact(outline), fill, more);
}

/** Text whose capitals are `height` tall, on baseline y, narrowed if it would pass `width`. */
export function words(
  text,
  { x, y, height, width = Infinity, centred = false, spacing = 0 },
  fill,
) {
  const { glyphs, positions } = LATIN.layout(text);
  const scale = height / LATIN.capHeight;
  let advance = 0;
  const letters = glyphs.map((glyph, place) => {
    const letter = svgpath(glyph.path.toSVG()).translate(advance, 0);
    advance += positions[place].xAdvance + spacing / scale;
    return letter.toString();
  });
  advance -= spacing / scale;
  const across = Math.min(scale, width / advance);
  const left = centred ? x - (advance * across) / 2 : x;
  return path(compact(svgpath(letters.join("")).scale(across, -scale).translate(left, y)), fill);
}

/** An icon from game-icons.net, `size` across, centred on (x, y). */
export function icon(name, x, y, size, fill, more) {
  const outlines = [...ICONS[name].body.matchAll(/ d="([^"]+)"/g)].map(([, d]) =>
    compact(
      svgpath(d)
        .unarc()
        .translate(-256, -256)
        .scale(size / 512)
        .translate(x, y),
    ),
  );
  return outlines.map((d) => path(d, fill, more));
}
