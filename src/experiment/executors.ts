import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { concatMap } from "rxjs";
import { sum } from "../base/arrays.js";
import { FramelearnError } from "../base/errors.js";
import { packagePath } from "../base/package.js";
import type { Batch } from "../base/speech.js";
import { countWords, withContent } from "../corpus/batches.js";
import type { OrderedBatch } from "../corpus/session.js";
import type { RunRecord } from "../store/rows.js";
import { performTask, type Task } from "./task.js";
import type { WorkerReply, WorkerTask } from "./worker.js";

/** Where tasks are performed. The results are the same either way. */
export interface Executor {
  /** How many tasks to keep under way. */
  readonly width: number;
  /** Puts a child's sessions in the form that its tasks carry, and says how many runs make a task. */
  prepare(sessions: readonly OrderedBatch[]): { sessions: readonly OrderedBatch[]; runsPerTask: number };
  perform(task: Task): Promise<RunRecord[]>;
  close(): Promise<void>;
}

/** About a fifth of a second of learning: long beside the cost of a message, and short beside a user's patience. */
const WORDS_PER_TASK = 2_000_000;
const MILLISECONDS_BETWEEN_PAUSES = 50;

export function defaultWorkers(): number {
  return Number(process.env.SLURM_CPUS_PER_TASK) || availableParallelism();
}

export function inThisThread(): Executor {
  const closing = new AbortController();
  let paused = performance.now();
  // Learning never leaves the event loop of its own accord, and Ctrl-C waits there.
  const pace = concatMap((batch: Batch) => {
    closing.signal.throwIfAborted();
    if (performance.now() - paused < MILLISECONDS_BETWEEN_PAUSES) return [batch];
    paused = performance.now();
    return setImmediate(batch);
  });
  return {
    width: 1,
    prepare: (sessions) => ({ sessions, runsPerTask: 1 }),
    perform: (task) => performTask(task, pace),
    close: async () => closing.abort(),
  };
}

export async function onWorkers(threads: number): Promise<Executor> {
  const { Tinypool } = await import("tinypool");
  const filename = pathToFileURL(packagePath("dist", "bin", "worker.js")).href;
  // A second task waits at each worker, so that none is idle while this thread reads or writes.
  const pool = new Tinypool({ filename, minThreads: 1, maxThreads: threads, concurrentTasksPerWorker: 2 });
  const children = new WeakMap<Task["sessions"], number>();
  let childrenSent = 0;
  return {
    width: 4 * threads,
    prepare: (sessions) => ({
      sessions: inSharedMemory(sessions),
      runsPerTask: Math.min(50, Math.ceil(WORDS_PER_TASK / countWords(sessions))),
    }),
    async perform(task) {
      const child = children.get(task.sessions) ?? ++childrenSent;
      children.set(task.sessions, child);
      const reply: WorkerReply = await pool.run({ ...task, child } satisfies WorkerTask);
      if ("problem" in reply) throw new FramelearnError(reply.problem);
      return reply.records;
    },
    close: () => pool.destroy(),
  };
}

/** Views of one buffer, which every worker reads and none copies. */
function inSharedMemory(sessions: readonly OrderedBatch[]): OrderedBatch[] {
  const length = sum(sessions.map(({ words }) => words.length));
  const buffer = new SharedArrayBuffer(length * (Int32Array.BYTES_PER_ELEMENT + 1));
  const allWords = new Int32Array(buffer, 0, length);
  const allClasses = new Uint8Array(buffer, allWords.byteLength);
  let end = 0;
  return sessions.map((session) => {
    const start = end;
    end += session.words.length;
    allWords.set(session.words, start);
    allClasses.set(session.classes, start);
    const content = { ...session, words: allWords.subarray(start, end), classes: allClasses.subarray(start, end) };
    return { ...withContent(session, content), orderAge: session.orderAge };
  });
}
