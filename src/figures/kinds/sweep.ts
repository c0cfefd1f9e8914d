import type { TopLevelSpec } from "vega-lite";
import { groupBy } from "../../base/arrays.js";
import { counted } from "../../base/text.js";
import { scoreAxis } from "../charts/axes.js";
import { panelGrid, panelSize } from "../charts/panels.js";
import { seriesLayers, tooltipLayer } from "../charts/series.js";
import type { Row } from "../charts/style.js";
import { type FigureKind, sentences, type View } from "../figure.js";
import { describeChildren, describeMeans } from "./children.js";
import { type Dimension, dimensionAxis, dimensionTitle, type Grid, gridsOf, isNumeric, valueTitle } from "./grid.js";
import { heatMaps, type Slice } from "./heat-maps.js";
import { describeCoverage, describeScored, endScores, NO_SUCH_SCORE, scoreSeries } from "./scores.js";

/** The settings that are on no axis get a row of maps for each combination, up to this many. */
const MOST_SLICES = 4;

export const sweep: FigureKind = {
  takes: ["stage", "labels", "unit"],
  draw({ database, variants }, view) {
    const [grid] = gridsOf(variants);
    const axes = grid.dimensions.slice(0, 2);
    if (axes.length === 0 || (axes.length === 1 && !isNumeric(axes[0])))
      return "it needs an experiment file that lists several numbers for one setting, or several values for two";
    const firstRuns = grid.points.map(({ variant }) => variant.runs[0]);
    const all = [...groupBy(grid.points, ({ settings }) => sliceLabel(grid, axes, settings))];
    const slices = all.slice(0, MOST_SLICES).map(([label, points]) => ({
      label,
      rows: points.flatMap(({ variant, settings }): Row[] => {
        const scores = endScores(database, variant.runs, view);
        const [x, y] = axes.map(({ key }) => settings.get(key));
        if (!scores || x === undefined) return [];
        return [
          {
            Variant: variant.label,
            step: axes[0].values.indexOf(x),
            x: valueTitle(x),
            y: y && valueTitle(y),
            ...scores,
          },
        ];
      }),
    }));
    if (slices.every(({ rows }) => rows.length === 0)) return NO_SUCH_SCORE;
    const shown = grid.points.map(({ variant }) => variant);
    const children = describeChildren(shown);
    return {
      spec: axes.length === 1 ? lines(slices[0], axes[0], children, view) : heatMaps(slices, axes, children),
      caption: sentences(
        `Scores at the end of the input, for ${describeScored(firstRuns, view)}, by ${axes.map((axis) => dimensionTitle(axis).toLowerCase()).join(" and ")}.`,
        describeMeans(shown),
        axes.length === 1 && "The setting's values are evenly spaced, whatever their size.",
        axes.length === 1
          ? describeCoverage(firstRuns)
          : "Type coverage is the share of the words heard whose type is in some category. Each measure is shaded over its own range, which is given above its map.",
        all.length > MOST_SLICES &&
          `The first ${MOST_SLICES} of ${counted(all.length, "combination")} of the other settings are shown.`,
        shown.length < variants.length && `Only the variants named ${grid.name} are shown.`,
      ),
    };
  },
};

function sliceLabel({ name }: Grid, axes: readonly Dimension[], settings: ReadonlyMap<string, string>): string {
  const others = [...settings].filter(([key]) => !axes.some((axis) => axis.key === key));
  return sentences(name, ...others.map(([key, value]) => `${key}=${value}`));
}

function lines({ label, rows }: Slice, dimension: Dimension, children: string, view: View): TopLevelSpec {
  const base = dimensionAxis("x", dimension, panelSize(1).width);
  const x = { ...base, scale: { ...base.scale, type: "point", padding: 0 } };
  const series = scoreSeries(rows);
  const layers = [
    ...seriesLayers(series, x, scoreAxis("Score at the end"), { points: rows.length <= 25 }),
    ...(view.interactive ? [tooltipLayer(x, ["Variant", ...series.map(({ title }) => title)])] : []),
  ];
  return panelGrid([{ heading: children, subheading: label, rows }], layers, dimensionTitle(dimension));
}
