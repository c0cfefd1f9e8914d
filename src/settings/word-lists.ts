import { existsSync, readdirSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { FramelearnError } from "../base/errors.js";
import { readText } from "../base/files.js";
import { normalizeWord } from "../base/lexicon.js";
import { packagePath } from "../base/package.js";
import { compareCodePoints } from "../base/text.js";
import { WORD_LIST_KEYS, type WordList, type WordListSource } from "./refinement-settings.js";

/** Reads a list from wherever it is. Its order, letter case and repeats make no difference. */
export function readWordList(source: WordListSource, folder: string = "."): WordList {
  const { name = "listed", words } = typeof source === "string" ? readListFile(source, folder) : source;
  return { name, words: [...new Set(words.map(normalizeWord))].sort(compareCodePoints) };
}

/** The same settings, with the words in place of each list's name. */
export function withWordLists<Settings extends { [Key in (typeof WORD_LIST_KEYS)[number]]?: WordListSource }>(
  settings: Settings,
): Settings {
  const lists = WORD_LIST_KEYS.flatMap((key) => (settings[key] ? [[key, readWordList(settings[key])]] : []));
  return { ...settings, ...Object.fromEntries(lists) };
}

function readListFile(source: string, folder: string): WordList {
  const builtIn = readdirSync(packagePath("data", "words")).map((file) => basename(file, ".txt"));
  const own = isAbsolute(source) ? source : join(folder, source);
  const file = builtIn.includes(source) ? packagePath("data", "words", `${source}.txt`) : own;
  if (!existsSync(file))
    throw new FramelearnError(`${own}: there is no such word list. framelearn comes with ${builtIn.join(", ")}.`);
  const words = readText(file)
    .replace(/#.*/g, "")
    .match(/[^\s,;"]+/g);
  if (!words) throw new FramelearnError(`${file}: the list has no words.`);
  return { name: basename(source), words };
}
