import { FramelearnError } from "../base/errors.js";
import { MODEL_VERSION } from "../base/package.js";
import type { Database } from "./database.js";
import { readShards, type Shard, shardsLacking } from "./shards.js";

interface ExperimentRow {
  readonly id: number;
  readonly digest: string;
  readonly name: string;
}

/** What one database says about an experiment's children. */
interface Witness {
  readonly file: string;
  readonly isShard: boolean;
  readonly planned: ReadonlySet<string>;
  readonly read: ReadonlySet<string>;
}

interface Testimony {
  readonly witnesses: Witness[];
  /** The digest of the input of each variant's child, and who gave it. */
  readonly inputs: Map<string, { digest: string; witness: Witness }>;
}

/** Looks at every database before any is merged, so that a refusal changes nothing. */
export class MergeCheck {
  /** The digests of the sources' experiments. */
  readonly experiments = new Set<string>();
  /** By the experiment's digest. */
  private readonly testimonies = new Map<string, Testimony>();
  /** The experiment that each shard ran last. */
  private readonly splits = new Map<string, { file: string; name: string; shards: Shard[] }>();

  addTarget(database: Database): void {
    for (const experiment of experimentsOf(database)) this.compareInputs(database, experiment);
  }

  addSource(database: Database): void {
    requireUndamaged(database);
    requireOurModel(database);
    const experiments = experimentsOf(database);
    for (const experiment of experiments) this.compareInputs(database, experiment);
    for (const { id, digest, name } of experiments.slice(-1)) {
      const shards = readShards(database, id);
      const split = this.splits.get(digest) ?? { file: database.name, name, shards: [] };
      split.shards.push(...shards);
      if (shards.length > 0) this.splits.set(digest, split);
    }
    for (const { digest } of experiments) this.experiments.add(digest);
  }

  /** Complete sets of shards may be merged together. A stray shard among others is a mistake. */
  requireNoStrays(): void {
    const splits = [...this.splits.values()];
    const stray = splits.findLast(({ shards }) => shardsLacking(shards).length > 0);
    const other = splits.find((split) => split !== stray);
    if (!stray || !other) return;
    const why =
      stray.name === other.name
        ? `two versions of "${stray.name}", whose settings or corpora differ`
        : `different experiments, "${other.name}" and "${stray.name}"`;
    throw new FramelearnError(`${other.file} and ${stray.file} are shards of ${why}. Nothing was merged.`);
  }

  /** Whole results may differ in their inputs, and the later then stands, as if the command had been run again. */
  private compareInputs(database: Database, { id, digest, name }: ExperimentRow): void {
    const heard = readInputs(database, id);
    const planned = database.prepare<[number], string>("SELECT DISTINCT child FROM _plans WHERE experiment_id = ?");
    const witness: Witness = {
      file: database.name,
      isShard: readShards(database, id).length > 0,
      planned: new Set(planned.pluck().all(id)),
      read: new Set(heard.map(({ child }) => child)),
    };
    const refuseIfShard = (other: Witness, difference: string): void => {
      if (!witness.isShard && !other.isShard) return;
      throw new FramelearnError(
        `${other.file} and ${witness.file} were made from different inputs: in "${name}", ${difference}. Nothing was merged. Run every shard on the same files, and merge them into a new database.`,
      );
    };
    const testimony: Testimony = this.testimonies.get(digest) ?? { witnesses: [], inputs: new Map() };
    this.testimonies.set(digest, testimony);
    for (const other of testimony.witnesses) {
      const child = unknownTo(other, witness) ?? unknownTo(witness, other);
      if (child !== undefined) refuseIfShard(other, `only one of them has ${child}`);
    }
    testimony.witnesses.push(witness);
    for (const { variant, child, input } of heard) {
      const earlier = testimony.inputs.get(`${variant} ${child}`);
      if (earlier && earlier.digest !== input)
        refuseIfShard(earlier.witness, `the transcripts or the label map differ for ${child}`);
      if (!earlier?.witness.isShard) testimony.inputs.set(`${variant} ${child}`, { digest: input, witness });
    }
  }
}

function unknownTo(one: Witness, other: Witness): string | undefined {
  return [...other.read].find((child) => !one.planned.has(child));
}

function experimentsOf(database: Database): ExperimentRow[] {
  return database.prepare<[], ExperimentRow>("SELECT id, digest, name FROM _experiments ORDER BY recency").all();
}

function readInputs(database: Database, experiment: number): { variant: number; child: string; input: string }[] {
  return database
    .prepare<[number], { variant: number; child: string; input: string }>(
      `SELECT p.variant, p.child, i.digest AS input
       FROM _plans p JOIN _conditions c ON c.id = p.condition_id JOIN _inputs i ON i.id = c.input_id WHERE p.experiment_id = ?`,
    )
    .all(experiment);
}

function requireUndamaged(database: Database): void {
  if (database.pragma("quick_check(1)", { simple: true }) !== "ok")
    throw new FramelearnError(`${database.name}: the database is damaged or cut short. Nothing was merged.`);
}

function requireOurModel(database: Database): void {
  const other = database
    .prepare<[number], { model: number; version: string }>("SELECT model, version FROM _conditions WHERE model != ?")
    .get(MODEL_VERSION);
  if (other)
    throw new FramelearnError(
      `${database.name}: it has runs of model version ${other.model} (framelearn ${other.version}), and this is model version ${MODEL_VERSION}. Nothing was merged. Run and merge every shard with one version of framelearn.`,
    );
}
