import { mean, ratio } from "../base/arrays.js";
import { CATEGORY_NAMES } from "../learners/naming.js";
import type { Database } from "../store/database.js";
import type { StoredVariant } from "../store/experiments.js";
import { readNames } from "../store/names.js";
import { heldAt, readCategories, readMembers, type StoredRun } from "../store/runs.js";
import { EndScores, SCORING_NAMES } from "./end-scores.js";
import {
  allRuns,
  type Column,
  childRows,
  meanRow,
  type Obtained,
  type ObtainedTable,
  once,
  type Results,
  rowOf,
  withOwnNames,
} from "./tables.js";

/** What Mintz (2003) tries or sketches in section 4, and the controls. */
export function discussionTables(results: Results, unmerged: EndScores): ObtainedTable[] {
  const merged = new EndScores(results.database, "merged");
  const closedClass = results.children("closed-class frames");
  const meansOf = (name: string, rowName: (variant: StoredVariant) => string, scores: EndScores): Obtained[] =>
    results.variants(name).flatMap((variant) => meanRow(rowName(variant), results.children(variant), overview(scores)));
  const minimums = [
    ...meansOf("minimum before merging", ({ learner }) => `${learner.minInFrame} in a frame`, merged),
    ...meansOf("minimum after merging", ({ learner }) => `${learner.minInCategory} in a category`, merged),
  ];
  const controls = meansOf("controls", ({ learner }) => `${learner.shape}`, unmerged);
  return [
    ...[1, 2].map((experiment) => mergingPeter(results, experiment, unmerged, merged)),
    mergingAll(results, unmerged, merged),
    {
      table: "Footnote 7",
      title: "frames of closed-class words only, means over the children",
      values: (["accuracy", "completeness"] as const).flatMap((score) =>
        meanRow(score, closedClass, unmerged.fourWays(score)),
      ),
    },
    {
      table: "Section 4.2",
      title: "the tokens that a word needs, means after merging",
      values: minimums.length > 0 ? [...meansOf("experiment 2", () => "no minimum", merged), ...minimums] : [],
    },
    naming(results),
    {
      table: "Controls",
      title: "the most frequent contexts of each shape, means before merging",
      values: controls.length > 0 ? [...meansOf("experiment 1", () => "around", unmerged), ...controls] : [],
    },
  ];
}

function overview(scores: EndScores): Column<StoredRun>[] {
  return [
    scores.column("token accuracy", "score", "accuracy"),
    scores.column("type accuracy", "score", "accuracy", "Standard type"),
    scores.column("completeness", "score", "completeness"),
    scores.column("types", "count", "categorised_types"),
    scores.column("accounted for", "percent", "type_coverage"),
    scores.column("analysed", "percent", "token_coverage"),
  ];
}

/** A row before merging, and one for each reading of the overlap. */
function byReading(
  variants: readonly StoredVariant[],
  [unmerged, merged]: readonly EndScores[],
  row: (name: string, variant: StoredVariant, scores: EndScores) => Obtained[],
): Obtained[] {
  return [
    ...variants.slice(0, 1).flatMap((variant) => row("no merging", variant, unmerged)),
    ...variants.flatMap((variant) => row(`${variant.learner.overlapOf}, ${variant.learner.linkage}`, variant, merged)),
  ];
}

function mergingPeter(results: Results, experiment: number, ...stages: EndScores[]): ObtainedTable {
  const variants = results
    .variants("merging Peter")
    .filter(({ learner }) => (learner.top !== undefined) === (experiment === 1));
  const columns = (scores: EndScores): Column<StoredRun>[] => {
    const verbs = once((run) => largestVerbCategory(results.database, run, scores.value(run, "step") ?? 0));
    const ofVerbs: Column<StoredRun>[] = [
      ["verb frames", "count", (run) => verbs(run)?.frames ?? null],
      ["their types", "count", (run) => verbs(run)?.types ?? null],
      ["verbs", "score", (run) => verbs(run)?.verbs ?? null],
    ];
    return [
      ["lowest accuracy", "score", (run) => lowest(SCORING_NAMES.map((name) => scores.value(run, "accuracy", name)))],
      scores.column("type completeness", "score", "completeness", "Standard type"),
      ...(scores.stage === "merged" ? ofVerbs : []),
    ];
  };
  return {
    table: `Section 4, Experiment ${experiment}`,
    title: "merging Peter's frames under each reading of 20% overlap",
    note: "Rows are overlap-of, linkage. Mintz does not say which he used, so his figures stand beside our default. His accuracy is a lower bound over all four scorings. The last three columns are of the largest verb category; verbs is their share of its tokens.",
    values: byReading(variants, stages, (name, variant, scores) =>
      meanRow(name, results.children(variant), columns(scores)),
    ),
  };
}

function mergingAll(results: Results, ...stages: EndScores[]): ObtainedTable {
  const row = (name: string, variant: StoredVariant, scores: EndScores): Obtained[] =>
    rowOf(name, allRuns(results.children(variant)), [
      ["accuracy", "score", (runs) => mean(runs.map((run) => scores.value(run, "accuracy")))],
      ["worst child", "score", (runs) => lowest(runs.map((run) => scores.value(run, "accuracy")))],
      ["completeness", "score", (runs) => mean(runs.map((run) => scores.value(run, "completeness")))],
    ]);
  return {
    table: "Section 4, all children",
    title: "merging Experiment 2's frames, means of Standard token scores",
    values: byReading(results.variants("merging all"), stages, row),
  };
}

const VERB_LABELS = ["verb", "auxiliary", "copula"];

/** Its frames, its word types, and the share of its labelled tokens that are verbs under Standard labels. */
function largestVerbCategory(
  database: Database,
  run: StoredRun,
  step: number,
): { frames: number; types: number; verbs: number | null } | undefined {
  const held = readMembers(database, run).filter(heldAt(step));
  const described = readCategories(database, run, step)
    .filter(({ label }) => label === "verb")
    .map(({ frames }) => {
      const members = held.filter(({ frame }) => frames.includes(frame));
      const tokensWith = (isCounted: (label: string) => boolean): number =>
        members.reduce((total, { label, tokens }) => total + (label !== null && isCounted(label) ? tokens : 0), 0);
      return {
        frames: frames.length,
        types: new Set(members.map(({ word }) => word)).size,
        verbs: ratio(
          tokensWith((label) => VERB_LABELS.includes(label)),
          tokensWith(() => true),
        ),
      };
    });
  return described.sort((a, b) => b.types - a.types)[0];
}

function naming(results: Results): ObtainedTable {
  const columns = CATEGORY_NAMES.flatMap((name) =>
    (["precision", "recall"] as const).map(
      (score): Column<StoredRun> => [
        `${name} ${score}`,
        "score",
        (run) => readNames(results.database, run.name, name).at(-1)?.[score] ?? null,
      ],
    ),
  );
  return {
    table: "Section 4.3",
    title: "naming categories from known nouns, by tokens under Standard labels",
    note: "For section 4.5, the words view has the ages at which each word was first heard, categorised and said.",
    values: childRows(withOwnNames(results.children("naming")), columns),
  };
}

function lowest(values: readonly (number | null)[]): number | null {
  const present = values.filter((value) => value !== null);
  return present.length > 0 ? Math.min(...present) : null;
}
