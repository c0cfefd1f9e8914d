import { sample } from "../../base/arrays.js";
import { fillLines } from "../../base/text.js";

const WIDTH = 100;

/** Transcripts and folder names are not ours, so their control characters never reach the terminal. */
function plain(line: string): string {
  return line.replace(/[^\P{Cc}\n]/gu, "�");
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${plain(lines.join("\n"))}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`warning: ${plain(message)}\n`);
}

/** Columns with a heading each. The first `textColumns` align left, and the rest, being numbers, right. */
export function table(
  headings: readonly string[],
  rows: readonly (readonly string[])[],
  textColumns: number = 1,
): string[] {
  const all = [headings, ...rows];
  const widths = headings.map((_, column) => all.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  return all.map((row) =>
    row
      .map((cell, column) => (column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column])))
      .join("  ")
      .trimEnd(),
  );
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

export function fill(items: readonly string[], separator: string = " "): string[] {
  return fillLines(items, WIDTH - 4, separator);
}

export function paragraph(text: string | null): string[] {
  return text ? fill(text.split(" ")) : [];
}

/** Sections with an empty line between them. */
export function sections(parts: readonly (readonly string[])[]): string[] {
  return parts.filter((lines) => lines.length > 0).flatMap((lines, i) => (i === 0 ? lines : ["", ...lines]));
}

const BARS = "▁▂▃▄▅▆▇█";

/** A named line for each curve that has two steps and any value. */
export function sparklines(curves: readonly (readonly [name: string, shares: readonly (number | null)[]])[]): string[] {
  const width = Math.max(...curves.map(([name]) => name.length));
  return curves
    .filter(([, shares]) => shares.length > 1 && shares.some((share) => share !== null))
    .map(([name, shares]) => `${name.padEnd(width)} ${sparkline(shares)}`);
}

/** A curve on a scale from 0 to 1, with a gap where there is no value. */
function sparkline(shares: readonly (number | null)[]): string {
  return sample(shares, 60)
    .map((share) => (share === null ? " " : BARS[Math.min(BARS.length - 1, Math.floor(share * BARS.length))]))
    .join("");
}
