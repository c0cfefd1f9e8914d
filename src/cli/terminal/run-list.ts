import { formatCount } from "../../base/text.js";
import { describeSettings, runTitle } from "../../figures/captions.js";
import type { Database } from "../../store/database.js";
import { listFullRuns } from "../../store/runs.js";
import { table } from "./output.js";

export function listRuns(database: Database): string[] {
  const rows = listFullRuns(database).map(({ run, shuffles }) => {
    const { input, learned } = run.condition;
    return [
      run.name,
      runTitle(run),
      input.corpora.slice(0, 3).join(", "),
      describeSettings(run.condition),
      formatCount(learned.words),
      formatCount(shuffles),
    ];
  });
  return table(["Run", "Child", "Corpus", "Settings", "Words", "Shuffles"], rows, 4);
}
