import { ratio, sum } from "../base/arrays.js";
import { LINK_MEASURES, type LinkMeasure } from "../learners/contexts/links.js";
import { type LinkRow, readLinks } from "../store/links.js";
import type { StoredRun } from "../store/runs.js";
import {
  allRuns,
  type ChildRun,
  type Column,
  childRows,
  meanRow,
  type Obtained,
  type ObtainedTable,
  once,
  type Paper,
  type Results,
  rowOf,
} from "./tables.js";

export const FREUDENTHAL: Paper = { citation: "Freudenthal et al.", tables };

function tables(results: Results): ObtainedTable[] {
  const ends = once((run) => LINK_MEASURES.map((measure) => readLinks(results.database, run.name, measure).at(-1)));
  const column =
    (measure: LinkMeasure, valueIn: (end: LinkRow) => number | null) =>
    (run: StoredRun): number | null => {
      const end = ends(run)[LINK_MEASURES.indexOf(measure)];
      return end ? valueIn(end) : null;
    };
  const accuracy = [
    ...byMeasure((measure) => [`${measure} accuracy`, "score", column(measure, (end) => end.accuracy)]),
    ...byMeasure((measure) => [`${measure} links`, "count", column(measure, (end) => end.pairs)]),
  ];
  const nounShare = [
    ...byMeasure((measure) => [`${measure} share`, "score", column(measure, (end) => end.noun_share)]),
    ...byMeasure((measure) => [`${measure} pairs`, "count", column(measure, nounAndVerbPairs)]),
  ];
  const contextual: Column<StoredRun>[] = [
    ["frames accuracy", "score", column("frames", (end) => end.contextual_accuracy)],
  ];
  const weighted = (children: readonly ChildRun[]): Obtained[] => {
    const columns = byMeasure<StoredRun[]>((measure) => [
      `${measure} share`,
      "score",
      (runs) => {
        const total = (valueIn: (end: LinkRow) => number): number =>
          sum(runs.map((run) => column(measure, valueIn)(run) ?? 0));
        return ratio(
          total((end) => end.noun_pairs),
          total(nounAndVerbPairs),
        );
      },
    ]);
    return children.length > 0 ? rowOf("Weighted mean", allRuns(children), columns) : [];
  };

  const [each, pooled, eachBounded, pooledBounded] = [
    "each child",
    "pooled",
    "boundaries, each child",
    "boundaries, pooled",
  ].map((name) => results.children(name));
  return [
    {
      table: "Table 1",
      title: "accuracy and number of links",
      values: [...childRows(each, accuracy), ...meanRow("Pooled", pooled, accuracy)],
    },
    {
      table: "Table 2",
      title: "noun share, of the noun-noun and verb-verb pairs",
      note: "The paper's average appears to be weighted by pairs, so it stands beside both means.",
      values: [...childRows(each, nounShare), ...weighted(each), ...meanRow("Pooled", pooled, nounShare)],
    },
    {
      table: "Table 3",
      title: "accuracy and number of links, with boundaries",
      values: [...meanRow("Mean", eachBounded, accuracy), ...meanRow("Pooled", pooledBounded, accuracy)],
    },
    {
      table: "Table 4",
      title: "noun share, with boundaries",
      values: [
        ...meanRow("Mean", eachBounded, nounShare),
        ...weighted(eachBounded),
        ...meanRow("Pooled", pooledBounded, nounShare),
      ],
    },
    {
      table: "Contextual accuracy",
      title: "links by frames, with each word's class taken within the frame",
      values: [...meanRow("Mean", each, contextual), ...meanRow("Pooled", pooled, contextual)],
    },
  ];
}

function byMeasure<Source = StoredRun>(columnOf: (measure: LinkMeasure) => Column<Source>): Column<Source>[] {
  return LINK_MEASURES.map(columnOf);
}

function nounAndVerbPairs(end: LinkRow): number {
  return end.noun_pairs + end.verb_pairs;
}
