import type { OperatorFunction } from "rxjs";
import type { LearningEvent, Merge } from "../learners/categories.js";
import type { CategoryName } from "../learners/naming.js";
import { type Member, membersOf } from "../scoring/members.js";
import { type NameScore, scoreNames } from "../scoring/name-scores.js";
import { Scorer, type StageScores } from "../scoring/scorer.js";
import { Tally } from "../scoring/tally.js";
import { statefulMap } from "./stateful-map.js";
import type { MergedStep } from "./steps.js";

export interface FrameSnapshot {
  readonly name: string;
  readonly members: readonly Member[];
}

export interface CategorySnapshot {
  /** Its first frame. */
  readonly name: string;
  /** The Expanded label of more than half of its labelled tokens, if there is one. */
  readonly label: string | null;
  /** What `nameCategories` called it. */
  readonly named: CategoryName | null;
  readonly frames: readonly FrameSnapshot[];
  readonly merges: readonly Merge[];
}

/** Plain data that never changes. Counts are of everything heard so far. */
export interface Snapshot {
  readonly step: number;
  readonly session: string | null;
  readonly ageMonths: number | null;
  readonly words: number;
  readonly utterances: number;
  readonly frameTokens: number;
  /** Before merging, when each frame is a category, and after. */
  readonly scores: { readonly frames: StageScores; readonly merged: StageScores };
  readonly categories: readonly CategorySnapshot[];
  /** Empty unless the categories were named. */
  readonly names: readonly NameScore[];
  readonly events: readonly LearningEvent[];
}

/** Both are true by default. Shuffled runs need neither, and are faster without. */
export interface SnapshotOptions {
  readonly chance?: boolean;
  /** Whether to list the categories and their words. */
  readonly members?: boolean;
}

/**
 * Scores each step against the tags. No learner reads them.
 *
 * @example merged$.pipe(snapshot()).subscribe(({ scores }) => console.log(scores.merged.standard.token.accuracy))
 */
export function snapshot({
  chance = true,
  members = true,
}: SnapshotOptions = {}): OperatorFunction<MergedStep, Snapshot> {
  return statefulMap("mergeCategories", () => {
    const tally = new Tally();
    let scorer: Scorer | undefined;
    let stepsTallied = 0;
    return ({ step, batch, history, frames, categories, names, events }) => {
      for (const heard of history.slice(stepsTallied, step)) tally.add(heard.batch, heard.cells);
      stepsTallied = step;
      scorer ??= new Scorer(tally, batch.labelSet, chance);
      const scores = {
        frames: scorer.score(frames.map((frame) => [frame])),
        merged: scorer.score(categories.map((category) => category.frames)),
      };
      return {
        step,
        session: batch.session,
        ageMonths: batch.ageMonths,
        words: tally.words,
        utterances: tally.utterances,
        frameTokens: tally.locatedTokens,
        scores,
        categories: (members ? categories : []).map((category, i) => ({
          name: category.frames[0].name,
          label: scores.merged.majorityLabels[i],
          named: names?.[i] ?? null,
          frames: category.frames.map((frame) => ({ name: frame.name, members: membersOf(frame, tally, batch) })),
          merges: category.merges,
        })),
        names: names ? scoreNames(categories, names, tally, batch.labelSet) : [],
        events,
      };
    };
  });
}
