import { defer, map, type OperatorFunction, reduce } from "rxjs";
import type { Snapshot } from "../operators/snapshot.js";
import type { StageScores } from "../scoring/scorer.js";
import { type Cell, MEASURES, type RunRows } from "../store/rows.js";
import { type MeasuredStep, measuresOf } from "./measures.js";
import { MemberSpans } from "./member-spans.js";

export interface RowOptions {
  readonly chance: boolean;
  /** Whether to keep the categories, their words and the events. */
  readonly members: boolean;
  /** The number of words at which a step was due to end. */
  markOf(step: { step: number; words: number }, isLast: boolean): number;
  /** Sees each snapshot as it is taken. */
  onSnapshot?(snapshot: Snapshot): void;
}

/** Reduces a run's snapshots to the rows that store it. */
export function snapshotRows(options: RowOptions): OperatorFunction<Snapshot, RunRows> {
  return (snapshots) =>
    defer(() =>
      snapshots.pipe(
        reduce((recorder, snapshot) => recorder.add(snapshot), new Recorder(options)),
        map((recorder) => recorder.rows()),
      ),
    );
}

class Recorder {
  private readonly snapshots: Cell[][] = [];
  private readonly chance: Cell[][] = [];
  private readonly categories: Cell[][] = [];
  private readonly names: Cell[][] = [];
  private readonly events: Cell[][] = [];
  private readonly measured: (Omit<MeasuredStep, "mark"> & Pick<Snapshot, "step" | "words">)[] = [];
  private readonly spans = new MemberSpans();

  constructor(private readonly options: RowOptions) {}

  add(snapshot: Snapshot): this {
    this.options.onSnapshot?.(snapshot);
    const { step, scores, categories, names, events } = snapshot;
    this.snapshots.push(scoreRow(snapshot, 0, scores.frames), scoreRow(snapshot, 1, scores.merged));
    this.measured.push({
      step,
      words: snapshot.words,
      frames: scores.frames.categories,
      merged: scores.merged,
      names,
    });
    for (const { name, categories, named, correct, categorised } of names)
      this.names.push([step, name, categories, named, correct, categorised]);
    if (this.options.chance) this.chance.push(chanceRow(step, 0, scores.frames), chanceRow(step, 1, scores.merged));
    if (!this.options.members) return this;
    const compact = categories.map(({ label, named, frames, merges }) => [
      label,
      frames.map(({ name }) => name),
      merges.map(({ frame, other, overlap }) => [frame, other, overlap]),
      ...(named ? [named] : []),
    ]);
    this.categories.push([step, JSON.stringify(compact)]);
    this.spans.add(snapshot);
    for (const event of events) {
      const [other, overlap] = event.kind === "merged" ? [event.other, event.overlap] : [null, null];
      this.events.push([this.events.length + 1, step, event.kind, event.frame, other, overlap]);
    }
    return this;
  }

  rows(): RunRows {
    const measures = measuresOf(
      this.measured.map((step, i, all) => ({ ...step, mark: this.options.markOf(step, i === all.length - 1) })),
    );
    return {
      _snapshots: this.snapshots,
      _chance: this.chance,
      _measures: [MEASURES.map((measure) => measures[measure])],
      _categories: this.categories,
      _frames: this.spans.rows(),
      _names: this.names,
      _events: this.events,
    };
  }
}

function scoreRow(
  { step, session, ageMonths, words, utterances, frameTokens, scores }: Snapshot,
  merged: number,
  stage: StageScores,
): Cell[] {
  const { standard, expanded } = stage;
  // biome-ignore format: a line for each line of the table's definition
  return [
    step, merged,
    session, ageMonths, words, utterances, frameTokens,
    scores.frames.categories, stage.categories,
    stage.tokens, stage.types, stage.unlabelledTokens, stage.tokensOfTypes,
    stage.nounTypes, stage.verbTypes,
    standard.token.accuracy, standard.token.completeness, standard.type.accuracy, standard.type.completeness,
    expanded.token.accuracy, expanded.token.completeness, expanded.type.accuracy, expanded.type.completeness,
  ];
}

function chanceRow(step: number, merged: number, { standard, expanded }: StageScores): Cell[] {
  const scores = [standard.token, standard.type, expanded.token, expanded.type];
  return [
    step,
    merged,
    ...scores.flatMap(({ chanceAccuracy, chanceCompleteness }) => [chanceAccuracy, chanceCompleteness]),
  ];
}
