import { groupBy, sum } from "../../base/arrays.js";
import { counted, formatCount, listSome } from "../../base/text.js";
import { type MergedExperiment, mergeResults } from "../../experiment/merge-results.js";
import { openForReading, using } from "../../store/database.js";
import { readExperiment } from "../../store/experiments.js";
import { describeFindings } from "./findings.js";
import { indent, paragraph, print, sections, table, warn } from "./output.js";

const MOST_ROWS_OF_MISSING = 20;

export async function merge(sources: readonly string[], { db }: { db: string }): Promise<void> {
  const { added, experiments: all } = await mergeResults(sources, { db });
  // A file that was edited and run again leaves earlier versions of its experiment behind.
  const experiments = [...new Map(all.map((experiment) => [experiment.name, experiment])).values()];
  const unfinished = experiments.filter(({ missing }) => missing.length > 0);
  const [only] = experiments;
  const findings =
    experiments.length === 1 && unfinished.length === 0
      ? await using(openForReading(db), (database) => describeFindings(database, readExperiment(database, only.digest)))
      : [];
  const merged = `Merged ${counted(sources.length, "database")} into ${db}`;
  print(
    sections([
      findings,
      ...unfinished.map(describeMissing),
      [added > 0 ? `${merged}, adding ${counted(added, "run")}.` : `${merged}; nothing was added.`],
    ]),
  );
  if (unfinished.length > 0) warn(`${db} is incomplete. A comparison has no p until all its runs are there.`);
}

function describeMissing({ name, missing, missingShards }: MergedExperiment): string[] {
  const total = (lacks: typeof missing): number => sum(lacks.map(({ runs }) => runs));
  const rows = Array.from(
    groupBy(missing, ({ variant }) => variant),
    ([variant, lacks]) => [
      variant || name,
      listSome(
        lacks.map(({ child }) => child),
        4,
      ),
      formatCount(total(lacks)),
    ],
  );
  const unshown = rows.length - MOST_ROWS_OF_MISSING;
  const shards = missingShards.map(({ index, count }) => `${index}/${count}`);
  return [
    `"${name}" is missing ${counted(total(missing), "run")}:`,
    ...indent(table(["Variant", "Children", "Runs"], rows.slice(0, MOST_ROWS_OF_MISSING), 2)),
    ...indent(unshown > 0 ? [`and ${counted(unshown, "more variant")}`] : []),
    ...paragraph(
      shards.length > 0
        ? `Missing or unfinished shards: ${listSome(shards, 100)}. Run those and merge again, or let sim make the rest in this database.`
        : "Run its command again on this database to make the rest.",
    ),
  ];
}
