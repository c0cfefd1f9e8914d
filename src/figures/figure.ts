import type { TopLevelSpec } from "vega-lite";
import type { ViewChoice } from "../settings/figure-settings.js";
import type { Subject } from "./subject.js";

export interface Figure {
  /** Vega-Lite, with its data. */
  readonly spec: TopLevelSpec;
  /** What a journal prints under the figure. */
  readonly caption: string;
}

export interface View extends ViewChoice {
  /** For the report: with tooltips, and with long runs thinned. */
  readonly interactive?: boolean;
}

export interface FigureKind {
  /** The choices that change it. */
  readonly takes: readonly (keyof ViewChoice)[];
  /** The figure, or else why these results have none of this kind. */
  draw(subject: Subject, view: View): Figure | string;
}

/** Joins the sentences of a caption, leaving out those that do not apply. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** As in "53% to 70%", or one value where they all read the same. */
export function describeRange(values: readonly number[], format: (value: number) => string): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [...new Set([sorted[0], sorted[sorted.length - 1]].map((value) => format(value)))].join(" to ");
}
