import type { Config, TopLevelSpec } from "vega-lite";

export type Layer = Extract<TopLevelSpec, { layer: unknown }>["layer"][number];
export type Row = Record<string, string | number | boolean | null | undefined>;

/** Hues after Okabe and Ito, for colour-blind readers, spread in lightness so that they differ in grey as well. */
export const INK = {
  dark: "#004a7c",
  orange: "#dd8500",
  green: "#00805e",
  sky: "#56b4e9",
  black: "#1a1a1a",
  grey: "#666666",
  shade: "#b9b9b9",
  pale: "#e6e6e6",
  band: "#c9e2f2",
};

export const FONT = "Arimo, Arial, Helvetica, sans-serif";

/** Sizes are CSS pixels, 96 to the inch, so 11 is 8 pt in print, and a full-width figure is about 175 mm. */
const SMALL = { labelFontSize: 10, titleFontSize: 11, titleFontWeight: "normal" } as const;
const INKED = { labelColor: INK.black, titleColor: INK.black };

/** Vega-Lite passes `layout` on to Vega, though its types leave it out. */
const LEGENDS_APART: object = { layout: { top: { margin: 16, anchor: "start" } } };

const CONFIG: Config = {
  font: FONT,
  background: "white",
  padding: 4,
  view: { stroke: null },
  axis: {
    ...SMALL,
    ...INKED,
    grid: false,
    gridColor: "#dddddd",
    gridWidth: 0.5,
    domainColor: INK.black,
    domainWidth: 0.75,
    tickColor: INK.black,
    tickWidth: 0.75,
    tickSize: 3,
    tickRound: false,
    translate: 0,
    labelFlush: false,
    labelLimit: 260,
  },
  axisY: { domain: false, ticks: false, labelPadding: 3, titlePadding: 6 },
  legend: {
    ...SMALL,
    ...INKED,
    ...LEGENDS_APART,
    orient: "top",
    offset: 8,
    labelLimit: 260,
    symbolOpacity: 1,
    symbolSize: 50,
    clipHeight: 12,
    columnPadding: 8,
    labelOffset: 2,
  },
  header: { ...SMALL, ...INKED },
  title: { fontSize: 11, fontWeight: "bold", color: INK.black, anchor: "start", frame: "group" },
  text: { fontSize: 10, color: INK.black },
  line: { strokeJoin: "round" },
  point: { opacity: 1 },
  mark: { aria: false },
};

/** A whole spec. `legendColumns` is 0 for a legend of one row. */
export function styled(spec: TopLevelSpec, legendColumns: number = 0): TopLevelSpec {
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    ...spec,
    config: { ...CONFIG, legend: { ...CONFIG.legend, columns: legendColumns } },
  };
}
