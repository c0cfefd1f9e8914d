import { formatAge } from "../../base/age.js";
import { sample, sum } from "../../base/arrays.js";
import { FramelearnError } from "../../base/errors.js";
import { compareCodePoints, counted, formatCount } from "../../base/text.js";
import type { StoredRun } from "../../store/runs.js";
import { runTitle } from "../captions.js";
import { ageAxis, type Position, wordsAxis } from "../charts/axes.js";
import { type Panel, panelGrid, panelSize } from "../charts/panels.js";
import { type Series, seriesLayers, tooltipLayer, withValues } from "../charts/series.js";
import type { Row } from "../charts/style.js";
import { type Figure, sentences, type View } from "../figure.js";
import type { Subject, SubjectVariant } from "../subject.js";
import { NO_SUCH_SCORE } from "./scores.js";

/** More than this would not fit a page. */
const MOST_PANELS = 36;
/** Beyond this, an age axis would hide most of a curve. */
const MOST_STEPS_PER_AGE = 3;
/** The report has to stay small enough to mail. */
export const MOST_INTERACTIVE_STEPS = 120;

export interface Moment {
  readonly step: number;
  readonly age_months: number | null;
  readonly words: number;
}

export interface ShownRun {
  readonly run: StoredRun;
  readonly variant: SubjectVariant;
}

export interface RunPanel extends Panel {
  readonly run: StoredRun;
}

/** The runs that get a panel each, of the variants that suit, and a sentence on those that do not fit. */
export function shownRuns(
  variants: readonly SubjectVariant[],
  suits: (variant: SubjectVariant) => boolean = () => true,
): { shown: ShownRun[]; omission: string } {
  const first = variants.find(suits);
  if (!first) return { shown: [], omission: "" };
  const allFit = sum(variants.map(({ runs }) => runs.length)) <= MOST_PANELS;
  const chosen = allFit ? variants.filter(suits) : [first];
  const shown = chosen.flatMap((variant) => variant.runs.map((run) => ({ run, variant }))).slice(0, MOST_PANELS);
  // Where the variants fill a row, each gets its own column.
  if (chosen.length > 1 && panelSize(shown.length).columns % chosen.length === 0)
    shown.sort((a, b) => compareCodePoints(a.run.condition.child, b.run.condition.child));
  const omission = sentences(
    !allFit && variants.length > 1 && `Of ${counted(variants.length, "variant")}, only ${first.label} is shown.`,
    first.runs.length > MOST_PANELS &&
      `The first ${MOST_PANELS} of ${formatCount(first.runs.length)} children are shown.`,
  );
  return { shown, omission };
}

export function shownTitle({ run, variant }: ShownRun): string {
  return [runTitle(run), variant.label].filter(Boolean).join(", ");
}

/** A panel for each run that `rowsOf` has anything for. */
export function runPanels(
  { variants }: Subject,
  rowsOf: (run: StoredRun) => Row[],
): { panels: RunPanel[]; omission: string } {
  const { shown, omission } = shownRuns(variants, ({ runs }) => runs.some((run) => rowsOf(run).length > 0));
  const panels = shown.map(({ run, variant }) => ({
    run,
    heading: runTitle(run),
    subheading: variant.label || undefined,
    rows: rowsOf(run).map((row) => ({ child: run.condition.child, ...row })),
  }));
  return { panels: panels.filter(({ rows }) => rows.length > 0), omission };
}

/** The columns that place a step, and name it in a tooltip. */
export function momentColumns({ step, age_months, words }: Moment, { interactive }: View): Row {
  const age = age_months === null ? "" : `${formatAge(age_months, { days: true })}, `;
  return { step, age_months, words, ...(interactive && { At: `${age}${counted(words, "word")}` }) };
}

/** By age if every run is in age order and has ages that differ, and by words heard if not. */
export function timeAxis(panels: readonly Pick<RunPanel, "run" | "rows">[], view: View, width: number): Position {
  const valuesOf = (rows: readonly Row[], column: string): number[] =>
    rows.map((row) => row[column]).filter((value) => typeof value === "number");
  const ages = panels.map(({ run, rows }) => (run.ordering === "age" ? valuesOf(rows, "age_months") : []));
  const ageless = panels.find((_, i) => ages[i].length === 0);
  if (view.x === "age" && ageless)
    throw new FramelearnError(
      `${runTitle(ageless.run)} has no ages to draw by. Draw it by words heard, with --x words.`,
    );
  const distinct = sum(ages.map((months) => new Set(months).size));
  const agesTellStepsApart = distinct > panels.length && distinct * MOST_STEPS_PER_AGE >= ages.flat().length;
  const byAge = view.x === undefined ? !ageless && agesTellStepsApart : view.x === "age";
  const words = panels.flatMap(({ rows }) => valuesOf(rows, "words"));
  return byAge ? ageAxis(ages.flat(), width) : wordsAxis(words, width);
}

/** Series against age or words, with a panel for each run. */
export function overTime(
  { panels, omission }: ReturnType<typeof runPanels>,
  view: View,
  { series, y, caption }: { series: readonly Series[]; y: Position; caption: string },
): Figure {
  const axis = timeAxis(panels, view, panelSize(panels.length).width);
  const x = { ...axis, title: null };
  const all = panels.flatMap(({ rows }) => rows);
  const byAge = axis.field === "age_months";
  const placed = panels.map(({ run: _, rows, ...texts }) => ({ ...texts, rows: byAge ? lastAtEachAge(rows) : rows }));
  const undated = byAge ? all.filter(({ age_months }) => age_months === null).length : 0;
  const hasTies = sum(placed.map(({ rows }) => rows.length)) < all.length - undated;
  const most = view.interactive ? MOST_INTERACTIVE_STEPS : Infinity;
  const drawn = placed.map((panel) => ({ ...panel, rows: sample(panel.rows, most) }));
  const present = withValues(series, all);
  const tooltips = view.interactive ? [tooltipLayer(x, ["At", ...present.map(({ title }) => title)])] : [];
  return {
    spec: panelGrid(drawn, [...seriesLayers(present, x, y), ...tooltips], axis.title),
    caption: sentences(
      caption,
      omission,
      undated > 0 && `${counted(undated, "step")} with no age ${undated === 1 ? "is" : "are"} not shown.`,
      hasTies && "Where steps share an age, the last is shown.",
      placed.some(({ rows }) => rows.length > most) && `Long runs are drawn at ${most} evenly spaced steps.`,
    ),
  };
}

/** Where the learner stood by each age. Drawing every step of one age would put spikes in the curve. */
function lastAtEachAge(rows: readonly Row[]): Row[] {
  const dated = rows.filter(({ age_months }) => age_months !== null);
  return dated.filter(({ age_months }, i) => age_months !== dated[i + 1]?.age_months);
}

/** Why these panels make no curve, if they do not. */
export function whyNoCurve(panels: readonly Panel[]): string | null {
  if (panels.length === 0) return NO_SUCH_SCORE;
  return panels.every(({ rows }) => rows.length === 1) ? "each run has only one step" : null;
}
