import { testedOrderings } from "../../experiment/conclude.js";
import { runsOf } from "../../experiment/plan.js";
import { noteOnFrames, noteOnLabels } from "../../figures/captions.js";
import { sentences } from "../../figures/figure.js";
import type { Database } from "../../store/database.js";
import type { StoredExperiment, StoredVariant } from "../../store/experiments.js";
import { mainRuns } from "../../store/main-runs.js";
import { runName } from "../../store/rows.js";
import { findRun } from "../../store/runs.js";
import { describeComparisons } from "./comparison.js";
import { describeHeldOut } from "./held-out.js";
import { describeLinkTrajectories } from "./links.js";
import { describeNames } from "./names.js";
import { paragraph, sections } from "./output.js";
import { describeTrajectories } from "./trajectory.js";

/** What an experiment found, read back from the database. */
export function summarize(database: Database, experiment: StoredExperiment): string[] {
  return sections(
    experiment.variants.map((variant) => {
      const results =
        testedOrderings(variant).length > 0
          ? sections([
              describeComparisons(database, experiment, variant),
              describeHeldOut(database, mainRuns(database, variant)),
            ])
          : describeRuns(database, variant);
      if (results.length === 0) return [];
      const note = sentences(noteOnFrames(variant.learner), noteOnLabels([variant]));
      return sections([variant.label ? [`== ${variant.label} ==`, ...results] : results, paragraph(note)]);
    }),
  );
}

function describeRuns(database: Database, variant: StoredVariant): string[] {
  const names = variant.conditions.flatMap((condition) =>
    Array.from(runsOf(variant), (key) => runName(condition.name, key)),
  );
  const runs = names.map((name) => findRun(database, name)).filter((run) => run !== null);
  if (variant.learner.learner === "contexts") return describeLinkTrajectories(database, runs);
  return sections([
    describeTrajectories(database, runs),
    describeNames(database, runs),
    describeHeldOut(database, runs),
  ]);
}
