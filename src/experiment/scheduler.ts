import { setImmediate } from "node:timers/promises";
import { groupBy, sum } from "../base/arrays.js";
import { FramelearnError } from "../base/errors.js";
import { listSome } from "../base/text.js";
import { type Child, POOLED } from "../corpus/child.js";
import { Encoding } from "../corpus/encoding.js";
import { LabelMap } from "../corpus/label-map.js";
import { readChildren, type Warn } from "../corpus/selection.js";
import type { Variant } from "../settings/variants.js";
import { type InputRecord, runName } from "../store/rows.js";
import type { Shard } from "../store/shards.js";
import type { ExperimentDefinition, Writer } from "../store/writer.js";
import { Dealer, isAmong } from "./dealer.js";
import type { Executor } from "./executors.js";
import { canHoldOut, holdOut } from "./hold-out.js";
import { conditionName, describeInput, extentOf } from "./input-record.js";
import { countRuns, type Plan, type Reading } from "./plan.js";
import type { RunOrder } from "./task.js";
import { TaskQueue } from "./task-queue.js";

export interface Progress {
  /** All the experiment's runs. */
  readonly total: number;
  /** Runs that this call has made. */
  readonly made: number;
  /** Runs that were stored already. */
  readonly reused: number;
  /** Runs that are another shard's, that two variants share, or that have nothing to learn from. */
  readonly skipped: number;
}

export interface Controls {
  readonly shard?: Shard;
  /** Stops promptly. Finished runs are kept, and the call rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly onWarning?: Warn;
}

/** Reads an experiment's children in turn, and sends the runs that are not yet stored to an executor. */
export class Scheduler {
  readonly progress: { -readonly [Key in keyof Progress]: number };
  private readonly queue: TaskQueue;
  private readonly warned = new Set<string>();
  /** The database is opened only once there is something to store, so that bad input leaves no file behind. */
  private session: { writer: Writer; experiment: string } | undefined;
  /** Two age limits that both lie past a child's last session give one input. */
  private readonly variantsOfInput = new Map<string, (readonly number[])[]>();
  private readonly dealer: Dealer;

  constructor(
    private readonly definition: ExperimentDefinition,
    private readonly plan: Plan,
    private readonly executor: Executor,
    private readonly openWriter: () => Writer,
    private readonly controls: Controls,
  ) {
    this.progress = { total: plan.runs, made: 0, reused: 0, skipped: 0 };
    this.dealer = new Dealer(controls.shard);
    this.queue = new TaskQueue(
      executor,
      (records) => {
        for (const record of records) this.store().writer.addRun(record);
        this.advance("made", records.length);
      },
      controls.signal,
    );
  }

  /** Returns the experiment's digest. Whatever goes wrong, the runs that finished are stored. */
  async run(): Promise<string> {
    // A result must not wait for the next to be committed, since that may be minutes away.
    const timer = setInterval(() => this.queue.attempt(() => this.session?.writer.commitIfDue()), 250);
    try {
      for (const reading of this.plan.readings) await this.read(reading);
      await this.queue.finish();
      this.noteShard(true);
      return this.store().experiment;
    } finally {
      clearInterval(timer);
      this.queue.stop();
      this.session?.writer.commit();
    }
  }

  private async read({ children, labels, variants }: Reading): Promise<void> {
    const encoding = new Encoding(new LabelMap(labels));
    const pooled = variants.filter((i) => this.definition.variants[i].pool);
    const separate = variants.filter((i) => !this.definition.variants[i].pool);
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
      const able = hearing.filter((i) => canHoldOut(child.sessions, this.definition.variants[i].learner.holdout));
      for (const variant of hearing) if (!able.includes(variant)) tooShort.push({ variant, child: child.name });
      if (able.length > 0) await this.learn(child, describeInput(child, encoding.labelMap, labels), able);
    }
    if (tooShort.length > 0) {
      const why = `holding out leaves no session to learn from for ${listSome([...new Set(tooShort.map(({ child }) => child))])}.`;
      if (!this.session) throw new FramelearnError(`Nothing to learn from: ${why}`);
      this.warn(`Some runs are left out: ${why}`);
    }
    const neverRead = [...unread].flatMap((child) => separate.map((variant) => ({ variant, child })));
    for (const { variant, child } of [...tooShort, ...neverRead]) {
      this.store().writer.dropPlan({ experiment: this.store().experiment, variant, child });
      this.advance("skipped", countRuns(this.definition.variants[variant]));
    }
  }

  private async learn(child: Child, input: InputRecord, variants: readonly number[]): Promise<void> {
    const { sessions, runsPerTask } = this.executor.prepare(child.sessions);
    let runs: RunOrder[] = [];
    for (const run of this.missingRuns(child, input, variants)) {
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

  private *missingRuns(child: Child, input: InputRecord, variants: readonly number[]): Generator<RunOrder> {
    const { writer, experiment } = this.store();
    const all = this.definition.variants;
    writer.addInput(input);
    const conditionOf = ({ learner }: Variant): string => conditionName(input.digest, learner);
    const heardBefore = this.variantsOfInput.get(input.digest) ?? [];
    this.variantsOfInput.set(input.digest, [...heardBefore, variants]);
    const earlier = groupBy(
      heardBefore.flat().map((i) => all[i]),
      conditionOf,
    );
    for (const [condition, sharing] of groupBy(variants, (i) => conditionOf(all[i]))) {
      const settings = all[sharing[0]].learner;
      const ours = this.dealer.deal(
        sharing.map((i) => all[i]),
        earlier.get(condition) ?? [],
      );
      const stored = ours.length > 0 ? writer.storedRuns(condition) : new Map<string, boolean>();
      const missing = ours.filter((run) => !isAmong(stored, runName(condition, run), run));
      // Every shard keeps each child's first condition, by which merging tells that they heard the same input.
      if (ours.length > 0 || sharing[0] === variants[0]) {
        const learned = extentOf(holdOut(child.sessions, settings.holdout).learned);
        writer.addCondition({ name: condition, input: input.digest, settings, learned });
      }
      for (const variant of sharing) writer.fillPlan({ experiment, variant, child: input.child }, condition);
      this.advance("skipped", sum(sharing.map((i) => countRuns(all[i]))) - ours.length);
      this.advance("reused", ours.length - missing.length);
      for (const run of missing) yield { ...run, condition, settings };
    }
  }

  private store(): { writer: Writer; experiment: string } {
    if (this.session) return this.session;
    const writer = this.openWriter();
    this.session = { writer, experiment: writer.beginExperiment(this.definition, this.plan.children) };
    this.noteShard(false);
    return this.session;
  }

  private noteShard(finished: boolean): void {
    if (this.controls.shard) this.store().writer.noteShard(this.store().experiment, this.controls.shard, finished);
  }

  private advance(kind: "made" | "reused" | "skipped", runs: number): void {
    this.progress[kind] += runs;
    this.controls.onProgress?.(this.progress);
  }

  private warn(message: string): void {
    if (!this.warned.has(message)) this.controls.onWarning?.(message);
    this.warned.add(message);
  }
}
