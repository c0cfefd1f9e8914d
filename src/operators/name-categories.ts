import { identity, type MonoTypeOperatorFunction } from "rxjs";
import { namesOf } from "../learners/naming.js";
import { NAME_SETTINGS } from "../settings/refinement-settings.js";
import { checkSettings, type Written } from "../settings/setting.js";
import { readWordList } from "../settings/word-lists.js";
import { statefulMap } from "./stateful-map.js";
import type { MergedStep } from "./steps.js";

export type NameOptions = Written<typeof NAME_SETTINGS>;

/**
 * Names the categories that hold known nouns "noun", and the largest other one "verb". `snapshot` scores the names.
 *
 * @example merged$.pipe(nameCategories({ knownNouns: { words: ["ball", "dog", "cup"] } }), snapshot())
 */
export function nameCategories(options: NameOptions = {}): MonoTypeOperatorFunction<MergedStep> {
  const { knownNouns } = checkSettings(NAME_SETTINGS, options);
  if (knownNouns === undefined) return identity;
  const nouns = new Set(readWordList(knownNouns).words);
  return statefulMap("mergeCategories", () => (merged) => ({
    ...merged,
    names: namesOf(merged.categories, (word) => nouns.has(merged.batch.spellings[word])),
  }));
}
