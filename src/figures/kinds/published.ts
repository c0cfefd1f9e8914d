import { groupBy, mean } from "../../base/arrays.js";
import { formatScore, listAll } from "../../base/text.js";
import { type Replication, readReplication } from "../../papers/replication.js";
import { closeUpAxis } from "../charts/axes.js";
import { type Panel, PIXELS_PER_LETTER, panelGrid } from "../charts/panels.js";
import { keyed, tooltipOf } from "../charts/series.js";
import { INK, type Layer } from "../charts/style.js";
import { type FigureKind, sentences } from "../figure.js";

const SIZE = { columns: 3, width: 166, height: 166, ownScales: true };

/** The first whose pattern is in a column's name marks it. */
const MARKS = [
  { pattern: /chance/, title: "Chance", shape: "cross", colour: INK.grey },
  { pattern: /token/, title: "Tokens", shape: "circle", colour: INK.dark },
  { pattern: /type/, title: "Types", shape: "triangle-up", colour: INK.orange },
  { pattern: /sqrt-cosine/, title: "Square-root cosine", shape: "circle", colour: INK.dark },
  { pattern: /cosine/, title: "Cosine", shape: "cross", colour: INK.grey },
  { pattern: /spearman/, title: "Spearman", shape: "square", colour: INK.green },
  { pattern: /frames/, title: "Frames", shape: "triangle-up", colour: INK.orange },
  { pattern: /^/, title: "Other scores", shape: "diamond", colour: INK.green },
];

export const published: FigureKind = {
  takes: [],
  draw({ database, experiment, variants }) {
    const replication = readReplication(database, experiment);
    if (!replication) return 'it needs the results of "sim mintz-2003" or "sim freudenthal-2013"';
    const isWhole = experiment.variants.every(
      ({ conditions }, i) => variants[i]?.conditions.length === conditions.length,
    );
    if (!isWhole) return "it shows a paper's whole tables, so it needs every child and variant, all finished";
    const points = replication.rows.flatMap(({ table, row, measure, kind, obtained, published }) => {
      if (kind !== "score" || obtained === null || published === null) return [];
      const mark = MARKS.find(({ pattern }) => pattern.test(measure))?.title;
      return [{ table, Row: row, Measure: measure, mark, Obtained: obtained, Published: published }];
    });
    const tables = [...groupBy(points, ({ table }) => wholeTable(table))];
    if (tables.length === 0) return "none of the paper's scores were obtained";

    const shown = replication.tables.filter(({ table }) => points.some((point) => point.table === table));
    const panels = tables.map(([table, rows]): Panel => {
      const scores = rows.flatMap(({ Obtained, Published }) => [Obtained, Published]);
      const ends = [Math.floor(Math.min(...scores) * 10) / 10, Math.ceil(Math.max(...scores) * 10) / 10];
      return {
        heading: table,
        subheading: subheadingOf(shown.filter((part) => wholeTable(part.table) === table)),
        note: `|Δ| = ${formatScore(mean(rows.map(({ Obtained, Published }) => Math.abs(Obtained - Published))))}`,
        rows: [...ends.map((end) => ({ Obtained: end, Published: end })), ...rows],
      };
    });
    const marks = MARKS.filter(({ title }) => tables.some(([, rows]) => rows.some(({ mark }) => mark === title)));
    return {
      spec: panelGrid(panels, layers(marks), `Published in ${replication.citation}`, SIZE),
      caption: sentences(
        `Obtained scores against those that ${replication.citation} published, with a panel for each table that has any. A point is one score, and lies on the diagonal where the two agree; |Δ| is their mean absolute difference.`,
        ...shown.map(({ table, title }) => `${table}: ${title}.`),
        replication.caveat,
      ),
    };
  },
};

/** The parts of one table, such as "Section 4, Experiment 1", share a panel. */
function wholeTable(table: string): string {
  return table.split(",")[0];
}

/** The names of its parts, or as many clauses of its title as fit. The caption has the rest. */
function subheadingOf(parts: Replication["tables"]): string {
  if (parts.length > 1) return listAll(parts.map(({ table }) => table.slice(wholeTable(table).length + 2)));
  // Counts are not drawn.
  const title = parts[0].title.replace(/ and number of \w+/, "");
  return title.length * PIXELS_PER_LETTER > SIZE.width ? title.split(",")[0] : title;
}

function layers(marks: typeof MARKS): Layer[] {
  const axis = { ...closeUpAxis(null), scale: { zero: false, nice: false } };
  const encoding = { x: { ...axis, field: "Published" }, y: { ...axis, field: "Obtained", title: "Obtained" } };
  const byMark = (key: "shape" | "colour") => keyed("mark", marks, (mark) => mark[key]);
  const tooltip = tooltipOf(["Row", "Measure", "Obtained", "Published"]);
  return [
    { transform: [{ filter: "!datum.mark" }], mark: { type: "line", color: INK.grey, strokeWidth: 0.75 }, encoding },
    {
      transform: [{ filter: "datum.mark" }],
      mark: { type: "point", size: 22, strokeWidth: 0.9 },
      encoding: { ...encoding, shape: byMark("shape"), color: byMark("colour"), tooltip },
    },
  ];
}
