import { from, identity, lastValueFrom, type MonoTypeOperatorFunction } from "rxjs";
import type { Batch } from "../base/speech.js";
import { countWords } from "../corpus/batches.js";
import type { OrderedBatch } from "../corpus/session.js";
import type { LearnerSettings } from "../settings/learner-settings.js";
import { RandomStreams } from "../statistics/random.js";
import type { RunKey, RunRecord } from "../store/rows.js";
import { holdOut } from "./hold-out.js";
import { locateOnce } from "./located-sessions.js";
import { reorder } from "./orderings.js";
import { type Detail, runPipe } from "./pipes.js";

export interface RunOrder extends RunKey, Detail {
  readonly condition: string;
  readonly settings: LearnerSettings;
}

/** Some runs over one child's sessions. It is plain data, so it can be sent to a worker. */
export interface Task {
  readonly sessions: readonly OrderedBatch[];
  readonly runs: readonly RunOrder[];
}

/** Kept between tasks, so that replicate i costs one jump and not i. */
const streamsBySeed = new Map<number, RandomStreams>();

/** `pace` stands between the sessions and the learner, where it can hold them back or stop them. */
export async function performTask(
  { sessions, runs }: Task,
  pace: MonoTypeOperatorFunction<Batch> = identity,
): Promise<RunRecord[]> {
  const records: RunRecord[] = [];
  for (const { condition, settings, ordering, seed, replicate, chance, members } of runs) {
    const streams = streamsBySeed.get(seed ?? 0) ?? new RandomStreams(seed ?? 0);
    streamsBySeed.set(seed ?? 0, streams);
    const located = locateOnce(sessions, settings);
    const { learned, heldOut } = holdOut(located.sessions, settings.holdout);
    const batches = from(reorder(learned, ordering, streams.stream(replicate)));
    const rows = await lastValueFrom(
      batches.pipe(pace, runPipe(settings, countWords(learned), { chance, members }, heldOut, located.index)),
    );
    records.push({ condition, ordering, seed, replicate, detailed: members, rows });
  }
  return records;
}
