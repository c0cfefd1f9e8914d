import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { FramelearnError } from "../base/errors.js";
import { atPath } from "../base/files.js";
import { diskFile, filesBelow } from "./folder.js";
import { FORMATS, type Format, formatOf } from "./formats.js";
import type { InputFile, LeftOut } from "./source.js";

/** One thing named on the command line: the files to read in it, and the rest. */
export interface Input {
  readonly files: readonly InputFile[];
  readonly leftOut: readonly LeftOut[];
  close(): Promise<void>;
}

export const ZIP_FILE = /\.zip$/i;
/** What describes a corpus and is not speech. */
const NOTES = /^(0types|0?0?read_?me|licen[cs]e|copying)\b/i;

const READABLE = "CHAT (.cha), childes-db tables (.csv, .tsv) and plain text (.txt)";

/** The folders in which these paths name a CHAT file, as `Eve/*` does. What else they name there is not speech. */
export function chatFolders(paths: readonly string[]): Set<string> {
  return new Set(paths.filter((path) => formatOf(path) === "chat").map((path) => dirname(resolve(path))));
}

export async function openInput(path: string, besideChat: boolean): Promise<Input> {
  const close = async (): Promise<void> => {};
  if (atPath(path, () => statSync(path)).isDirectory()) return { ...sift(path, filesBelow(path)), close };
  if (ZIP_FILE.test(path)) {
    const zip = await (await import("./zip.js")).openZip(path);
    try {
      return { ...sift(path, zip.files), close: zip.close };
    } catch (error) {
      await zip.close();
      throw error;
    }
  }
  const file = diskFile(path);
  const format = formatOf(path);
  if (besideChat && (format === undefined || format === "text")) {
    const mayBeMeant = format === "text" && !NOTES.test(file.name);
    return { files: [], leftOut: [{ ...notOfFormat(file, "chat"), mayBeMeant }], close };
  }
  if (format === undefined)
    throw new FramelearnError(`${path}: this is not a kind of file that can be read. ${advice(path, [file])}`);
  return { files: [file], leftOut: [], close };
}

function sift(path: string, all: readonly InputFile[]): Omit<Input, "close"> {
  const formats = all.map(({ name }) => (NOTES.test(name) && formatOf(name) === "text" ? undefined : formatOf(name)));
  const format = (Object.keys(FORMATS) as Format[]).find((candidate) => formats.includes(candidate));
  // A stray table or text beside the XML edition or some zips is not what was meant.
  if (format === undefined || (format !== "chat" && all.some(({ name }) => /\.(xml|zip)$/i.test(name))))
    throw new FramelearnError(`${path}: it holds no CHAT transcripts (.cha files). ${advice(path, all)}`);
  return {
    files: all.filter((_, i) => formats[i] === format),
    leftOut: all.filter((_, i) => formats[i] !== format).map((file) => notOfFormat(file, format)),
  };
}

function notOfFormat({ path }: InputFile, format: Format): LeftOut {
  return { what: path, why: format === "text" ? "not speech in a .txt file" : `not ${FORMATS[format].noun}` };
}

function advice(path: string, files: readonly InputFile[]): string {
  const find = (pattern: RegExp): string | undefined => files.find(({ name }) => pattern.test(name))?.path;
  const zip = find(ZIP_FILE);
  if (find(/\.xml$/i)) return "It looks like the XML edition. Download the CHAT edition of the corpus from TalkBank.";
  if (zip && ZIP_FILE.test(path)) return "It holds other zips. Unpack it, and give those.";
  if (zip) return `Name the zips in it, as in ${zip}.`;
  if (find(/\.(xlsx?|ods|numbers)$/i)) return "Save the spreadsheet as CSV in UTF-8.";
  if (find(/\.(gz|tgz|bz2|xz|7z|rar|tar)$/i)) return "Unpack it first.";
  return `framelearn reads ${READABLE}, alone or in folders and zips. Give - for standard input.`;
}
