import { groupBy } from "../base/arrays.js";
import type { Database } from "./database.js";

/** Part `index`, from 1, of `count`. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface StoredShard extends Shard {
  readonly finished: 0 | 1;
}

/** The default name of a shard's database. */
export function shardFile(index: number | string, count: number): string {
  return `results-${index}-of-${count}.db`;
}

export function readShards(database: Database, experiment: number): StoredShard[] {
  return database
    .prepare<[number], StoredShard>(`SELECT position AS "index", count, finished FROM _shards WHERE experiment_id = ?`)
    .all(experiment);
}

/** For an experiment that is whole. */
export function forgetShards(database: Database, experiment: number): void {
  if (readShards(database, experiment).length > 0)
    database.prepare("DELETE FROM _shards WHERE experiment_id = ?").run(experiment);
}

/** The shards that would complete these. If they are of several splits, it goes by the one that lacks the fewest. */
export function shardsLacking(shards: readonly Shard[]): Shard[] {
  const splits = Array.from(
    groupBy(shards, ({ count }) => count),
    ([count, present]) => {
      const indexes = new Set(present.map(({ index }) => index));
      return Array.from({ length: count }, (_, i) => ({ index: i + 1, count })).filter(
        ({ index }) => !indexes.has(index),
      );
    },
  );
  return splits.sort((a, b) => a.length - b.length)[0] ?? [];
}
