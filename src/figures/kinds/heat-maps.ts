import type { TopLevelSpec } from "vega-lite";
import { formatScore } from "../../base/text.js";
import { type Panel, panelGrid } from "../charts/panels.js";
import { tooltipOf } from "../charts/series.js";
import { INK, type Layer, type Row } from "../charts/style.js";
import { describeRange } from "../figure.js";
import { type Dimension, dimensionAxis, dimensionTitle } from "./grid.js";

/** The points of a grid that agree on every setting that is on no axis. */
export interface Slice {
  readonly label: string;
  readonly rows: readonly Row[];
}

const MEASURES = ["Accuracy", "Completeness", "Type coverage"];
const WIDTH = 186;

const SHADES = {
  field: "shade",
  type: "quantitative",
  scale: { domain: [0, 1], range: ["#f1f7fb", INK.dark], interpolate: "lab" },
  legend: {
    title: null,
    gradientLength: 110,
    gradientThickness: 8,
    values: [0, 1],
    labelExpr: "datum.value ? 'Highest' : 'Lowest'",
  },
};

/** A map for each measure, and a row of them for each slice. */
export function heatMaps(slices: readonly Slice[], [across, up]: readonly Dimension[], children: string): TopLevelSpec {
  const all = slices.flatMap(({ rows }) => rows);
  const measures = MEASURES.map((title) => ({
    title,
    scores: all
      .map((row) => row[title])
      .filter((score) => typeof score === "number")
      .sort((a, b) => a - b),
  })).filter(({ scores }) => scores.length > 0);
  const panels = slices.flatMap(({ label, rows }) =>
    measures.map(
      ({ title, scores }): Panel => ({
        heading: title,
        subheading: [children, label].filter(Boolean).join(", "),
        note: describeRange(scores, (score) => formatScore(score, 2)),
        rows: rows.map((row) => cell(row, title, scores[0], scores[scores.length - 1])),
      }),
    ),
  );
  const height = Math.min(slices.length > 2 ? 120 : 150, 30 * up.values.length);
  const hasRoom = WIDTH / across.values.length >= 19 && height / up.values.length >= 12;
  const x = dimensionAxis("x", across, WIDTH);
  const encoding = { x, y: dimensionAxis("y", up, height), tooltip: tooltipOf(["Variant", "Score"]) };
  // Small cells are outlined in their own shade, or a PDF shows hairlines between them.
  const stroke = hasRoom ? "white" : { expr: "isValid(datum.shade) ? scale('fill', datum.shade) : null" };
  const cells = { mark: { type: "rect", stroke }, encoding: { ...encoding, fill: SHADES } } as Layer;
  const color = { condition: { test: "datum.shade > 0.58", value: "white" }, value: INK.black };
  const numbers: Layer = {
    mark: { type: "text", fontSize: 9.5 },
    encoding: { ...encoding, text: { field: "text" }, color },
  };
  const size = { columns: measures.length, width: WIDTH, height };
  return panelGrid(panels, hasRoom ? [cells, numbers] : [cells], dimensionTitle(across), size);
}

function cell({ Variant, x, y, ...scores }: Row, measure: string, lowest: number, highest: number): Row {
  const Score = scores[measure] as number | null;
  // A difference too small to print is not blown up into the whole range of shades.
  const shade = Score === null ? null : (Score - lowest) / Math.max(highest - lowest, 0.05);
  return { Variant, x, y, Score, shade, text: formatScore(Score, 2) };
}
