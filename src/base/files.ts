import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { parse, TomlError } from "smol-toml";
import { errorAt, FramelearnError, messageOf } from "./errors.js";

const REASONS: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EACCES: "permission denied",
  EISDIR: "this is a folder, and a file is needed",
  ENOSPC: "the disk is full",
};

/** Runs a file operation, turning its failure into a message that names the path. */
export function atPath<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code;
    if (code === undefined) throw error;
    throw new FramelearnError(`${path}: ${REASONS[code] ?? messageOf(error)}`);
  }
}

export function notUtf8(file: string): FramelearnError {
  return new FramelearnError(`${file}: the text is not UTF-8. Save it again as UTF-8.`);
}

export function requireUtf8(bytes: Uint8Array, file: string): void {
  // UTF-16 with no byte-order mark passes for UTF-8, but every other byte is zero.
  if (!isUtf8(bytes) || bytes.subarray(0, 16).includes(0)) throw notUtf8(file);
}

export function readText(path: string): string {
  const bytes = atPath(path, () => readFileSync(path));
  requireUtf8(bytes, path);
  return new TextDecoder().decode(bytes);
}

export function readToml(path: string): Record<string, unknown> {
  try {
    return parse(readText(path));
  } catch (error) {
    if (error instanceof TomlError) throw errorAt(path, error.line, error.message.split("\n")[0]);
    throw error;
  }
}
