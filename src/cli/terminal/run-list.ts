import { formatCount } from "../../base/text.js";
import { runTitle } from "../../figures/captions.js";
import { type LearnerSettings, resolveLearner } from "../../settings/learner-settings.js";
import { asFileKey } from "../../settings/setting.js";
import { describeValue } from "../../settings/variants.js";
import type { Database } from "../../store/database.js";
import { listFullRuns } from "../../store/runs.js";
import { table } from "./output.js";

export function listRuns(database: Database): string[] {
  const rows = listFullRuns(database).map(({ run, shuffles }) => {
    const { input, learned, settings } = run.condition;
    return [
      run.name,
      runTitle(run),
      input.corpora.slice(0, 3).join(", "),
      describeSettings(settings),
      formatCount(learned.words),
      formatCount(shuffles),
    ];
  });
  return table(["Run", "Child", "Corpus", "Settings", "Words", "Shuffles"], rows, 4);
}

/** The learner, and the settings that are not its defaults. */
function describeSettings(settings: LearnerSettings): string {
  const defaults: Record<string, unknown> = resolveLearner({ learner: settings.learner });
  const changed = Object.entries(settings).filter(([key, value]) => value !== defaults[key]);
  return [
    settings.learner,
    ...changed.map(([key, value]) => (value === true ? asFileKey(key) : `${asFileKey(key)}=${describeValue(value)}`)),
  ].join(" ");
}
