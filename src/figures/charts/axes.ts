import { formatAge } from "../../base/age.js";
import type { Row } from "./style.js";

/** A quantitative x or y channel. */
export interface Position {
  readonly type: "quantitative";
  readonly field?: string;
  readonly title: string | null;
  readonly scale: { domain?: [number, number]; zero?: boolean; nice?: boolean; padding?: number };
  readonly axis: { values?: number[]; tickCount?: number; labelExpr?: string; grid?: boolean; tickMinStep?: number };
}

/** Journals in psychology drop the zero from a number that cannot pass 1. */
const NO_LEADING_ZERO = "datum.value === 0 ? '0' : replace(datum.label, regexp('^(\\\\D?)0\\\\.'), '$1.')";
const PIXELS_PER_TICK = 36;
const MONTHS_PER_TICK = [1, 2, 3, 6, 12, 24, 60, 120];

/** The whole range of a score, from 0 to 1. */
export function scoreAxis(title: string | null): Position {
  const axis = { values: [0, 0.2, 0.4, 0.6, 0.8, 1], labelExpr: NO_LEADING_ZERO, grid: true };
  return { type: "quantitative", title, scale: { domain: [0, 1] }, axis };
}

/** Only the part of a score's range that the data use. */
export function closeUpAxis(title: string | null): Position {
  const axis = { tickCount: 4, labelExpr: NO_LEADING_ZERO, grid: true };
  return { type: "quantitative", title, scale: { zero: false, nice: true }, axis };
}

export function countAxis(title: string): Position {
  return { type: "quantitative", title, scale: { zero: true }, axis: { tickCount: 4, tickMinStep: 1, grid: true } };
}

/** Ticks fall on whole months, and read as in `2;03`. */
export function ageAxis(months: readonly number[], width: number): Position {
  const first = Math.floor(months.reduce((a, b) => Math.min(a, b)));
  const last = Math.max(first + 1, Math.ceil(months.reduce((a, b) => Math.max(a, b))));
  const interval = MONTHS_PER_TICK.find((each) => ((last - first) / each) * PIXELS_PER_TICK <= width) ?? 240;
  const values = Array.from({ length: last - first + 1 }, (_, i) => first + i).filter((age) => age % interval === 0);
  return {
    type: "quantitative",
    field: "age_months",
    title: "Age (years;months)",
    scale: { domain: [first, last], nice: false },
    axis: { values, labelExpr: "floor(datum.value / 12) + ';' + pad(datum.value % 12, 2, '0', 'left')" },
  };
}

/** Steps evenly spaced, so that those of one age stay apart, and labelled where a new month starts. */
export function stepsByAge(moments: readonly Row[], width: number): Position {
  const ages = moments.map(({ age_months }) => (typeof age_months === "number" ? formatAge(age_months) : null));
  const ticks: Record<number, string> = {};
  let nextFree = 0;
  for (const [i, age] of ages.entries()) {
    if (age === null || age === ages[i - 1] || i < nextFree) continue;
    ticks[i + 1] = age;
    nextFree = i + (moments.length * 30) / width;
  }
  return {
    type: "quantitative",
    field: "step",
    title: "Age (years;months), with steps evenly spaced",
    scale: { domain: [1, moments.length], nice: false, zero: false },
    axis: { values: Object.keys(ticks).map(Number), labelExpr: `(${JSON.stringify(ticks)})[datum.value]` },
  };
}

export function wordsAxis(words: readonly number[], width: number): Position {
  const most = words.reduce((a, b) => Math.max(a, b), 1);
  const inThousands = most >= 10_000;
  return {
    type: "quantitative",
    field: "words",
    title: inThousands ? "Words heard (thousands)" : "Words heard",
    scale: { domain: [0, most], nice: false },
    axis: {
      tickCount: Math.floor(width / PIXELS_PER_TICK / 1.1),
      tickMinStep: 1,
      labelExpr: `format(datum.value / ${inThousands ? 1000 : 1}, ',')`,
    },
  };
}
