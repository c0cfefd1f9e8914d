import {
  closeSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { FramelearnError } from "../base/errors.js";
import { atPath } from "../base/files.js";

/**
 * Refuses a path that holds anything but an earlier output of the same kind, which is known by how it
 * starts. So no name or link can lead to a transcript, a table of utterances or a database being lost.
 */
export function requireReplaceable(path: string, kind: string, start: string): void {
  atPath(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing || (existing.isFile() && (existing.size === 0 || startsWith(path, start)))) return;
    const what = existing.isDirectory() ? "this is a folder" : `this is not ${kind}, so it was left untouched`;
    throw new FramelearnError(`${path}: ${what}. Give another name with --out.`);
  });
}

function startsWith(path: string, text: string): boolean {
  const expected = Buffer.from(text, "latin1");
  const found = Buffer.alloc(expected.length);
  const file = openSync(path, "r");
  try {
    readSync(file, found);
    return found.equals(expected);
  } finally {
    closeSync(file);
  }
}

/** Writes beside the path and then renames, so that a failure leaves the earlier file and no half of a new one. */
export function writeOutput(path: string, chunks: Iterable<string | Uint8Array>): void {
  atPath(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const target = statSync(path, { throwIfNoEntry: false }) ? realpathSync(path) : path;
    const partial = `${target}.${process.pid}.partial`;
    const file = openSync(partial, "wx");
    try {
      try {
        for (const chunk of chunks) writeFileSync(file, chunk);
      } finally {
        closeSync(file);
      }
      renameSync(partial, target);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}
