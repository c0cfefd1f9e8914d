import { readReplication } from "../../papers/replication.js";
import type { Database } from "../../store/database.js";
import type { StoredExperiment } from "../../store/experiments.js";
import { describeGrid } from "./grid.js";
import { sections } from "./output.js";
import { describeReplication } from "./replication.js";
import { summarize } from "./summary.js";

/** What `sim` and `merge` print about an experiment: a paper's tables, all of one variant, or a row for each of several. */
export function describeFindings(database: Database, experiment: StoredExperiment): string[] {
  const replication = readReplication(database, experiment);
  if (replication) {
    const { otherVariants: variants } = replication;
    const others = variants.length > 0 ? describeGrid(database, { ...experiment, variants }) : [];
    return sections([describeReplication(replication), others]);
  }
  return experiment.variants.length === 1 ? summarize(database, experiment) : describeGrid(database, experiment);
}
