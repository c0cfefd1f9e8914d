import Papa from "papaparse";
import { canonicalJson } from "../base/digest.js";
import { readText } from "../base/files.js";
import { packagePath } from "../base/package.js";
import { readExperimentToml } from "../settings/experiment-toml.js";
import { optionsOf, type Variant } from "../settings/variants.js";
import type { Database } from "../store/database.js";
import type { StoredExperiment, StoredVariant } from "../store/experiments.js";
import { FREUDENTHAL } from "./freudenthal.js";
import { MINTZ } from "./mintz.js";
import { type Obtained, type ObtainedTable, type Paper, Results } from "./tables.js";

/** By the name of the experiment. */
const PAPERS = new Map<string, Paper>([
  ["mintz-2003", MINTZ],
  ["freudenthal-2013", FREUDENTHAL],
]);

export interface ReplicationRow extends Obtained {
  readonly table: string;
  /** Null where the paper gives no value. */
  readonly published: number | null;
}

export interface Replication {
  readonly citation: string;
  /** A sentence, if the experiment is a changed copy of the paper's file. */
  readonly caveat: string | null;
  readonly tables: readonly Pick<ObtainedTable, "table" | "title" | "note">[];
  readonly rows: readonly ReplicationRow[];
  /** The experiment's variants that no table accounts for. */
  readonly otherVariants: readonly StoredVariant[];
}

interface PublishedRow {
  readonly table: string;
  readonly row: string;
  readonly measure: string;
  readonly value: string;
}

/** A stored experiment's values beside the published ones; null if it is not one of the papers. */
export function readReplication(database: Database, experiment: StoredExperiment): Replication | null {
  const paper = PAPERS.get(experiment.name);
  if (!paper) return null;
  const results = new Results(database, experiment);
  const tables = paper.tables(results).filter(({ values }) => values.length > 0);
  if (tables.length === 0) return null;
  const { data } = Papa.parse<PublishedRow>(readText(packagePath("sims", `${experiment.name}.published.csv`)), {
    header: true,
    delimiter: ",",
    comments: "#",
    skipEmptyLines: true,
  });
  return {
    citation: paper.citation,
    caveat: isAsShipped(experiment)
      ? null
      : `This is a changed copy of ${experiment.name}.toml, so its values may not be of the analysis that was published.`,
    tables: tables.map(({ table, title, note }) => ({ table, title, note })),
    rows: tables.flatMap((obtained) =>
      beside(
        obtained,
        data.filter(({ table }) => table === obtained.table),
      ),
    ),
    otherVariants: experiment.variants.filter((variant) => !results.used.has(variant)),
  };
}

/** A corpus is found in any letter case, and stored under the name that it was found by. */
function isAsShipped({ name, corpora, variants }: StoredExperiment): boolean {
  const shipped = readExperimentToml(packagePath("sims", `${name}.toml`));
  const analyses = (all: readonly Variant[]): string =>
    canonicalJson(all.map((variant) => [variant.label, optionsOf(variant)]));
  return (
    corpora.join().toLowerCase() === shipped.corpora?.join().toLowerCase() &&
    analyses(variants) === analyses(shipped.variants)
  );
}

function beside({ table, values, leastListed }: ObtainedTable, published: readonly PublishedRow[]): ReplicationRow[] {
  const rows = values.map((value) => {
    const match = published.find(({ row, measure }) => row === value.row && measure === value.measure);
    return { table, ...value, published: match ? Number(match.value) : null };
  });
  if (leastListed === undefined) return rows;
  const unmet = published.filter(({ row }) => !values.some((value) => value.row === row));
  return [
    ...rows.filter((row) => row.published !== null || (row.obtained ?? 0) >= leastListed),
    ...unmet.map(({ row, measure, value }) => ({
      table,
      row,
      measure,
      kind: values[0].kind,
      obtained: 0,
      published: Number(value),
    })),
  ];
}
