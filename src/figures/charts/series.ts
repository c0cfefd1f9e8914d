import type { Position } from "./axes.js";
import type { Layer, Row } from "./style.js";

/** One entry of a legend. Its title is also the column that holds its values. */
export interface Series {
  readonly title: string;
  readonly colour: string;
  readonly dash?: number[];
  readonly width?: number;
  /** Shades down to zero, or to another column, instead of drawing a line. */
  readonly fillTo?: 0 | string;
}

/** Wide enough to read as a patch in the legend. */
const PATCH = 8;

/** Hollow for a dashed series, which shares its colour with a solid one. */
const DOT = {
  type: "point",
  size: 12,
  strokeWidth: 0.9,
  fill: { expr: "length(scale('strokeDash', datum.series)) ? 'white' : scale('color', datum.series)" },
} as const;

function widthOf({ width = 1.6, fillTo }: Series): number {
  return fillTo === undefined ? width : PATCH;
}

/** A channel that looks up a column's value among the entries' titles. Channels on one column share a legend. */
export function keyed<Entry extends { title: string }, Value>(
  field: string,
  entries: readonly Entry[],
  pick: (entry: Entry) => Value,
) {
  const domain = entries.map(({ title }) => title);
  const scale = { type: "ordinal" as const, domain, range: entries.map(pick) };
  return { field, type: "nominal" as const, title: null, sort: domain, scale };
}

export function withValues<Entry extends { title: string }>(series: readonly Entry[], rows: readonly Row[]): Entry[] {
  return series.filter(({ title }) => rows.some((row) => (row[title] ?? null) !== null));
}

/** Lines and shaded areas under one legend. A missing value is a gap. Rows need a `step`, which orders them. */
export function seriesLayers(series: readonly Series[], x: object, y: Position, { points = false } = {}): Layer[] {
  const lines = series.filter(({ fillTo }) => fillTo === undefined).map(({ title }) => title);
  const legend = { title: null, symbolType: "stroke", symbolSize: 300 };
  const bySeries = <Value>(pick: (entry: Series) => Value) => ({ ...keyed("series", series, pick), legend });
  const areas = series.flatMap(({ title, colour, fillTo }): Layer[] => {
    if (fillTo === undefined) return [];
    const y2 = fillTo === 0 ? { datum: 0 } : { field: fillTo };
    const encoding = { x, y: { ...y, field: title, stack: null }, y2 };
    return [
      { mark: { type: "area", color: colour }, encoding },
      { transform: alone(title), mark: { type: "rule", color: colour, strokeWidth: 3 }, encoding },
    ];
  });
  // Folded last to first, so that the first series is drawn on top.
  const fold = { fold: lines.toReversed(), as: ["series", "value"] as [string, string] };
  const encoding = { x, y: { ...y, field: "value" }, color: bySeries(({ colour }) => colour) };
  return [
    ...areas,
    {
      transform: [fold],
      mark: "line",
      encoding: {
        ...encoding,
        order: { field: "step" },
        strokeDash: bySeries(({ dash }) => dash ?? []),
        strokeWidth: bySeries(widthOf),
      },
    },
    { transform: points ? [fold] : [fold, ...alone("value")], mark: DOT, encoding },
  ];
}

/** Keeps the values with a gap on both sides, which a line would not show. */
function alone(field: string): NonNullable<Layer["transform"]> {
  return [
    {
      window: [
        { op: "lag", field, as: "before" },
        { op: "lead", field, as: "after" },
      ],
      groupby: ["series"],
      sort: [{ field: "step" }],
    },
    { filter: "!isValid(datum.before) && !isValid(datum.after)" },
  ];
}

/** An unseen strip at each step, which shows these columns when pointed at. */
export function tooltipLayer(x: object, columns: readonly string[]): Layer {
  return {
    mark: { type: "rule", strokeWidth: 12, opacity: 0 },
    encoding: { x, tooltip: tooltipOf(columns) },
  };
}

export function tooltipOf(columns: readonly string[]): { field: string; type: "nominal" }[] {
  return columns.map((field) => ({ field, type: "nominal" }));
}
