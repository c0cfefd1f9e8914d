import { formatCount } from "../../base/text.js";
import type { StoredRun } from "../../store/runs.js";
import { scoreAxis } from "../charts/axes.js";
import { BY_LINE, dotPlot, MOST_LINES } from "../charts/dot-plot.js";
import { keyed, tooltipOf, withValues } from "../charts/series.js";
import type { Layer } from "../charts/style.js";
import { type Figure, sentences } from "../figure.js";
import type { SubjectVariant } from "../subject.js";
import { childrenOrVariants, describeChildren, describeMeans } from "./children.js";
import type { Scores } from "./scores.js";

type Mark = Readonly<Record<"title" | "shape" | "stroke" | "fill", string>>;

/** A line of scores for each child, or else each variant. Null if none has any. */
export function scoreDots(
  variants: readonly SubjectVariant[],
  allMarks: readonly Mark[],
  axisTitle: string,
  scoresOf: (runs: readonly StoredRun[]) => Scores | null,
): Figure | null {
  const byChild = variants.length === 1;
  const groups = childrenOrVariants(variants);
  const rows = groups
    .slice(0, MOST_LINES)
    .flatMap(({ name, runs }) => {
      const scores = scoresOf(runs);
      return scores ? [{ name, ...scores }] : [];
    })
    .map((row, line) => ({ line, ...row }));
  if (rows.length === 0) return null;
  const marks = withValues(allMarks, rows);
  // A few lines leave room to keep close scores from hiding each other.
  const isStaggered = marks.length <= 4 && rows.length <= 16;
  const bySeries = (key: keyof Mark) => keyed("Series", marks, (mark) => mark[key]);
  const layer: Layer = {
    transform: [{ fold: marks.map(({ title }) => title).reverse(), as: ["Series", "Score"] }],
    mark: { type: "point", size: 45, strokeWidth: 1 },
    encoding: {
      x: { ...scoreAxis(axisTitle), field: "Score" },
      y: BY_LINE,
      ...(isStaggered && {
        yOffset: { field: "Series", sort: marks.map(({ title }) => title), scale: { padding: 2 } },
      }),
      shape: bySeries("shape"),
      stroke: bySeries("stroke"),
      fill: bySeries("fill"),
      tooltip: tooltipOf(["Series", "Score"]),
    },
  };
  const names = rows.map(({ name }) => name);
  const title = byChild ? variants[0].label : describeChildren(variants);
  return {
    spec: dotPlot(names, rows, [layer], {
      title,
      lineHeight: isStaggered ? 36 : undefined,
      legendColumns: marks.length > 4 ? 3 : 0,
    }),
    caption: sentences(
      !byChild && describeMeans(variants),
      groups.length > MOST_LINES && `The first ${MOST_LINES} of ${formatCount(groups.length)} are shown.`,
    ),
  };
}
