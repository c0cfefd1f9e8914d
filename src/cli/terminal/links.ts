import { formatAge } from "../../base/age.js";
import { mean, sample } from "../../base/arrays.js";
import { counted, formatCount, formatPercent, formatScore } from "../../base/text.js";
import { describeSize, runTitle } from "../../figures/captions.js";
import { LINK_MEASURES } from "../../learners/contexts/links.js";
import { similarityOf } from "../../settings/context-settings.js";
import type { Database } from "../../store/database.js";
import type { StoredVariant } from "../../store/experiments.js";
import { type LinkRow, readLinks } from "../../store/links.js";
import { mainRuns } from "../../store/main-runs.js";
import type { StoredRun } from "../../store/runs.js";
import { indent, paragraph, sections, sparklines, table } from "./output.js";
import { remarksOn } from "./trajectory.js";

const CELL_KEY =
  "Each measure has its scored links, their accuracy and their noun share: noun-noun links over noun-noun and verb-verb links.";
const KEY = `${CELL_KEY} Coverage is the share of words heard whose type has a link. Curves run from 0 to 1.`;

/** By measure, then by step. */
type Trajectory = readonly (readonly LinkRow[])[];

/** A short table and curves for each run of the context learner, and their end states side by side. */
export function describeLinkTrajectories(database: Database, runs: readonly StoredRun[]): string[] {
  if (runs.length === 0) return [];
  const trajectories = runs.map((run) => LINK_MEASURES.map((measure) => readLinks(database, run.name, measure)));
  return sections([
    ...runs.map((run, i) => describeTrajectory(run, trajectories[i], runs.length > 3 ? 4 : 8)),
    runs.length > 1 ? endStates(runs, trajectories) : [],
    paragraph(KEY),
  ]);
}

function describeTrajectory(run: StoredRun, trajectory: Trajectory, rows: number): string[] {
  const similarity = similarityOf(run.condition.settings);
  const followed = trajectory[LINK_MEASURES.indexOf(similarity)];
  const stepRow = ({ step, age_months, words }: LinkRow): string[] => [
    String(step),
    formatAge(age_months),
    formatCount(words),
    ...trajectory.map((steps) => measureCell([steps[step - 1]])),
  ];
  const curves = (["accuracy", "noun_share", "coverage"] as const).map(
    (column) => [`${similarity} ${column.replace("_", " ")}`, followed.map((row) => row[column])] as const,
  );
  const end = followed[followed.length - 1];
  const links = counted(end.pairs + end.unscored_pairs, "link");
  const unscored = end.unscored_pairs > 0 ? `, ${formatCount(end.unscored_pairs)} of them unscored` : "";
  return [
    `${runTitle(run)}: ${describeSize(run.condition)} (run ${run.name})`,
    ...indent(table(["Step", "Age", "Words", ...LINK_MEASURES], sample(followed, rows).map(stepRow), 0)),
    ...indent(sparklines(curves)),
    `  At the end, by ${similarity}: ${links}${unscored}; coverage ${formatPercent(end.coverage)}`,
    ...indent(remarksOn(run, end)),
  ];
}

function endStates(runs: readonly StoredRun[], trajectories: readonly Trajectory[]): string[] {
  const ends = trajectories.map((trajectory) => trajectory.map((steps) => steps[steps.length - 1]));
  return table(
    ["At the end", ...LINK_MEASURES],
    [
      ...ends.map((end, i) => [runTitle(runs[i]), ...end.map((row) => measureCell([row]))]),
      ["Mean", ...LINK_MEASURES.map((_, measure) => measureCell(ends.map((end) => end[measure])))],
    ],
  );
}

/** A row for each variant of the context learner in a grid, averaged over its children. */
export function describeLinkGrid(database: Database, variants: readonly StoredVariant[]): string[] {
  const rows = variants.flatMap((variant) => {
    const runs = variant.learner.learner === "contexts" ? mainRuns(database, variant) : [];
    const cells = LINK_MEASURES.map((measure) =>
      measureCell(runs.flatMap((run) => readLinks(database, run.name, measure).slice(-1))),
    );
    return runs.length > 0 ? [[variant.label, formatCount(runs.length), ...cells]] : [];
  });
  if (rows.length === 0) return [];
  return sections([
    table(["At the end", "Children", ...LINK_MEASURES], rows),
    paragraph(`Each row is a mean over children. ${CELL_KEY}`),
  ]);
}

/** The mean links, accuracy and noun share of some rows. */
function measureCell(rows: readonly LinkRow[]): string {
  const [pairs, accuracy, nounShare] = (["pairs", "accuracy", "noun_share"] as const).map((column) =>
    mean(rows.map((row) => row[column])),
  );
  return [
    formatCount(pairs ?? 0).padStart(7),
    ...[accuracy, nounShare].map((score) => formatScore(score, 2).padStart(4)),
  ].join(" ");
}
