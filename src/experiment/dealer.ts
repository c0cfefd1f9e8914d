import { FramelearnError } from "../base/errors.js";
import type { Variant } from "../settings/variants.js";
import { type RunKey, runName } from "../store/rows.js";
import type { Shard } from "../store/shards.js";
import type { Detail } from "./pipes.js";
import { runsOf } from "./plan.js";

export function requireShard(shard: Shard, written: string = `${shard.index}/${shard.count}`): Shard {
  const { index, count } = shard;
  if (Number.isSafeInteger(index) && Number.isSafeInteger(count) && index >= 1 && index <= count) return shard;
  throw new FramelearnError(`A shard must be I/N with I from 1 to N, such as 2/8, not "${written}".`);
}

/** Whether a run is there in as much detail as is wanted. The map says of each name whether it is detailed. */
export function isAmong(runs: ReadonlyMap<string, boolean>, name: string, { members }: Detail): boolean {
  return runs.has(name) && (runs.get(name) === true || !members);
}

/** Deals an experiment's runs to its shards like cards. Every shard deals them all, so none needs to ask another. */
export class Dealer {
  private dealt = 0;

  constructor(private readonly shard: Shard = { index: 1, count: 1 }) {}

  /** This shard's runs of one condition. A run that several variants ask for, now or earlier, is dealt once. */
  deal(variants: readonly Variant[], earlier: readonly Variant[]): (RunKey & Detail)[] {
    const seen = new Map<string, boolean>();
    const ours: (RunKey & Detail)[] = [];
    for (const [i, variant] of [...earlier, ...variants].entries()) {
      for (const run of runsOf(variant)) {
        const name = runName("", run);
        if (isAmong(seen, name, run)) continue;
        seen.set(name, run.members);
        if (i >= earlier.length && this.nextShard() === this.shard.index) ours.push(run);
      }
    }
    return ours;
  }

  /** Each round starts one shard later. Otherwise `commit = [false, true]` would give one of two shards every slow run. */
  private nextShard(): number {
    const { count } = this.shard;
    const run = this.dealt++;
    return ((run + Math.floor(run / count)) % count) + 1;
  }
}
