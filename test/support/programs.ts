import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";

/** The first program on the PATH that has one of these names and succeeds with these arguments. */
export function findProgram(names, args) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return candidates.find((path) => spawnSync(path, args).status === 0);
}
