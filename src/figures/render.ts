import { extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import type { TopLevelSpec } from "vega-lite";
import { FramelearnError } from "../base/errors.js";
import { listSome } from "../base/text.js";
import { FONT } from "./charts/style.js";
import { loadTypeface, missingCharacters, type Typeface, textWidth } from "./fonts.js";

export interface RenderOptions {
  readonly dpi?: number;
  readonly font?: string;
  readonly onWarning?: (message: string) => void;
}

export interface Format {
  /** What such a file is, and how it starts. */
  readonly kind: string;
  readonly start: string;
  render(spec: TopLevelSpec, options: RenderOptions): Promise<string | Uint8Array>;
}

const PIXELS_PER_INCH = 96;
const POINTS_PER_INCH = 72;
const INCHES_PER_METRE = 1 / 0.0254;

const FORMATS: Record<string, Format> = {
  ".svg": { kind: "an SVG figure", start: "<svg", render: (spec, { font }) => toSvg(spec, loadTypeface(font)) },
  ".png": { kind: "a PNG figure", start: "\x89PNG", render: toPng },
  ".pdf": { kind: "a PDF figure", start: "%PDF", render: toPdf },
  ".json": {
    kind: "a Vega-Lite figure",
    start: '{\n "$schema"',
    render: async (spec) => `${JSON.stringify(spec, null, 1)}\n`,
  },
};

export function formatOf(path: string): Format {
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return format;
  throw new FramelearnError(`${path}: a figure's name must end in .svg, .png, .pdf, or .json for its Vega-Lite spec.`);
}

interface TextItem {
  readonly fontSize: number;
  readonly fontWeight?: string;
}

async function toSvg(spec: TopLevelSpec, { regular, bold }: Typeface): Promise<string> {
  const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
  // Without a canvas Vega guesses the width of text, and leaves wide gaps around legends and labels.
  const { textMetrics } = vega as unknown as { textMetrics: { width(item: TextItem, text: unknown): number } };
  textMetrics.width = ({ fontSize, fontWeight }, text) =>
    fontSize * textWidth(fontWeight === "bold" ? bold : regular, String(text ?? ""));
  const familyName = regular.font.familyName ?? "";
  const config = { ...spec.config, font: FONT.startsWith(familyName) ? FONT : `'${familyName}', ${FONT}` };
  const view = new vega.View(vega.parse(compile({ ...spec, config }).spec), { renderer: "none" });
  // XML has no way to write most control characters.
  return (await view.toSVG()).replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, "\ufffd");
}

/** For the formats that carry their own letter shapes. */
async function toSvgInFont(spec: TopLevelSpec, { font, onWarning }: RenderOptions): Promise<[string, Typeface]> {
  const typeface = loadTypeface(font);
  const svg = await toSvg(spec, typeface);
  const missing = missingCharacters(typeface.regular, svg);
  if (missing.length > 0)
    onWarning?.(`The font has no ${listSome(missing, 5)}. Name a font that has with --font, or write an SVG.`);
  return [svg, typeface];
}

async function toPng(spec: TopLevelSpec, options: RenderOptions): Promise<Uint8Array> {
  const { dpi = 300 } = options;
  const [svg, { regular, bold }] = await toSvgInFont(spec, options);
  const { Resvg } = await import("@resvg/resvg-js");
  const image = new Resvg(svg, {
    fitTo: { mode: "zoom", value: dpi / PIXELS_PER_INCH },
    font: {
      loadSystemFonts: false,
      fontFiles: [regular.file, bold.file],
      defaultFontFamily: regular.font.familyName ?? "",
    },
  });
  return withResolution(image.render().asPng(), dpi);
}

/** Adds a pHYs chunk after the header. Without it, a journal's checks and word processors assume 72 dpi. */
function withResolution(png: Buffer, dpi: number): Buffer {
  const headerEnd = 33;
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9);
  chunk.write("pHYs", 4);
  for (const offset of [8, 12]) chunk.writeUInt32BE(Math.ceil(dpi * INCHES_PER_METRE), offset);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return Buffer.concat([png.subarray(0, headerEnd), chunk, png.subarray(headerEnd)]);
}

async function toPdf(spec: TopLevelSpec, options: RenderOptions): Promise<Uint8Array> {
  const [svg, { regular, bold }] = await toSvgInFont(spec, options);
  const [{ default: Pdf }, { default: drawSvg }] = await Promise.all([import("pdfkit"), import("svg-to-pdfkit")]);
  const [width, height] = (/viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg) ?? [])
    .slice(1)
    .map((pixels) => (Number(pixels) * POINTS_PER_INCH) / PIXELS_PER_INCH);
  const document = new Pdf({ size: [width, height], margin: 0, font: regular.file, info: { Creator: "framelearn" } });
  drawSvg(document, svg, 0, 0, { width, height, fontCallback: (_, isBold) => (isBold ? bold : regular).file });
  document.end();
  return buffer(document);
}
