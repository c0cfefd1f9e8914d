import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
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

/** Refuses an output that is one of the inputs, under whatever name or link. */
export function requireDistinctFrom(inputs: readonly string[], output: string): void {
  const identity = (path: string): string => {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  };
  if (!existsSync(output)) return;
  const same = inputs.find((input) => existsSync(input) && identity(input) === identity(output));
  if (same !== undefined)
    throw new FramelearnError(
      `${same} is an input, so it cannot be the output too. It was left untouched. Name another file.`,
    );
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

const TOML_HINT =
  ' Put names, ages and percentages in quotes, as in "Eve", "2;06" and "0.13%", using straight quotes; a switch is true or false.';

export function readToml(path: string): Record<string, unknown> {
  const lines = readText(path).split(/\r\n?|\n/);
  try {
    return parse(lines.join("\n"));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (lines[error.line - 1]?.includes("\u00a0"))
      throw errorAt(path, error.line, "the line has a no-break space, as pasted text can. Type an ordinary one.");
    const hint = /invalid value|illegal character|invalid number|expected comma/.test(error.message) ? TOML_HINT : "";
    throw errorAt(path, error.line, `${error.message.split("\n")[0]}.${hint}`);
  }
}
