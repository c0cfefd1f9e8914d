import { setImmediate } from "node:timers/promises";
import { FramelearnError } from "../base/errors.js";
import { listSome } from "../base/text.js";
import { type Child, POOLED } from "../corpus/child.js";
import { Encoding } from "../corpus/encoding.js";
import { LabelMap } from "../corpus/label-map.js";
import { readChildren } from "../corpus/selection.js";
import type { Variant } from "../settings/variants.js";
import type { InputRecord } from "../store/rows.js";
import type { Controls } from "./controls.js";
import type { Executor } from "./executors.js";
import { canHoldOut } from "./hold-out.js";
import { describeInput } from "./input-record.js";
import type { Ledger } from "./ledger.js";
import type { Reading } from "./plan.js";
import type { RunOrder } from "./task.js";
import { TaskQueue } from "./task-queue.js";

/** Reads an experiment's children in turn, and sends the runs that are not yet stored to an executor. */
export class Scheduler {
  private readonly queue: TaskQueue;
  private readonly warned = new Set<string>();

  constructor(
    private readonly variants: readonly Variant[],
    private readonly ledger: Ledger,
    private readonly executor: Executor,
    private readonly controls: Controls,
  ) {
    this.queue = new TaskQueue(executor, (records) => ledger.addRuns(records), controls.signal);
  }

  /** Returns the experiment's digest. Whatever goes wrong, the runs that finished are stored. */
  async run(readings: readonly Reading[]): Promise<string> {
    // A result must not wait for the next to be committed, since that may be minutes away.
    const timer = setInterval(() => this.queue.attempt(() => this.ledger.writer?.commitIfDue()), 250);
    try {
      for (const reading of readings) await this.read(reading);
      // While the workers finish, this thread has nothing else to do.
      this.ledger.writer?.commit();
      await this.queue.finish();
      return this.ledger.finish();
    } finally {
      clearInterval(timer);
      this.queue.stop();
      this.ledger.writer?.commit();
    }
  }

  private async read({ children, labels, variants }: Reading): Promise<void> {
    const encoding = new Encoding(new LabelMap(labels));
    const pooled = variants.filter((i) => this.variants[i].pool);
    const separate = variants.filter((i) => !this.variants[i].pool);
    const unread = new Set(children.map(({ name }) => name));
    const tooShort: { variant: number; child: string }[] = [];
    const wanted = { each: separate.length > 0, pooled: pooled.length > 0 };
    for await (const child of readChildren(
      children,
      encoding,
      wanted,
      (message) => this.warn(message),
      this.controls.signal,
    )) {
      const isPool = child.name === POOLED && !unread.has(POOLED);
      unread.delete(child.name);
      const hearing = isPool || !wanted.each ? pooled : separate;
      const able = hearing.filter((i) => canHoldOut(child.sessions, this.variants[i].learner.holdout));
      for (const variant of hearing) if (!able.includes(variant)) tooShort.push({ variant, child: child.name });
      if (able.length > 0) await this.learn(child, describeInput(child, encoding.labelMap, labels), able);
    }
    if (tooShort.length > 0) {
      const why = `holding out leaves no session to learn from for ${listSome([...new Set(tooShort.map(({ child }) => child))])}.`;
      if (!this.ledger.writer) throw new FramelearnError(`Nothing to learn from: ${why}`);
      this.warn(`Some runs are left out: ${why}`);
    }
    const neverRead = [...unread].flatMap((child) => separate.map((variant) => ({ variant, child })));
    for (const { variant, child } of [...tooShort, ...neverRead]) this.ledger.drop(variant, child);
  }

  private async learn(child: Child, input: InputRecord, variants: readonly number[]): Promise<void> {
    const { sessions, runsPerTask } = this.executor.prepare(child.sessions);
    let runs: RunOrder[] = [];
    for (const run of this.ledger.missingRuns(child, input, variants)) {
      runs.push(run);
      // A run with members goes alone, and one with chance counts for several plain ones.
      if (!run.members && runs.length * (run.chance ? 4 : 1) < runsPerTask) continue;
      await this.queue.submit({ sessions, runs });
      runs = [];
    }
    if (runs.length > 0) await this.queue.submit({ sessions, runs });
    // Reading never leaves the event loop of its own accord, and the workers' messages wait there.
    await setImmediate();
  }

  private warn(message: string): void {
    if (!this.warned.has(message)) this.controls.onWarning?.(message);
    this.warned.add(message);
  }
}
