import { groupBy } from "../../base/arrays.js";
import { formatCount, formatPercent, formatScore } from "../../base/text.js";
import type { Replication, ReplicationRow } from "../../papers/replication.js";
import type { ValueKind } from "../../papers/tables.js";
import { fill, indent, paragraph, sections, table } from "./output.js";

const MOST_COLUMNS = 6;

/** Each of a paper's tables, with the published value in brackets after ours. */
export function describeReplication({ citation, caveat, tables, rows }: Replication): string[] {
  const byTable = groupBy(rows, (row) => row.table);
  return sections([
    [`Obtained values, with those of ${citation} in brackets. A dash is a value that is missing.`],
    caveat ? paragraph(caveat) : [],
    ...tables.map(({ table: name, title, note }) => [
      `${name}: ${title}`,
      ...indent([...describeTable(byTable.get(name) ?? []), ...(note ? paragraph(note) : [])]),
    ]),
  ]);
}

function describeTable(values: readonly ReplicationRow[]): string[] {
  const columns = [...groupBy(values, ({ measure }) => measure).values()];
  if (columns.length === 1)
    return fill(
      values.map((value) => `${value.row} ${cells([value])[0]}`),
      ", ",
    );
  const half = Math.ceil(columns.length / 2);
  const blocks = columns.length > MOST_COLUMNS ? [columns.slice(0, half), columns.slice(half)] : [columns];
  return sections(blocks.map(describeBlock));
}

function describeBlock(columns: readonly (readonly ReplicationRow[])[]): string[] {
  const texts = columns.map((column) => new Map(cells(column).map((text, i) => [column[i].row, text])));
  const names = [...new Set(texts.flatMap((column) => [...column.keys()]))];
  return table(
    ["", ...columns.map(([{ measure }]) => measure[0].toUpperCase() + measure.slice(1))],
    names.map((name) => [name, ...texts.map((column) => column.get(name) ?? "")]),
  );
}

/** The brackets are padded to one width, so that our values line up. */
function cells(column: readonly ReplicationRow[]): string[] {
  const brackets = column.map(({ kind, published }) =>
    published === null ? "" : ` (${asPublished(kind, published)})`,
  );
  const width = Math.max(...brackets.map(({ length }) => length));
  return column.map(({ kind, obtained }, i) => format(kind, obtained) + brackets[i].padEnd(width));
}

/** The papers give most scores to two places, and no digit is added to them. */
function asPublished(kind: ValueKind, value: number): string {
  return kind === "score" && Number(value.toFixed(2)) === value ? formatScore(value, 2) : format(kind, value);
}

function format(kind: ValueKind, value: number | null): string {
  if (value === null) return "–";
  switch (kind) {
    case "count":
      return formatCount(value);
    case "percent":
      return formatPercent(value);
    case "score":
      return formatScore(value);
    case "t":
      return value.toFixed(1);
    case "p":
      return value < 0.0001 ? "< .0001" : formatScore(value, 4);
  }
}
