import { formatPercent, formatScore } from "../../base/text.js";
import { comparisonKey, testedOrderings } from "../../experiment/conclude.js";
import type { Ordering } from "../../settings/design-settings.js";
import {
  type GroupTestRow,
  readBand,
  readCurves,
  readGroupTests,
  readMeasures,
  readTests,
} from "../../store/comparisons.js";
import type { Database } from "../../store/database.js";
import { childTitle } from "../../store/experiments.js";
import { type CurveName, runName } from "../../store/rows.js";
import { closeUpAxis, wordsAxis } from "../charts/axes.js";
import { type Panel, panelGrid, panelSize } from "../charts/panels.js";
import { type Series, seriesLayers, tooltipLayer, withValues } from "../charts/series.js";
import { INK } from "../charts/style.js";
import { describeRange, type FigureKind, sentences, type View } from "../figure.js";
import type { Subject, SubjectVariant } from "../subject.js";
import { formatP, groupVerdict, limitOfCorrected, limitsOfTest } from "../verdicts.js";
import { momentColumns, type ShownRun, shownRuns } from "./over-time.js";
import { describeScored } from "./scores.js";

const BAND = "95% band of shuffles";
const BAND_FLOOR = "Foot of the band";
const UNFINISHED = "unfinished";

const SERIES: readonly Series[] = [
  { title: "Age order", colour: INK.dark },
  { title: "Reversed", colour: INK.orange, dash: [1.5, 1.5], width: 1.25 },
  { title: "Mean of shuffles", colour: INK.grey, dash: [4, 2], width: 1 },
  { title: BAND, colour: INK.band, fillTo: BAND_FLOOR },
];

const TITLES: Record<CurveName, string> = { accuracy: "Accuracy", completeness: "Completeness", coverage: "Coverage" };

/** The variants that test age order against a kind of shuffle, or why there are none. */
export function comparedVariants({ variants }: Subject, { ordering }: View): SubjectVariant[] | string {
  const compared = variants.filter(
    (variant) =>
      variant.runs[0].ordering === "age" && testedOrderings(variant).some((kind) => kind === (ordering ?? kind)),
  );
  return compared.length > 0
    ? compared
    : `it needs a comparison with shuffled ${ordering ?? "input"}, which compare makes`;
}

export const order: FigureKind = {
  takes: ["measure", "ordering"],
  draw(subject, view) {
    const variants = comparedVariants(subject, view);
    if (typeof variants === "string") return variants;
    const { database } = subject;
    const { shown, omission } = shownRuns(variants);
    const isLabelled = shown.some(({ run }) => run.condition.input.labelledWords > 0);
    const measure = view.measure ?? (isLabelled ? "accuracy" : "coverage");
    // One child leaves room for both kinds of shuffle.
    const kinds = view.ordering ? [view.ordering] : testedOrderings(variants[0]).slice(0, shown.length === 1 ? 2 : 1);
    const panels = shown
      .flatMap((one) => kinds.map((kind) => orderPanel(database, one, kind, measure, view, kinds.length > 1)))
      .filter(({ rows }) => rows.length > 0);
    const rows = panels.flatMap((panel) => panel.rows);
    const series = withValues(SERIES, rows);
    if (series.length === 0) return `no step of these runs has a value for ${measure}`;
    const axis = wordsAxis(
      rows.map(({ words }) => Number(words)),
      panelSize(panels.length).width,
    );
    const x = { ...axis, title: null };
    const hasBand = series.some(({ title }) => title === BAND);
    const columns = [
      "At",
      ...series.map(({ title }) => title).filter((title) => title !== BAND),
      ...(hasBand ? ["Band"] : []),
    ];
    const layers = [
      ...seriesLayers(series, x, closeUpAxis(TITLES[measure])),
      ...(view.interactive ? [tooltipLayer(x, columns)] : []),
    ];
    const curve =
      measure === "coverage"
        ? "Coverage of the words heard"
        : `${TITLES[measure]} of ${describeScored(
            shown.map(({ run }) => run),
            view,
          )}`;
    const shuffles = describeRange(
      shown.map(({ variant }) => variant.shuffles),
      String,
    );
    const waiting = panels.filter(({ note }) => note === UNFINISHED).length;
    const coverage = shown.flatMap(({ run }) => readMeasures(database, run.name)?.coverage ?? []);
    return {
      spec: panelGrid(panels, layers, axis.title),
      caption: sentences(
        waiting === panels.length
          ? `${curve}, in age order.`
          : `${curve}, in age order and in ${shuffles} shuffles of the ${kinds.join(" and of the ")}.`,
        hasBand &&
          "The band is a global rank envelope: 95% of shuffles stay inside it for their whole length. It tests the curve's shape, so it can disagree with p.",
        waiting > 0
          ? "An unfinished comparison has no band or p until all its shuffles are stored."
          : !hasBand && "There is no band, as that takes 19 shuffles or more.",
        panels.some(({ note }) => note?.startsWith("p ")) &&
          `Each p is from a two-sided permutation test of the curve's mean${measure === "accuracy" ? "" : ", with Holm's correction"}.`,
        ...new Set(shown.flatMap((one) => limitsOfPanel(database, one, kinds, measure))),
        measure === "accuracy" && acrossChildren(subject, variants, kinds[0]),
        measure !== "coverage" &&
          coverage.length > 0 &&
          `Coverage in age order averages ${describeRange(coverage, (share) => formatPercent(share, 1))}.`,
        omission,
      ),
    };
  },
};

function limitsOfPanel(
  database: Database,
  { run: { condition }, variant }: ShownRun,
  kinds: readonly Ordering[],
  measure: CurveName,
): (string | null)[] {
  if (measure === "accuracy") return kinds.flatMap((kind) => limitsOfTest(condition, kind, variant.shuffles));
  return kinds.map((kind) =>
    limitOfCorrected(readTests(database, comparisonKey(variant, condition, kind)), variant.shuffles),
  );
}

function orderPanel(
  database: Database,
  { run: { condition }, variant }: ShownRun,
  ordering: Ordering,
  measure: CurveName,
  view: View,
  namesOrdering: boolean,
): Panel {
  const key = comparisonKey(variant, condition, ordering);
  const band = readBand(database, key, measure);
  const test = readTests(database, key).find((row) => row.measure === measure);
  const p = test?.p_holm ?? test?.p ?? null;
  const observed = readCurves(database, condition.name);
  const reversed = variant.orderings.includes("reversed")
    ? readCurves(database, runName(condition.name, { ordering: "reversed", seed: null, replicate: 0 }))
    : undefined;
  return {
    heading: childTitle(condition),
    subheading: [variant.label, namesOrdering && `Shuffled ${ordering}`].filter(Boolean).join(", ") || undefined,
    note: !test ? UNFINISHED : p === null ? "no test" : formatP(p),
    rows: (observed?.words ?? []).map((words, i) => {
      const { low = null, mean = null, high = null } = band[i] ?? {};
      return {
        child: condition.child,
        ordering,
        ...momentColumns({ step: i + 1, age_months: null, words: words ?? 0 }, view),
        "Age order": observed?.[measure][i],
        Reversed: reversed?.[measure][i] ?? null,
        "Mean of shuffles": mean,
        [BAND]: high,
        [BAND_FLOOR]: low,
        ...(view.interactive && { Band: `${formatScore(low)} to ${formatScore(high)}` }),
      };
    }),
  };
}

/** The test across children, if the figure shows just the children that it covers. */
export function acrossChildren(
  subject: Subject,
  variants: readonly SubjectVariant[],
  ordering: Ordering,
): string | null {
  const test = variants.length === 1 ? groupTest(subject, variants[0], ordering) : undefined;
  return test ? groupVerdict(test) : null;
}

export function groupTest(
  { database, experiment }: Subject,
  { index, conditions }: SubjectVariant,
  ordering: Ordering,
): GroupTestRow | undefined {
  if (conditions.length < experiment.variants[index].conditions.length) return undefined;
  return readGroupTests(database, experiment.id).find((test) => test.variant === index && test.ordering === ordering);
}
