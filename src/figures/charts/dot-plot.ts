import type { TopLevelSpec } from "vega-lite";
import { type Layer, type Row, styled } from "./style.js";

export const MOST_LINES = 60;
const LINE_HEIGHT = 16;

/** A y channel with a line for each name, in the order given. Rows give their line's index, so names may repeat. */
export const BY_LINE = {
  field: "line",
  type: "ordinal",
  title: null,
  axis: { labelExpr: "names[datum.value]", ticks: false, domain: false, labelPadding: 6, labelLimit: 340, grid: true },
} as const;

/** Layers over named lines, as in a forest plot. */
export function dotPlot(
  names: readonly string[],
  rows: readonly Row[],
  layers: readonly Layer[],
  { title, lineHeight = LINE_HEIGHT, width = 300, legendColumns = 0 }: DotPlotOptions = {},
): TopLevelSpec {
  return styled(
    {
      ...(title && { title: { text: title, offset: 8 } }),
      params: [{ name: "names", value: names }],
      data: { values: rows },
      width,
      height: names.length * lineHeight,
      layer: [...layers],
    },
    legendColumns,
  );
}

interface DotPlotOptions {
  readonly title?: string;
  readonly lineHeight?: number;
  readonly width?: number;
  readonly legendColumns?: number;
}

/** Text to the right of each line, from one column. */
export function marginLayer(field: string, y: object = BY_LINE): Layer {
  return {
    transform: [{ filter: `datum.${field}` }],
    mark: { type: "text", x: "width", dx: 8, align: "left" },
    encoding: { y, text: { field } },
  };
}
