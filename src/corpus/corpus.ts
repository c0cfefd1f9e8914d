import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { groupBy } from "../base/arrays.js";
import { FramelearnError } from "../base/errors.js";
import { atPath } from "../base/files.js";
import { chatSource } from "./chat-source.js";
import { diskFile, filesBelow } from "./folder.js";
import type { ChildSource, Input, LeftOut } from "./source.js";

/** The children found in some inputs. Nothing is read until a child's recordings are asked for. */
export interface Corpus {
  readonly sources: readonly ChildSource[];
  readonly leftOut: readonly LeftOut[];
  close(): Promise<void>;
}

const CHAT_FILE = /\.cha$/i;
const ZIP_FILE = /\.zip$/i;

/** What an experiment file calls this input. A zip and its unpacked folder have the same name. */
export function corpusName(path: string): string {
  return basename(resolve(path)).replace(ZIP_FILE, "").normalize("NFC");
}

/** Finds the children in zips, folders and single transcripts. */
export async function openCorpus(paths: readonly string[]): Promise<Corpus> {
  const inputs: Input[] = [];
  const close = async (): Promise<void> => void (await Promise.all(inputs.map((input) => input.close())));
  try {
    for (const path of paths) inputs.push(await openInput(path));
  } catch (error) {
    await close();
    throw error;
  }
  const found = inputs.flatMap(({ files }, i) => files.map((file) => ({ file, corpus: corpusName(paths[i]) })));
  const transcripts = found.filter(({ file }) => CHAT_FILE.test(file.name));
  const sources = Array.from(groupBy(transcripts, ({ file }) => file.folders.join("/")).values(), (folder) =>
    chatSource(
      folder.map(({ file }) => file),
      [...new Set(folder.map(({ corpus }) => corpus))],
    ),
  );
  const leftOut = found
    .filter(({ file }) => !CHAT_FILE.test(file.name))
    .map(({ file }) => ({ what: file.path, why: "not a .cha file" }));
  return { sources, leftOut, close };
}

async function openInput(path: string): Promise<Input> {
  const isFolder = atPath(path, () => statSync(path)).isDirectory();
  const input: Input =
    !isFolder && ZIP_FILE.test(path)
      ? await (await import("./zip.js")).openZip(path)
      : { files: isFolder ? filesBelow(path) : [diskFile(path)], close: async () => {} };
  if (input.files.some(({ name }) => CHAT_FILE.test(name))) return input;
  await input.close();
  throw new FramelearnError(`${path}: it holds no CHAT transcripts (.cha files).`);
}
