import { formatCount } from "../../base/text.js";
import { scoreAxis } from "../charts/axes.js";
import { BY_LINE, dotPlot, MOST_LINES } from "../charts/dot-plot.js";
import { keyed, tooltipOf, withValues } from "../charts/series.js";
import { INK, type Layer } from "../charts/style.js";
import { type FigureKind, sentences } from "../figure.js";
import { childrenOrVariants, describeChildren, describeMeans } from "./children.js";
import { describeCoverage, describeScored, endScores, NO_SUCH_SCORE } from "./scores.js";

const MARKS = [
  { title: "Accuracy", shape: "circle", stroke: INK.dark, fill: INK.dark },
  { title: "Completeness", shape: "triangle-up", stroke: INK.orange, fill: INK.orange },
  { title: "Type coverage", shape: "square", stroke: INK.grey, fill: "transparent" },
  { title: "Chance accuracy", shape: "circle", stroke: INK.dark, fill: "transparent" },
  { title: "Chance completeness", shape: "triangle-up", stroke: INK.orange, fill: "transparent" },
  { title: "Token coverage", shape: "diamond", stroke: INK.grey, fill: INK.grey },
  { title: "Noun share", shape: "cross", stroke: INK.green, fill: INK.green },
];

export const final: FigureKind = {
  takes: ["stage", "labels", "unit"],
  draw({ database, variants }, view) {
    const firstRuns = variants.map(({ runs }) => runs[0]);
    const byChild = variants.length === 1;
    const groups = childrenOrVariants(variants);
    const rows = groups
      .slice(0, MOST_LINES)
      .flatMap(({ name, runs }) => {
        const scores = endScores(database, runs, view);
        return scores ? [{ name, ...scores }] : [];
      })
      .map((row, line) => ({ line, ...row }));
    if (rows.length === 0) return NO_SUCH_SCORE;
    const marks = withValues(MARKS, rows);
    const bySeries = (key: keyof (typeof MARKS)[number]) => keyed("Series", marks, (mark) => mark[key]);
    const layer: Layer = {
      transform: [{ fold: marks.map(({ title }) => title).reverse(), as: ["Series", "Score"] }],
      mark: { type: "point", size: 45, strokeWidth: 1 },
      encoding: {
        x: { ...scoreAxis("Score at the end"), field: "Score" },
        y: BY_LINE,
        shape: bySeries("shape"),
        stroke: bySeries("stroke"),
        fill: bySeries("fill"),
        tooltip: tooltipOf(["Series", "Score"]),
      },
    };
    const title = byChild ? variants[0].label : describeChildren(variants);
    return {
      spec: dotPlot(
        rows.map(({ name }) => name),
        rows,
        [layer],
        { title, legendColumns: 3 },
      ),
      caption: sentences(
        `Scores at the end of the input, for ${describeScored(firstRuns, view)}.`,
        !byChild && describeMeans(variants),
        describeCoverage(firstRuns),
        groups.length > MOST_LINES && `The first ${MOST_LINES} of ${formatCount(groups.length)} are shown.`,
      ),
    };
  },
};
