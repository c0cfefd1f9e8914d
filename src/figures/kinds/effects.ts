import { mean } from "../../base/arrays.js";
import { counted } from "../../base/text.js";
import { comparisonKey, testedOrderings } from "../../experiment/conclude.js";
import type { Ordering } from "../../settings/design-settings.js";
import { readTests } from "../../store/comparisons.js";
import { childTitle } from "../../store/experiments.js";
import { closeUpAxis } from "../charts/axes.js";
import { BY_LINE, dotPlot, MOST_LINES, marginLayer } from "../charts/dot-plot.js";
import { keyed, tooltipOf } from "../charts/series.js";
import { INK, type Layer, type Row } from "../charts/style.js";
import { type FigureKind, sentences } from "../figure.js";
import type { Subject, SubjectVariant } from "../subject.js";
import { formatP, limitsOfVariant } from "../verdicts.js";
import { describeChildren } from "./children.js";
import { acrossChildren, comparedVariants, groupTest } from "./order.js";
import { describeScored } from "./scores.js";

interface Line {
  readonly name: string;
  readonly effects: readonly { child: string; effect: number }[];
  readonly p: number | null | undefined;
}

const ONE = "One child";
const MEAN = "Mean of the children";

const MARKS = [
  { title: ONE, shape: "circle", size: 24, fill: "transparent" },
  { title: MEAN, shape: "diamond", size: 110, fill: INK.orange },
];
type Mark = (typeof MARKS)[number];

export const effects: FigureKind = {
  takes: ["ordering"],
  draw(subject, view) {
    const variants = comparedVariants(subject, view);
    if (typeof variants === "string") return variants;
    const ordering = view.ordering ?? testedOrderings(variants[0])[0];
    const byChild = variants.length === 1;
    const lines = variants.slice(0, MOST_LINES).flatMap((variant) => linesOf(subject, variant, ordering, byChild));
    if (lines.every((line) => line.effects.length === 0)) return "no finished comparison has an accuracy to test";
    const rows = lines.flatMap(({ name, effects, p }, line): Row[] => [
      { line, name, margin: p === undefined ? "unfinished" : p === null ? "no test" : formatP(p) },
      ...effects.map(({ child, effect }) => ({ line, name, kind: ONE, Of: child, Effect: effect })),
      ...(effects.length > 1
        ? [{ line, name, kind: MEAN, Of: MEAN, Effect: mean(effects.map(({ effect }) => effect)) }]
        : []),
    ]);
    const hasMeans = rows.some(({ kind }) => kind === MEAN);
    return {
      spec: dotPlot(
        lines.map(({ name }) => name),
        rows,
        layers(ordering, hasMeans),
        { title: byChild ? variants[0].label : describeChildren(variants) },
      ),
      caption: sentences(
        `The effect of age order: the accuracy of ${describeScored(
          variants.map(({ runs }) => runs[0]),
          view,
        )}, averaged over steps, minus its mean over shuffles of the ${ordering}.`,
        "The p of one child is from a two-sided permutation test, and that of several from a sign-flip test across them. None is corrected for the number of lines.",
        acrossChildren(subject, variants, ordering) ??
          sentences(...new Set(variants.flatMap((variant) => limitsOfVariant(variant, ordering)))),
        variants.length > MOST_LINES && `The first ${MOST_LINES} of ${counted(variants.length, "variant")} are shown.`,
      ),
    };
  },
};

/** A line for each child and one for them all, or else only the one for them all. */
function linesOf(subject: Subject, variant: SubjectVariant, ordering: Ordering, byChild: boolean): Line[] {
  if (!testedOrderings(variant).includes(ordering)) return [];
  const children = variant.conditions.map((condition): Line => {
    const tests = readTests(subject.database, comparisonKey(variant, condition, ordering));
    const { effect = null, p } = tests.find(({ measure }) => measure === "accuracy") ?? {};
    const name = childTitle(condition);
    return { name, effects: effect === null ? [] : [{ child: name, effect }], p };
  });
  if (children.length === 1) return [{ ...children[0], name: byChild ? children[0].name : variant.label }];
  const isFinished = variant.unread.length === 0 && children.every(({ p }) => p !== undefined);
  const all = {
    name: byChild ? "All" : variant.label,
    effects: children.flatMap((child) => child.effects),
    p: isFinished ? (groupTest(subject, variant, ordering)?.p ?? null) : undefined,
  };
  return byChild ? [...children.slice(0, MOST_LINES), all] : [all];
}

function layers(ordering: Ordering, hasMeans: boolean): Layer[] {
  const axis = closeUpAxis(`Accuracy in age order minus that with shuffled ${ordering}`);
  const x = {
    ...axis,
    field: "Effect",
    scale: { zero: true, padding: 8 },
    axis: { ...axis.axis, tickCount: 6, grid: false },
  };
  const byKind = <Key extends keyof Mark>(key: Key) => ({
    ...keyed("kind", MARKS, (mark) => mark[key]),
    legend: hasMeans ? {} : null,
  });
  return [
    { data: { values: [{ Effect: 0 }] }, mark: { type: "rule", color: INK.grey, strokeWidth: 0.75 }, encoding: { x } },
    {
      transform: [{ filter: "datum.kind" }],
      mark: { type: "point", strokeWidth: 1, stroke: INK.dark },
      encoding: {
        x,
        y: BY_LINE,
        shape: byKind("shape"),
        size: byKind("size"),
        fill: byKind("fill"),
        tooltip: tooltipOf(["Of", "Effect"]),
      },
    },
    marginLayer("margin"),
  ];
}
