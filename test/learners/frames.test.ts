import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anySpeech, frameLearner, learn, SEEDED, said } from "../support/pipes.js";
import { learnPlainly } from "./plain-learner.js";

const anyShape = fc.record({
  shape: fc.constantFrom("around", "around", "before", "after", "two-before", "two-after"),
  boundaries: fc.boolean(),
});
const minTypes = fc.integer({ min: 1, max: 3 });
const byShare = fc.record({
  share: fc.constantFrom(0.02, 0.05, 0.1),
  minTypes,
  minCount: fc.integer({ min: 0, max: 4 }),
});
const byCount = fc.record({ count: fc.integer({ min: 2, max: 8 }), minTypes });
const byRank = fc.record({ top: fc.integer({ min: 1, max: 14 }), minTypes });
const anyRule = fc.oneof(byShare, byCount, byRank);
const committing = fc.oneof(byShare, byCount).map((rule) => ({ ...rule, commit: true }));
const anyMerge = fc.record({
  overlap: fc.constantFrom(0, 0.2, 0.5, 0.6, 0.75, 1),
  overlapOf: fc.constantFrom("smaller", "larger", "union", "weighted"),
  linkage: fc.constantFrom("mean", "any", "pooled"),
});
const halfLife = fc.integer({ min: 1, max: 200 });
const capacity = fc.integer({ min: 1, max: 25 });

const CASES = {
  "forgets nothing": [{}, anyRule],
  commits: [{}, committing],
  "has a half-life": [{ halfLife }, anyRule],
  "has a capacity": [{ capacity }, anyRule],
  "has every limit": [{ halfLife, capacity }, committing],
};

describe("at every step, whatever the batch size, the streamed learner equals the plain one", () => {
  test.each(Object.entries(CASES))("when it %s", async (_, [limits, promote]) => {
    const count = fc.tuple(anyShape, fc.record(limits)).map(([shape, chosen]) => ({ ...shape, ...chosen }));
    let merges = 0;
    const property = fc.asyncProperty(
      anySpeech,
      fc.record({ count, promote, merge: anyMerge }),
      fc.integer({ min: 25, max: 300 }),
      async (speech, settings, stepWords) => {
        const heard = speech.filter(({ words }) => words.some((word) => word !== "xxx"));
        for (const step of await learn(speech, frameLearner(settings), stepWords)) {
          const categories = step.categories.map(({ frames }) => frames.map(({ name }) => name));
          expect({ ...step, categories }).toMatchObject(learnPlainly(heard.slice(0, step.utterances), settings));
          merges += categories.flat().length - categories.length;
        }
      },
    );
    await fc.assert(property, { ...SEEDED, numRuns: 80 });
    expect(merges).toBeGreaterThan(50);
  });
});

const framesAfter = async (lines, settings) =>
  (await learn(lines.map(said), frameLearner(settings)))
    .at(-1)
    .categories.flatMap(({ frames }) => frames.map(({ name }) => name))
    .sort();

test("no frame includes a gap, spans one, or crosses the end of an utterance", async () => {
  expect(await framesAfter(["a xxx b c d", "e f", "g"], { promote: { top: 10 } })).toEqual(["b _ d"]);
});

test("a frame with exactly the threshold's share is promoted", async () => {
  const filler = Array.from({ length: 93 }, (_, i) => `w${i} b c`);
  const frame = Array.from({ length: 7 }, (_, i) => `you v${i} it`);
  // 0.07 * 100 is a little over 7 in floating point.
  expect(await framesAfter([...frame, ...filler], { promote: { share: 0.07 } })).toEqual(["you _ it"]);
  expect(await framesAfter([...frame, ...filler, "x y z"], { promote: { share: 0.07 } })).toEqual([]);
});

test("a half-life far shorter than the input neither overflows nor loses the latest frame", async () => {
  const lines = [...Array.from({ length: 3000 }, (_, i) => `a w${i % 7} b`), "c d e"];
  expect(await framesAfter(lines, { count: { halfLife: 2 }, promote: { top: 1 } })).toEqual(["c _ e"]);
});
