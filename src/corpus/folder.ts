import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { FramelearnError } from "../base/errors.js";
import { atPath } from "../base/files.js";
import { requireSize } from "./formats.js";
import type { InputFile } from "./source.js";

export function foldersOf(path: string): string[] {
  return resolve(path).normalize("NFC").split(sep).filter(Boolean);
}

export function diskFile(path: string): InputFile {
  return {
    path,
    folders: foldersOf(dirname(path)),
    name: basename(path).normalize("NFC"),
    // One blocking read costs far less than the four trips to the thread pool of an asynchronous one.
    read: async () => atPath(path, () => readWithinLimit(path)),
  };
}

function readWithinLimit(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new FramelearnError(`${path}: this is not an ordinary file. Give - to read from a pipe.`);
  requireSize(path, stats.size);
  return readFileSync(path);
}

/** Every file below a folder. Links are followed, and a folder that is reached twice is listed once. */
export function filesBelow(folder: string, visited: Set<string> = new Set()): InputFile[] {
  const realPath = atPath(folder, () => realpathSync(folder));
  if (visited.has(realPath)) return [];
  visited.add(realPath);
  return atPath(folder, () => readdirSync(folder, { withFileTypes: true })).flatMap((entry) => {
    if (entry.name.startsWith(".") || entry.name === "__MACOSX") return [];
    const path = join(folder, entry.name);
    const target = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
    return target?.isDirectory() ? filesBelow(path, visited) : [diskFile(path)];
  });
}
