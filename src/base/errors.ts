/** A problem with the user's input or settings. Its message is complete without a stack trace. */
export class FramelearnError extends Error {
  override name = "FramelearnError";
}

/** Bad input at a known place, in the `file:line:` form that editors can jump to. */
export function errorAt(file: string, line: number, problem: string): FramelearnError {
  return new FramelearnError(`${file}:${line}: ${problem}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
