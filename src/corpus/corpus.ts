import { basename, dirname, resolve } from "node:path";
import { groupBy } from "../base/arrays.js";
import { chatSource } from "./chat-source.js";
import { foldersOf } from "./folder.js";
import { formatOf, STANDARD_INPUT, STANDARD_INPUT_NAME } from "./formats.js";
import { chatFolders, type Input, openInput, ZIP_FILE } from "./inputs.js";
import type { ChildSource, InputFile, LeftOut } from "./source.js";
import { StandardInput } from "./standard-input.js";
import { textSource } from "./text-source.js";

/** The children found in some inputs. Only tables are read before a child's recordings are asked for. */
export interface Corpus {
  readonly sources: readonly ChildSource[];
  readonly leftOut: readonly LeftOut[];
  /** Present if it is one of the inputs. */
  readonly standardInput?: StandardInput;
  close(): Promise<void>;
}

interface Found {
  readonly file: InputFile;
  readonly corpus: string;
  /** Whether the command line names the file itself. */
  readonly named: boolean;
}

/** What an experiment file calls this input. A zip and its unpacked folder have the same name. */
export function corpusName(path: string): string {
  return path === STANDARD_INPUT ? STANDARD_INPUT_NAME : basename(resolve(path)).replace(ZIP_FILE, "").normalize("NFC");
}

/** As `corpusName`, but after enough folders to tell the inputs apart, and to keep single files with their children. */
export function distinctCorpusNames(paths: readonly string[]): string[] {
  const parts = paths.map((path) => [
    ...(path === STANDARD_INPUT ? [] : foldersOf(dirname(resolve(path)))),
    corpusName(path),
  ]);
  const transcripts = parts.filter((_, i) => formatOf(paths[i]) === "chat");
  const namesAt = (depth: number): string[] => parts.map((path) => path.slice(-depth).join("/"));
  const countNames = (depth: number): number => new Set(namesAt(depth)).size;
  const countFolders = (depth: number): number =>
    new Set(transcripts.map((path) => path.slice(-depth, -1).join("/"))).size;
  const [names, folders] = [countNames(Infinity), countFolders(Infinity)];
  let depth = 1;
  while (countNames(depth) < names || countFolders(depth) < folders) depth++;
  return namesAt(depth);
}

/** Finds the children in zips, folders, transcripts, tables, texts and standard input. */
export async function openCorpus(given: readonly string[]): Promise<Corpus> {
  const standardInput = given.includes(STANDARD_INPUT) ? new StandardInput() : undefined;
  const paths = given.filter((path) => path !== STANDARD_INPUT);
  const withChat = chatFolders(paths);
  const inputs: Input[] = [];
  const close = async (): Promise<void> => {
    standardInput?.close();
    await Promise.all(inputs.map((input) => input.close()));
  };
  try {
    for (const path of paths) inputs.push(await openInput(path, withChat.has(dirname(resolve(path)))));
    const found = inputs.flatMap(({ files }, i) =>
      files.map((file) => ({ file, corpus: corpusName(paths[i]), named: file.path === paths[i] })),
    );
    const sources = await sourcesOf(found);
    if (standardInput) sources.push(textSource([standardInput], [STANDARD_INPUT_NAME], [STANDARD_INPUT_NAME]));
    return { sources, leftOut: inputs.flatMap(({ leftOut }) => leftOut), standardInput, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function sourcesOf(found: readonly Found[]): Promise<ChildSource[]> {
  const sources: ChildSource[][] = [];
  for (const folder of groupBy(found, ({ file }) => [formatOf(file.name), ...file.folders].join("/")).values()) {
    const corpora = [...new Set(folder.map(({ corpus }) => corpus))];
    const files = folder.map(({ file }) => file);
    // Copies of CHAT files are found by their content. Two equal texts may be meant, as blocks of training.
    const distinct = [...new Map(files.map((file) => [file.name, file])).values()];
    const [{ folders, name }] = files;
    switch (formatOf(name)) {
      case "chat":
        sources.push([chatSource(files, corpora)]);
        break;
      case "table":
        for (const file of distinct) {
          const corpus = folder.filter((entry) => entry.file === file).map((entry) => entry.corpus);
          sources.push(await (await import("./table-source.js")).tableSources(file, corpus));
        }
        break;
      default: {
        const alone = distinct.length === 1 && folder[0].named;
        sources.push([textSource(distinct, alone ? [...folders, name.replace(/\.txt$/i, "")] : folders, corpora)]);
      }
    }
  }
  return sources.flat();
}
