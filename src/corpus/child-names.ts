import { groupBy } from "../base/arrays.js";
import { FramelearnError } from "../base/errors.js";
import { compareCodePoints, listSome } from "../base/text.js";
import type { ChildSource } from "./source.js";

export interface NamedSource {
  readonly name: string;
  readonly source: ChildSource;
}

/** Names each child after its folder, and after more of its path while two share a name. */
export function nameChildren(sources: readonly ChildSource[]): NamedSource[] {
  return nameFrom(sources, 1).sort((a, b) => compareCodePoints(a.name, b.name));
}

function nameFrom(sources: readonly ChildSource[], depth: number): NamedSource[] {
  return [...groupBy(sources, ({ folders }) => folders.slice(-depth).join("/"))].flatMap(([name, sharing]) =>
    sharing.length > 1 && sharing.some(({ folders }) => folders.length > depth)
      ? nameFrom(sharing, depth + 1)
      : sharing.map((source) => ({ name, source })),
  );
}

/** Whether a pattern such as `eve` or `Children/*` matches the end of a path. */
export function matchesChild(pattern: string, folders: readonly string[]): boolean {
  const parts = pattern.normalize("NFC").split(/[/\\]/).filter(Boolean);
  const tail = folders.slice(-parts.length);
  return parts.length === tail.length && parts.every((part, i) => wildcard(part).test(tail[i]));
}

function wildcard(pattern: string): RegExp {
  const literals = pattern
    .split(/\*+/)
    .map((text) => text.replace(/[^\p{L}\p{N}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`));
  return new RegExp(`^${literals.join(".*")}$`, "iu");
}

export function unknownChild(pattern: string, names: readonly string[]): FramelearnError {
  return new FramelearnError(
    `No child is named "${pattern}". Children are named after their folders: ${listSome(names, 30)}.`,
  );
}

/** Why these children cannot be treated as different people, or null if they can. */
export function whyNotDistinct(names: readonly string[]): string | null {
  const twins = [...groupBy(names, (name) => name.split("/").at(-1)).values()].find((group) => group.length > 1);
  if (!twins) return null;
  return `${twins.join(" and ")} may be one child twice. Pick one set, as in --child '${twins[0].replace(/[^/]*$/, "*")}'.`;
}
