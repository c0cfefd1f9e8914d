import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { FramelearnError } from "../base/errors.js";
import type { Database } from "../store/database.js";
import { readResults } from "../store/reading.js";
import { requireReplaceable, writeOutput } from "./output-file.js";

export interface ExportOptions {
  readonly db: string;
  /** A folder, which is made if need be. */
  readonly out: string;
  /** By default, all of them. */
  readonly views?: readonly string[];
  readonly onFile?: (file: ExportedFile) => void;
}

export interface ExportedFile {
  readonly path: string;
  readonly rows: number;
}

const CHUNK_LENGTH = 1 << 16;
const MOST_TEXTS_REMEMBERED = 50_000;

/** Writes each public view as a CSV file, a row at a time. */
export async function exportViews({ db, out, views, onFile }: ExportOptions): Promise<ExportedFile[]> {
  return readResults(db, (database) => {
    const tables = chooseViews(database, views).map((view) => {
      const select = database.prepare<[], unknown[]>(`SELECT * FROM "${view}"`).raw();
      return { path: join(out, `${view}.csv`), select, header: stringify([select.columns().map(({ name }) => name)]) };
    });
    for (const { path, header } of tables) requireReplaceable(path, "a table that export wrote", header);
    return tables.map(({ path, select, header }) => {
      const file = { path, rows: 0 };
      writeOutput(path, csvChunks(header, select, file));
      onFile?.(file);
      return file;
    });
  });
}

function chooseViews(database: Database, wanted: readonly string[] | undefined): string[] {
  const all = database
    .prepare<[], string>(
      "SELECT name FROM sqlite_schema WHERE type = 'view' AND name GLOB '[a-z]*' AND name NOT GLOB '*[^a-z0-9_]*' ORDER BY name",
    )
    .pluck()
    .all();
  const names = wanted?.map((name) => name.toLowerCase()) ?? all;
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new FramelearnError(`There is no view named "${unknown}". The views are ${all.join(", ")}.`);
  return [...new Set(names)];
}

function* csvChunks(
  header: string,
  select: { iterate(): Iterable<unknown[]> },
  count: { rows: number },
): Generator<string> {
  // Most cells repeat the one above, and formatting one costs far more than comparing it.
  const above: unknown[] = [];
  const cells: string[] = [];
  const texts = new Map<string, string>();
  let chunk = header;
  for (const row of select.iterate()) {
    for (let i = 0; i < row.length; i++) {
      const value = row[i];
      if (value === above[i]) continue;
      above[i] = value;
      cells[i] = typeof value === "string" ? textCell(value, texts) : String(value ?? "");
    }
    count.rows++;
    chunk += `${cells.join(",")}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** Text that a spreadsheet would take for a formula gets a leading apostrophe, and its other separators are quoted. */
function textCell(text: string, known: Map<string, string>): string {
  let cell = known.get(text);
  if (cell === undefined) {
    if (known.size >= MOST_TEXTS_REMEMBERED) known.clear();
    cell = stringify([[text]], { eof: false, escape_formulas: true, quoted_match: /[;\t\r]/ });
    known.set(text, cell);
  }
  return cell;
}
