import type { OperatorFunction } from "rxjs";
import { type Batch, requireOneLexicon } from "../base/speech.js";
import { FrameIndex } from "../learners/frames/frame-index.js";
import { FrameMemory } from "../learners/frames/frame-memory.js";
import { type CountOptions, resolveCounting } from "../settings/learner-settings.js";
import { statefulMap } from "./stateful-map.js";
import type { CountedStep, HeardBatch } from "./steps.js";

/**
 * Counts every frame token and its filler. Each batch is one step.
 *
 * @example sessions$.pipe(countFrames({ boundaries: true, halfLife: 20_000 }))
 */
export function countFrames(options: CountOptions = {}): OperatorFunction<Batch, CountedStep> {
  return countFramesWith(options);
}

/** Experiments run over the same speech many times, so they look up its cells once and pass the index that did. */
export function countFramesWith(options: CountOptions, locatedBy?: FrameIndex): OperatorFunction<Batch, CountedStep> {
  const settings = resolveCounting(options);
  return statefulMap("batchUtterances", () => {
    const index = locatedBy ?? new FrameIndex(settings.shape, settings.boundaries);
    const history: HeardBatch[] = [];
    const emptyMemory = (): FrameMemory => new FrameMemory(index, settings);
    let memory = emptyMemory();
    let stepsCounted = 0;

    // Counting waits until a step is asked for its counts, so a step that was delayed or buffered never sees later speech.
    const countsAt = (step: number): FrameMemory => {
      if (step < stepsCounted) [memory, stepsCounted] = [emptyMemory(), 0];
      for (const { batch, cells } of history.slice(stepsCounted, step)) memory.hear(batch.words, cells);
      stepsCounted = step;
      return memory;
    };

    return (batch) => {
      requireOneLexicon(history[0]?.batch, batch);
      const step = history.push({ batch, cells: (locatedBy && batch.cells) ?? index.locate(batch) });
      return { step, batch, history, framesIn: index.framesIn, counts: () => countsAt(step), emptyMemory };
    };
  });
}
