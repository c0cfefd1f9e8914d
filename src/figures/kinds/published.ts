import { groupBy, mean } from "../../base/arrays.js";
import { formatScore } from "../../base/text.js";
import { readReplication } from "../../papers/replication.js";
import { closeUpAxis } from "../charts/axes.js";
import { type Panel, PIXELS_PER_LETTER, panelGrid } from "../charts/panels.js";
import { keyed, tooltipOf } from "../charts/series.js";
import { INK, type Layer } from "../charts/style.js";
import type { FigureKind } from "../figure.js";

/** A table with fewer scores than this would make a panel of one or two dots. */
const FEWEST_SCORES = 6;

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
    const tables = [...groupBy(points, ({ table }) => table)].filter(([, rows]) => rows.length >= FEWEST_SCORES);
    if (tables.length === 0) return "too few of the paper's scores were obtained";
    const size =
      tables.length === 4 ? { columns: 2, width: 250, height: 200 } : { columns: 3, width: 166, height: 166 };
    const titles = new Map(replication.tables.map(({ table, title }) => [table, title]));
    const panels = tables.map(([table, rows]): Panel => {
      const scores = rows.flatMap(({ Obtained, Published }) => [Obtained, Published]);
      const ends = [Math.floor(Math.min(...scores) * 10) / 10, Math.ceil(Math.max(...scores) * 10) / 10];
      return {
        heading: table,
        subheading: firstClauses(titles.get(table) ?? "", size.width / PIXELS_PER_LETTER),
        note: `mean |Δ| = ${formatScore(mean(rows.map(({ Obtained, Published }) => Math.abs(Obtained - Published))))}`,
        rows: [...ends.map((end) => ({ Obtained: end, Published: end })), ...rows],
      };
    });
    const marks = MARKS.filter(({ title }) => tables.some(([, rows]) => rows.some(({ mark }) => mark === title)));
    const shown = replication.tables.filter(({ table }) => tables.some(([name]) => name === table));
    return {
      spec: panelGrid(panels, layers(marks), `Published in ${replication.citation}`, { ...size, ownScales: true }),
      caption: `Obtained against published scores, with a panel for each table of ${replication.citation}. A point is a row of the table, and lies on the diagonal where the two agree; |Δ| is their absolute difference. ${shown.map(({ table, title }) => `${table}: ${title}.`).join(" ")}`,
    };
  },
};

/** As many as fit, since the caption has the whole title. */
function firstClauses(title: string, letters: number): string {
  const end = title.length > letters ? title.lastIndexOf(",") : -1;
  return end < 0 ? title : firstClauses(title.slice(0, end), letters);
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
