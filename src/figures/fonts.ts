import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Fontkit from "fontkit";
import { sum } from "../base/arrays.js";
import { FramelearnError } from "../base/errors.js";
import { atPath } from "../base/files.js";

const require = createRequire(import.meta.url);

export interface Face {
  readonly file: string;
  readonly font: Fontkit.Font;
}

export interface Typeface {
  readonly regular: Face;
  readonly bold: Face;
}

/** The user's font, or else Arimo, which has Latin, Greek and Cyrillic letters at the widths of Arial and Helvetica. */
export function loadTypeface(file?: string): Typeface {
  if (file !== undefined) {
    const face = loadFace(file);
    return { regular: face, bold: face };
  }
  const arimo = (weight: string): Face =>
    loadFace(require.resolve(`@expo-google-fonts/arimo/${weight}/Arimo_${weight}.ttf`));
  return { regular: arimo("400Regular"), bold: arimo("700Bold") };
}

function loadFace(file: string): Face {
  const bytes = atPath(file, () => readFileSync(file));
  const isFont = ["\0\x01\0\0", "OTTO", "true"].includes(bytes.toString("latin1", 0, 4));
  if (!isFont) throw new FramelearnError(`${file}: this is not a .ttf or .otf font.`);
  // Loaded only here, so that importing the library stays quick.
  const { create }: typeof Fontkit = require("fontkit");
  return { file, font: create(bytes) as Fontkit.Font };
}

/** In ems. A character that the font lacks counts as square, as most such scripts are. */
export function textWidth({ font }: Face, text: string): number {
  const widths = font
    .glyphsForString(text)
    .map(({ id, advanceWidth }) => (id === 0 ? 1 : advanceWidth / font.unitsPerEm));
  return sum(widths);
}

export function missingCharacters({ font }: Face, text: string): string[] {
  return [...new Set(text)].filter(
    (character) => character > " " && !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
}
