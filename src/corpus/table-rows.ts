import Papa from "papaparse";
import { errorAt, FramelearnError } from "../base/errors.js";
import { requireUtf8 } from "../base/files.js";
import { LINE_TOO_LONG, MAX_LINE_LENGTH } from "../chat/limits.js";

/** The columns of a childes-db utterance table that are read. Only `gloss` must be there. */
const COLUMNS = [
  "gloss",
  "part_of_speech",
  "speaker_code",
  "speaker_role",
  "transcript_id",
  "utterance_order",
  "corpus_name",
  "target_child_id",
  "target_child_name",
  "target_child_age",
  "target_child_sex",
] as const;
export type Column = (typeof COLUMNS)[number];

/** A missing column or value is empty. */
export type Row = Record<Column, string>;

/** How R, SQL, pandas and spreadsheets write a missing value. In lower case they would be words. */
const MISSING = new Set(["NA", "NULL", "NaN", "N/A", "#N/A", "<NA>", "\\N"]);
/** The first line that has a `gloss` cell, with the delimiter before or after it. */
const GLOSS_HEADING = /(?:^|([,;\t|])) {0,40}"? {0,40}gloss {0,40}"? {0,40}(?:$|([,;\t|]))/im;
const HEADER_WITHIN = 10_000;

/** Gives each row of a CSV or TSV file to `take`, with its line. Returns the columns that the table has. */
export function readRows(content: Uint8Array, path: string, take: (row: Row, line: number) => void): Set<Column> {
  requireUtf8(content, path);
  const text = new TextDecoder().decode(content).replace(/\r\n?/g, "\n");
  const heading = GLOSS_HEADING.exec(text.slice(0, HEADER_WITHIN));
  if (!heading) {
    throw new FramelearnError(
      `${path}: no column is named gloss, so this is not a childes-db table of utterances. Name the column of speech gloss.`,
    );
  }
  requireShortLines(text, path);
  let header: Header | undefined;
  let line = 1;
  let start = 0;
  // Titles may stand above the header, and are not parsed.
  const headerStart = text.lastIndexOf("\n", heading.index) + 1;
  const moveTo = (position: number): void => {
    for (let end = text.indexOf("\n", start); end >= 0 && end < position; end = text.indexOf("\n", end + 1)) line++;
    start = position;
  };
  moveTo(headerStart);
  Papa.parse<string[]>(text.slice(headerStart), {
    delimiter: heading[1] ?? heading[2] ?? (/\.tsv$/i.test(path) ? "\t" : ","),
    newline: "\n",
    // The fast mode splits the whole file into lines first, and is the slower.
    fastMode: false,
    step({ data: cells, errors, meta }) {
      if (errors.length > 0) throw errorAt(path, line, 'a quoted cell is not closed. Write a " inside one as ""');
      if (!header) header = new Header(cells, path, line);
      else {
        const data = header.withoutRowName(
          cells,
          text[start] === '"' && !text.endsWith(`${meta.delimiter}\n`, headerStart + meta.cursor),
        );
        if (header.isData(data, line)) take(header.rowOf(data), line);
      }
      moveTo(headerStart + meta.cursor);
    },
  });
  return new Set(COLUMNS.filter((column) => header?.names.includes(column)));
}

function requireShortLines(text: string, path: string): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const next = text.indexOf("\n", start) + 1 || text.length;
    if (next - start > MAX_LINE_LENGTH) throw errorAt(path, line, LINE_TOO_LONG);
    start = next;
  }
}

class Header {
  readonly names: string[];
  private readonly at: Record<Column, number>;
  private hasRowNames: boolean | undefined;

  constructor(
    private readonly cells: readonly string[],
    private readonly path: string,
    line: number,
  ) {
    const names = cells.map((cell) =>
      clean(cell)
        .toLowerCase()
        .replace(/[\s.-]+/g, "_"),
    );
    const repeated = COLUMNS.find((column) => names.indexOf(column) !== names.lastIndexOf(column));
    if (repeated) throw errorAt(path, line, `two columns are named ${repeated}. Remove or rename one`);
    if (names.includes("token_order") || (names.includes("utterance_id") && names.includes("clitic")))
      throw errorAt(path, line, "this table has a row for each word. Export utterances, as with get_utterances()");
    this.names = names.slice(0, names.findLastIndex(Boolean) + 1);
    this.at = Object.fromEntries(COLUMNS.map((column) => [column, names.indexOf(column)])) as Header["at"];
  }

  /** R's write.table starts every row with its number, and gives that column no heading. The first row tells. */
  withoutRowName(cells: readonly string[], asRWrites: boolean): readonly string[] {
    if (cells.length > 1)
      this.hasRowNames ??= asRWrites && /^\d+$/.test(cells[0]) && cells.length === this.cells.length + 1;
    return this.hasRowNames && /^\d+$/.test(cells[0]) ? cells.slice(1) : cells;
  }

  /** False for a blank row, and for the header again, as where files were joined. */
  isData(cells: readonly string[], line: number): boolean {
    const width = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    if (width === 0) return false;
    if (cells.length < this.names.length || width > this.cells.length) {
      const cause =
        cells.length < this.names.length
          ? "Is the file cut short?"
          : "Quote any cell that holds the delimiter, and save no row names.";
      throw errorAt(this.path, line, `the row has ${cells.length} cells and the header ${this.cells.length}. ${cause}`);
    }
    return this.names.length === 1 || cells.some((cell, i) => i > 0 && cell !== this.cells[i]);
  }

  rowOf(cells: readonly string[]): Row {
    const { at } = this;
    const cell = (index: number): string => (index < 0 ? "" : clean(cells[index]));
    return {
      gloss: cell(at.gloss),
      part_of_speech: cell(at.part_of_speech),
      speaker_code: cell(at.speaker_code),
      speaker_role: cell(at.speaker_role),
      transcript_id: cell(at.transcript_id),
      utterance_order: cell(at.utterance_order),
      corpus_name: cell(at.corpus_name),
      target_child_id: cell(at.target_child_id),
      target_child_name: cell(at.target_child_name),
      target_child_age: cell(at.target_child_age),
      target_child_sex: cell(at.target_child_sex),
    };
  }
}

/** A space after the delimiter leaves a cell's quotes on it. */
function clean(cell: string): string {
  const trimmed = cell.trim();
  const text = trimmed.startsWith('"') && trimmed.endsWith('"') ? trimmed.slice(1, -1).trim() : trimmed;
  return text.length <= 4 && MISSING.has(text) ? "" : text;
}
