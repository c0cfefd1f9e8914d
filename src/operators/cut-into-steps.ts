import { concat, concatMap, defer, type MonoTypeOperatorFunction } from "rxjs";
import type { Batch } from "../base/speech.js";
import { joinBatches, splitBatch } from "../corpus/batches.js";

/** Given the steps taken and the words heard, the number of words at which the next step ends. */
export type NextMark = (stepsTaken: number, wordsHeard: number) => number;

/** Regroups utterances so that each step ends with the first one that reaches its mark. What is left over is a last step. */
export function cutIntoSteps(nextMark: NextMark): MonoTypeOperatorFunction<Batch> {
  return (source) =>
    defer(() => {
      let waiting: Batch[] = [];
      let stepsTaken = 0;
      let wordsHeard = 0;
      let mark = nextMark(0, 0);

      const cut = (batch: Batch): Batch[] => {
        const steps: Batch[] = [];
        let rest = batch;
        while (wordsHeard + rest.wordCount >= mark) {
          const [head, tail] = splitBatch(rest, mark - wordsHeard);
          steps.push(joinBatches([...waiting, head]));
          waiting = [];
          rest = tail;
          wordsHeard += head.wordCount;
          mark = nextMark(++stepsTaken, wordsHeard);
        }
        if (rest.wordCount > 0) waiting.push(rest);
        wordsHeard += rest.wordCount;
        return steps;
      };

      return concat(
        source.pipe(concatMap(cut)),
        defer(() => (waiting.length > 0 ? [joinBatches(waiting)] : [])),
      );
    });
}
