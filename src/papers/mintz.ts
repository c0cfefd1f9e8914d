import { groupBy, sum } from "../base/arrays.js";
import { compareCodePoints, counted } from "../base/text.js";
import { type PairedTest, pairedTTest } from "../statistics/paired-t.js";
import { readCategories, type StoredRun } from "../store/runs.js";
import { EndScores, SCORING_NAMES, type ScoringName } from "./end-scores.js";
import { discussionTables } from "./mintz-discussion.js";
import {
  allRuns,
  type ChildRun,
  type Column,
  childRows,
  type Obtained,
  type ObtainedTable,
  type Paper,
  type Results,
  rowOf,
  withOwnNames,
} from "./tables.js";

export const MINTZ: Paper = { citation: "Mintz (2003)", tables };

const SCORES = ["accuracy", "completeness"] as const;

function tables(results: Results): ObtainedTable[] {
  const unmerged = new EndScores(results.database, "frames");
  const [first, second] = [1, 2].map((number) => withOwnNames(results.children(`experiment ${number}`)));
  return [
    ...experimentTables("Experiment 1", [1, 3, 4], first, unmerged),
    ...sharedFrames(results, allRuns(first) ?? [], unmerged),
    ...experimentTables("Experiment 2", [6, 7, 8], second, unmerged),
    {
      table: "Against chance",
      title: "paired t tests over the children",
      values: [...chanceTests("Experiment 1", first, unmerged), ...chanceTests("Experiment 2", second, unmerged)],
    },
    ...discussionTables(results, unmerged),
  ];
}

function experimentTables(
  experiment: string,
  numbers: readonly number[],
  children: readonly ChildRun[],
  scores: EndScores,
): ObtainedTable[] {
  const sizes = [
    scores.column("utterances", "count", "utterances"),
    scores.column("tokens", "count", "categorised_tokens"),
    scores.column("types", "count", "categorised_types"),
    scores.column("accounted for", "percent", "type_coverage"),
    scores.column("analysed", "percent", "token_coverage"),
  ];
  return [
    {
      table: `Table ${numbers[0]}`,
      title: `${experiment}, the input and what was categorised`,
      values: childRows(children, sizes),
    },
    ...SCORES.map((score, i) => ({
      table: `Table ${numbers[i + 1]}`,
      title: `${experiment}, ${score}`,
      values: childRows(children, [...scores.fourWays(score), ...scores.fourWays(`chance_${score}`, " chance")]),
    })),
  ];
}

function chanceTests(experiment: string, children: readonly ChildRun[], scores: EndScores): Obtained[] {
  if (children.length === 0) return [];
  return SCORES.flatMap((score) => {
    const test = (runs: readonly StoredRun[], scoring: ScoringName): PairedTest | null =>
      pairedTTest(
        runs.flatMap((run) => {
          const [value, chance] = [scores.value(run, score, scoring), scores.value(run, `chance_${score}`, scoring)];
          return value === null || chance === null ? [] : [value - chance];
        }),
      );
    const columns = (["t", "p"] as const).flatMap((kind) =>
      SCORING_NAMES.map(
        (scoring): Column<StoredRun[]> => [`${scoring} ${kind}`, kind, (runs) => test(runs, scoring)?.[kind] ?? null],
      ),
    );
    return rowOf(`${experiment} ${score}`, allRuns(children), columns);
  });
}

function sharedFrames({ database }: Results, runs: readonly StoredRun[], scores: EndScores): ObtainedTable[] {
  const frames = runs.flatMap((run) =>
    readCategories(database, run, scores.value(run, "step") ?? 0).flatMap((category) => category.frames),
  );
  if (frames.length === 0) return [];
  const shared = Array.from(
    groupBy(frames, (frame) => frame),
    ([frame, uses]) => ({ frame, children: uses.length }),
  ).sort((a, b) => b.children - a.children || compareCodePoints(a.frame, b.frame));
  const row = (name: string, least: number, most: number): Obtained[] =>
    rowOf(
      name,
      shared.map(({ children }) => children).filter((children) => children >= least && children <= most),
      [
        ["frames", "count", (counts) => counts.length],
        ["share", "percent", (counts) => sum(counts) / frames.length],
      ],
    );
  return [
    {
      table: "Figure 1",
      title: "frequent frames by the number of children who have them",
      note: "The share is of an average child's frames. The published counts are those of Table 5.",
      values: [
        ...runs.flatMap((_, i) => row(counted(i + 1, "child", "children"), i + 1, i + 1)),
        ...row("4 or more", 4, Infinity),
      ],
    },
    {
      table: "Table 5",
      title: "the number of children for whom a frame is frequent",
      note: "The paper lists only the frames that two or more children share.",
      values: shared.map(({ frame, children }) => ({
        row: frame,
        measure: "children",
        kind: "count",
        obtained: children,
      })),
      leastListed: 2,
    },
  ];
}
