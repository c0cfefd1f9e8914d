import { from, ignoreElements, lastValueFrom, Observable, tap, throwIfEmpty } from "rxjs";
import { FramelearnError } from "../base/errors.js";
import type { Corpus } from "../corpus/corpus.js";
import type { TagSet } from "../corpus/label-map.js";
import type { StandardInput } from "../corpus/standard-input.js";
import { TextLines } from "../corpus/text-lines.js";
import type { Utterance } from "../corpus/utterance-buffer.js";
import type { Snapshot } from "../operators/snapshot.js";
import type { Variant } from "../settings/variants.js";
import type { Executor } from "./executors.js";

export interface LiveControls {
  readonly signal?: AbortSignal;
  /** Sees each step of standard input as soon as it is learned. */
  readonly onLiveStep?: (snapshot: Snapshot) => void;
}

/**
 * Learns standard input as it arrives, and returns an executor that hands the finished run over to be stored like
 * any other. Returns nothing if the experiment needs all its input first, as shuffles and equal steps do,
 * or if early steps were scored by another tag set than the whole text turned out to have.
 */
export async function learnLive(
  { standardInput, sources }: Corpus,
  variants: readonly Variant[],
  { signal, onLiveStep }: LiveControls,
): Promise<Executor | undefined> {
  if (!standardInput) return undefined;
  const stopped = new FramelearnError("Stopped before standard input ended, so nothing was stored.");
  signal?.addEventListener("abort", () => standardInput.close(stopped), { once: true });
  if (sources.length > 1 || variants.length > 1 || !canLearnLive(variants[0])) return undefined;
  const [{ learner, labels, members }] = variants;
  const { batchUtterances } = await import("../operators/batch-utterances.js");
  const { runPipe } = await import("./pipes.js");
  const tagSets = new Set<TagSet>();
  const rows = await lastValueFrom(
    utterancesOf(standardInput).pipe(
      batchUtterances({ stepWords: learner.stepWords, labels }),
      tap(({ tagSet }) => tagSets.add(tagSet)),
      throwIfEmpty(() => new FramelearnError(`${standardInput.path}: nobody says a word.`)),
      runPipe(learner, Infinity, { chance: true, members, onSnapshot: onLiveStep }, []),
    ),
  );
  if (tagSets.size > 1) return undefined;
  return {
    width: 1,
    prepare: (sessions) => ({ sessions, runsPerTask: 1 }),
    perform: async ({ runs }) => runs.map((run) => ({ ...run, detailed: members, rows })),
    close: async () => {},
  };
}

function canLearnLive({ learner, orderings, selection, pool }: Variant): boolean {
  const { minAge, maxAge, roles } = selection;
  const needsWhole = [learner.holdout, minAge, maxAge, roles].some((setting) => setting !== undefined);
  return learner.stepWords !== undefined && orderings.join() === "age" && !pool && !needsWhole;
}

function utterancesOf(input: StandardInput): Observable<Utterance> {
  return new Observable((subscriber) => {
    const lines = new TextLines(
      input.path,
      (token) => token,
      (tokens) =>
        subscriber.next({
          words: tokens.flatMap(({ words }) => words),
          tags: tokens.flatMap(({ words, tag }) => words.map(() => tag)),
          session: input.name,
        }),
    );
    return from(input.follow())
      .pipe(tap({ next: (bytes) => lines.add(bytes), complete: () => lines.end() }), ignoreElements())
      .subscribe(subscriber);
  });
}
