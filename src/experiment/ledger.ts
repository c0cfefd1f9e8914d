import { groupBy, sum } from "../base/arrays.js";
import type { Child } from "../corpus/child.js";
import type { Variant } from "../settings/variants.js";
import { type InputRecord, type RunRecord, runName } from "../store/rows.js";
import type { ExperimentDefinition, Writer } from "../store/writer.js";
import type { Controls, Progress } from "./controls.js";
import { Dealer, isAmong } from "./dealer.js";
import { holdOut } from "./hold-out.js";
import { conditionName, extentOf } from "./input-record.js";
import { countRuns, type Plan } from "./plan.js";
import type { RunOrder } from "./task.js";

/** Accounts for each of an experiment's runs, in the database and in the progress: made, reused or skipped. */
export class Ledger {
  readonly progress: { -readonly [Key in keyof Progress]: number };
  /** The database is opened only once there is something to store, so that bad input leaves no file behind. */
  private session: { writer: Writer; experiment: string } | undefined;
  /** Two age limits that both lie past a child's last session give one input. */
  private readonly variantsOfInput = new Map<string, (readonly number[])[]>();
  private readonly dealer: Dealer;

  constructor(
    private readonly definition: ExperimentDefinition,
    private readonly plan: Plan,
    private readonly openWriter: () => Writer,
    private readonly controls: Controls,
  ) {
    this.progress = { total: plan.runs, made: 0, reused: 0, skipped: 0 };
    this.dealer = new Dealer(controls.shard);
  }

  /** Undefined while nothing has been entered. */
  get writer(): Writer | undefined {
    return this.session?.writer;
  }

  /** Enters a child under some variants, and gives the runs that this shard has still to make. */
  *missingRuns(child: Child, input: InputRecord, variants: readonly number[]): Generator<RunOrder> {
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

  addRuns(records: readonly RunRecord[]): void {
    for (const record of records) this.store().writer.addRun(record);
    this.advance("made", records.length);
  }

  /** For a child from whom a variant has nothing to learn. */
  drop(variant: number, child: string): void {
    const { writer, experiment } = this.store();
    writer.dropPlan({ experiment, variant, child });
    this.advance("skipped", countRuns(this.definition.variants[variant]));
  }

  /** Returns the experiment's digest. */
  finish(): string {
    this.noteShard(true);
    return this.store().experiment;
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
}
