import { dirname } from "node:path";
import { errorAt, FramelearnError } from "../base/errors.js";
import { readText, readToml } from "../base/files.js";
import { rivalsOf } from "./learner-settings.js";
import { WORD_LIST_KEYS } from "./refinement-settings.js";
import { asFileKey, checkSettings, type SettingTable, several, text } from "./setting.js";
import { ALL_SETTINGS, alternatives, expandGrids, type Grid, type Variant } from "./variants.js";
import { readWordList } from "./word-lists.js";

/** The keys that describe a whole experiment, and so stand only at the top of its file. */
const HEADER = {
  name: { ...text("NAME", "a name in quotes"), help: "what the results are called (default: the file's name)" },
  corpora: { ...several(text("NAME", "a corpus's name in quotes")), help: "zips, folders or files under --data" },
};

export type Header = ReturnType<typeof checkSettings<typeof HEADER>>;

type Table = Record<string, unknown>;

/** Reads and checks the TOML of an experiment. Word lists are read from beside it; other paths are left as they are written. */
export function readExperimentToml(file: string): Header & { variants: Variant[] } {
  const document = readToml(file);
  const variantKeys = Object.keys(document).filter((key) => stem(key) === "variant");
  const tables = variantKeys.flatMap((key) => document[key]);
  const locate = keyLocator(file);
  const folder = dirname(file);
  if (Object.keys(document).length === 0) throw new FramelearnError(`${file}: it has no settings.`);
  if (!tables.every(isTable)) throw locate(0, variantKeys[0], "write each variant as a table under [[variant]].");
  for (const key of variantKeys) delete document[key];

  const top = readTable(document, { ...HEADER, ...ALL_SETTINGS }, folder, (key, problem) => locate(0, key, problem));
  const [header, shared] = [true, false].map((inHeader) =>
    Object.fromEntries(Object.entries(top).filter(([key]) => key in HEADER === inHeader)),
  );
  const grids = tables.map((table, i) =>
    override(
      shared,
      readTable(table, { name: HEADER.name, ...ALL_SETTINGS }, folder, (key, problem) => locate(i + 1, key, problem)),
    ),
  );
  try {
    requireDistinctNames(grids);
    return { ...checkSettings(HEADER, header), variants: expandGrids(grids.length > 0 ? grids : [shared], asFileKey) };
  } catch (error) {
    throw error instanceof FramelearnError ? new FramelearnError(`${file}: ${error.message}`) : error;
  }
}

/** A table under the schema's own keys, with every value checked. */
function readTable(
  written: Table,
  schema: SettingTable,
  folder: string,
  fail: (key: string, problem: string) => Error,
): Table {
  const table: Table = {};
  for (const [spelling, value] of Object.entries(written)) {
    const key = schemaKey(spelling, Object.keys(schema));
    if (Object.hasOwn(table, key)) throw fail(spelling, `${asFileKey(key)} is given twice.`);
    if (!Object.hasOwn(schema, key) && Object.hasOwn(HEADER, schemaKey(spelling, Object.keys(HEADER))))
      throw fail(spelling, `${spelling} belongs at the top of the file, before the first [[variant]].`);
    const isWordList = WORD_LIST_KEYS.some((list) => list === key);
    if (isTable(value) && key !== "children" && !isWordList)
      throw fail(
        spelling,
        `there is no [${spelling}] section. Write each setting as key = value, at the top or under [[variant]].`,
      );
    try {
      const respelled = key === "children" ? respellChildren(value) : value;
      for (const one of key in HEADER ? [respelled] : alternatives(key, respelled, asFileKey))
        checkSettings(schema, { [key]: one }, (name) => (name === key ? spelling : asFileKey(name)));
      table[key] = isWordList ? readListsIn(folder, respelled) : respelled;
    } catch (error) {
      throw error instanceof FramelearnError ? fail(spelling, error.message) : error;
    }
  }
  return table;
}

/** A variant's `top` replaces the file's `share`, as well as its `top`. */
function override(shared: Table, own: Table): Table {
  const replaced = Object.keys(own).flatMap((key) => (own[key] === false ? [] : rivalsOf(key)));
  return { ...Object.fromEntries(Object.entries(shared).filter(([key]) => !replaced.includes(key))), ...own };
}

function readListsIn(folder: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((one) => readListsIn(folder, one));
  return typeof value === "string" ? readWordList(value, folder) : value;
}

function respellChildren(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(respellChildren);
  if (!isTable(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [schemaKey(key, ["name", "minAge", "maxAge"]), part]),
  );
}

/** The key that is meant, whatever its case, hyphens or number; the spelling itself if there is none. */
function schemaKey(spelling: string, keys: readonly string[]): string {
  return (
    keys.find((key) => letters(key) === letters(spelling)) ??
    keys.find((key) => stem(key) === stem(spelling)) ??
    spelling
  );
}

function letters(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, "");
}

const SINGULARS = new Map([
  ["children", "child"],
  ["corpora", "corpus"],
  ["boundaries", "boundary"],
  ["capacities", "capacity"],
  ["halflives", "halflife"],
]);

function stem(key: string): string {
  return (SINGULARS.get(letters(key)) ?? letters(key)).replace(/s$/, "");
}

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function requireDistinctNames(grids: readonly Grid[]): void {
  const seen = new Set<string>();
  for (const { name } of grids) {
    if (name === undefined) continue;
    if (seen.has(name)) throw new FramelearnError(`two variants are named "${name}".`);
    seen.add(name);
  }
}

/** The TOML parser keeps no positions, so a key's line is looked for in the text. Section 0 is the top of the file. */
function keyLocator(file: string): (section: number, key: string, problem: string) => FramelearnError {
  return (section, key, problem) => {
    let variantsPassed = 0;
    const index = readText(file)
      .split("\n")
      .findIndex((line) => {
        const [, bracket, name = ""] = /^\s*(\[*)\s*["']?([\w -]*\w)["']?\s*[=.\]]/.exec(line) ?? [];
        if (bracket && stem(name) === "variant") variantsPassed++;
        return name === key && (variantsPassed === section || (section === 0 && bracket !== ""));
      });
    return index < 0 ? new FramelearnError(`${file}: ${problem}`) : errorAt(file, index + 1, problem);
  };
}
