import { groupBy } from "../../base/arrays.js";
import { formatCount } from "../../base/text.js";
import { PIXELS_PER_LETTER } from "../charts/panels.js";
import type { SubjectVariant } from "../subject.js";

/** A setting that a grid varies, with its values as the experiment file wrote them. */
export interface Dimension {
  readonly key: string;
  readonly values: readonly string[];
}

export interface Grid {
  readonly name: string | undefined;
  readonly points: readonly { variant: SubjectVariant; settings: ReadonlyMap<string, string> }[];
  /** Those with the most values come first. */
  readonly dimensions: readonly Dimension[];
}

/** The grids among the variants, the largest first. */
export function gridsOf(variants: readonly SubjectVariant[]): Grid[] {
  return Array.from(
    groupBy(variants, ({ group }) => group),
    ([name, members]) => {
      const points = members.map((variant) => ({ variant, settings: settingsOf(variant) }));
      const written = groupBy(
        points.flatMap(({ settings }) => [...settings]),
        ([key]) => key,
      );
      const dimensions = Array.from(written, ([key, pairs]) => ({
        key,
        values: inOrder(pairs.map(([, value]) => value)),
      }))
        .filter(({ values }) => values.length > 1)
        .sort((a, b) => b.values.length - a.values.length);
      return { name, points, dimensions };
    },
  ).sort((a, b) => b.points.length - a.points.length);
}

/** Read from the label, which has just the settings that were listed, and none that follow from them. */
function settingsOf({ group = "", label }: SubjectVariant): Map<string, string> {
  const pairs = label.slice(group.length).matchAll(/([a-z-]+)=(.*?)(?= [a-z-]+=|$)/g);
  return new Map(Array.from(pairs, ([, key, value]) => [key, value]));
}

/** Numbers by size, and anything else as it was listed. */
function inOrder(values: readonly string[]): string[] {
  const distinct = [...new Set(values)];
  const size = (value: string): number => (value.endsWith("%") ? Number(value.slice(0, -1)) / 100 : Number(value));
  return distinct.some((value) => Number.isNaN(size(value))) ? distinct : distinct.sort((a, b) => size(a) - size(b));
}

/** Whether lines between its values would mean anything. "false" is a number's "off". */
export function isNumeric({ values }: Dimension): boolean {
  return values.every((value) => /^[\d.]|^false$/.test(value));
}

const TITLES = new Map([
  ["share", "Share of frame tokens to promote"],
  ["top", "Frames promoted"],
  ["count", "Frame tokens to promote"],
  ["overlap", "Overlap to merge"],
  ["half-life", "Half-life (words)"],
  ["capacity", "Capacity (frames)"],
  ["min-types", "Filler types to promote"],
]);

export function dimensionTitle({ key }: Dimension): string {
  return TITLES.get(key) ?? `${key[0].toUpperCase()}${key.slice(1).replaceAll("-", " ")}`;
}

export function valueTitle(value: string): string {
  return value === "false"
    ? "off"
    : value === "true"
      ? "on"
      : /^\d{5,}$/.test(value)
        ? formatCount(Number(value))
        : value;
}

/** The values evenly spaced, as they were listed, with as many labels as fit. */
export function dimensionAxis(field: "x" | "y", dimension: Dimension, length: number) {
  const domain = dimension.values.map(valueTitle);
  const longest = Math.max(...domain.map((value) => value.length));
  const room = field === "y" ? 12 : longest * PIXELS_PER_LETTER + 6;
  const isSlanted = field === "x" && !isNumeric(dimension) && room * domain.length > length;
  const every = isSlanted || !isNumeric(dimension) ? 1 : Math.ceil((room * domain.length) / length);
  return {
    field,
    type: "ordinal" as const,
    title: field === "y" ? dimensionTitle(dimension) : null,
    scale: { domain: field === "y" ? domain.toReversed() : domain },
    axis: { labelAngle: isSlanted ? -40 : 0, values: domain.filter((_, i) => i % every === 0) },
  };
}
