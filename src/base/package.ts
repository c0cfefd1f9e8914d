import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The package finds itself by name, which works from the source, the library build and the bundled command.
const manifest: string = createRequire(import.meta.url).resolve("framelearn/package.json");

export const VERSION: string = JSON.parse(readFileSync(manifest, "utf8")).version;

/** Raised whenever the same input and settings would give other results, so that old runs are not reused. */
export const MODEL_VERSION = 1;

/** The path of a file that ships with framelearn. */
export function packagePath(...parts: string[]): string {
  return join(dirname(manifest), ...parts);
}
