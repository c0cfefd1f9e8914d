import type { TopLevelSpec } from "vega-lite";
import { fillLines } from "../../base/text.js";
import { INK, type Layer, type Row, styled } from "./style.js";

export interface Panel {
  readonly heading: string;
  /** A second line, such as a variant's label. */
  readonly subheading?: string;
  /** Set to the right of the heading, such as a p. */
  readonly note?: string;
  readonly rows: readonly Row[];
}

export interface PanelSize {
  readonly columns: number;
  readonly width: number;
  readonly height: number;
  /** Whether each panel has its own range on both axes. */
  readonly ownScales?: boolean;
  readonly legendColumns?: number;
}

/** Roughly, at the size of a label. */
export const PIXELS_PER_LETTER = 5.5;
const LINE_HEIGHT = 12;

/** One panel fills a journal's column, and several fill the width of its page. */
export function panelSize(panels: number): PanelSize {
  if (panels === 1) return { columns: 1, width: 270, height: 190 };
  if (panels === 2 || panels === 4) return { columns: 2, width: 290, height: 180 };
  if (panels <= 6 || panels === 9) return { columns: 3, width: 190, height: 135 };
  return { columns: 4, width: 136, height: 108 };
}

/**
 * The same layers in a grid of panels, on shared scales. The title of the x axis stands once, under them all.
 * Headings are drawn from the data, so that a user's text never becomes part of an expression.
 */
export function panelGrid(
  panels: readonly Panel[],
  layers: readonly Layer[],
  xTitle: string | null,
  { columns, width, height, ownScales, legendColumns = columns === 1 ? 2 : 0 }: PanelSize = panelSize(panels.length),
): TopLevelSpec {
  const subheadings = panels.map(({ subheading }) =>
    fillLines(subheading?.split(" ") ?? [], width / PIXELS_PER_LETTER),
  );
  const values = panels.flatMap(({ rows, ...texts }, panel) =>
    rows.map((row, i) => ({
      panel: panel + 1,
      ...(i === 0 && { ...texts, subheading: subheadings[panel].join("\n") || undefined }),
      ...row,
    })),
  );
  const noteWidth = PIXELS_PER_LETTER * Math.max(...panels.map(({ note = "" }) => note.length));
  const headingY = -7 - LINE_HEIGHT * Math.max(...subheadings.map((lines) => lines.length));
  const text = (field: string, mark: object): Layer => ({
    transform: [{ filter: `datum.${field}` }],
    mark: { type: "text", x: 0, y: headingY, align: "left", baseline: "alphabetic", limit: width, ...mark },
    encoding: { text: { field } },
  });
  const headings = [
    text("heading", { fontSize: 11, fontWeight: "bold", limit: width - noteWidth }),
    text("subheading", { y: headingY + LINE_HEIGHT, color: INK.grey, lineBreak: "\n", lineHeight: LINE_HEIGHT }),
    text("note", { x: width, align: "right" }),
  ];
  const header = {
    labelExpr: "''",
    labelFontSize: 0,
    labelPadding: 0,
    titleOrient: "bottom",
    titlePadding: 4,
  } as const;
  return styled(
    {
      data: { values },
      facet: { field: "panel", type: "ordinal", title: xTitle, header },
      columns,
      spacing: { row: 12, column: 16 },
      spec: { width, height, view: { stroke: INK.shade, strokeWidth: 0.5 }, layer: [...layers, ...headings] },
      resolve: ownScales ? { scale: { x: "independent", y: "independent" } } : { axis: { x: "independent" } },
    },
    legendColumns,
  );
}
