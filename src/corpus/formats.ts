import { FramelearnError } from "../base/errors.js";
import { formatCount } from "../base/text.js";

export type Format = "chat" | "table" | "text";

/** The input that stands for standard input, and the name of the child who hears it. */
export const STANDARD_INPUT = "-";
export const STANDARD_INPUT_NAME = "stdin";

export const MEGABYTE = 1_000_000;

/** In order of precedence: a folder or zip is read as the first that it holds. */
export const FORMATS: Record<Format, { extension: RegExp; noun: string; maxBytes: number }> = {
  chat: { extension: /\.cha$/i, noun: "a CHAT transcript", maxBytes: 20 * MEGABYTE },
  table: { extension: /\.[ct]sv$/i, noun: "a table", maxBytes: 500 * MEGABYTE },
  text: { extension: /\.txt$/i, noun: "plain text", maxBytes: 200 * MEGABYTE },
};

export function formatOf(name: string): Format | undefined {
  return (Object.keys(FORMATS) as Format[]).find((format) => FORMATS[format].extension.test(name));
}

export function requireSize(path: string, bytes: number, format: Format = formatOf(path) ?? "chat"): void {
  const { noun, maxBytes } = FORMATS[format];
  if (bytes === 0) throw new FramelearnError(`${path}: it is empty. Fetch or save it again, or leave it out.`);
  if (bytes > maxBytes) {
    throw new FramelearnError(
      `${path}: it is over ${formatCount(maxBytes / MEGABYTE)} MB, the limit for ${noun}. Split it into smaller files.`,
    );
  }
}
