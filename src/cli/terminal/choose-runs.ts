import { chooseSubjects } from "../../figures/subject.js";
import type { SubjectChoice } from "../../settings/figure-settings.js";
import type { Database } from "../../store/database.js";
import { readRun, type StoredRun } from "../../store/runs.js";

export interface RunChoice extends Omit<SubjectChoice, "children"> {
  readonly child?: string;
}

/** A run by name, or else the chosen children's runs in the most recent variant whose runs are `preferred`, or else in the most recent. */
export function chooseRuns(
  database: Database,
  { run, child, experiment, variant }: RunChoice,
  preferred: (run: StoredRun) => boolean = () => true,
): readonly StoredRun[] {
  if (run !== undefined) return [readRun(database, run)];
  const choice = { experiment, variant, children: child === undefined ? undefined : [child] };
  let mostRecent: readonly StoredRun[] | undefined;
  for (const { variants } of chooseSubjects(database, choice)) {
    const best = variants.find(({ runs }) => runs.some(preferred));
    if (best) return best.runs;
    mostRecent ??= variants[0].runs;
  }
  return mostRecent ?? [];
}
