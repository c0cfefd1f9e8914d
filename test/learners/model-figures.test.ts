import { countWords, equalSteps, loadChildren, snapshot } from "framelearn";
import { from, lastValueFrom } from "rxjs";
import { beforeAll, expect, test } from "vitest";
import { childes, describeWithChildes, MINTZ_CHILDREN } from "../support/childes.js";
import { collect, frameLearner } from "../support/pipes.js";

// The expected figures come from a separate implementation of the model. Counts must be equal, and scores within .005.
const near = (accuracy, completeness) => ({
  accuracy: expect.closeTo(accuracy, 2),
  completeness: expect.closeTo(completeness, 2),
});

async function mintzChildren(release) {
  const children = {};
  for (const { corpus, name, maxAge } of MINTZ_CHILDREN) {
    for await (const { sessions } of loadChildren(childes(release, `${corpus}.zip`), {
      children: name,
      maxAge,
      onWarning() {},
    }))
      children[name] = sessions;
  }
  return children;
}

const endState = (sessions, settings) =>
  lastValueFrom(from(sessions).pipe(equalSteps(1, countWords(sessions)), frameLearner(settings), snapshot()));

describeWithChildes("Mintz's six children", () => {
  let of2012 = {};
  let of2025 = {};
  beforeAll(async () => {
    of2012 = await mintzChildren("2012");
    of2025 = await mintzChildren("2025");
  });

  // That implementation has one more word for Eve. It keeps a word that is retraced across a pause, which her %mor line drops.
  test.each([
    ["Peter", 12, 15_182, 72_834, 45_014, 4950, 418, near(0.957, 0.061), near(0.886, 0.078)],
    ["Eve", 20, 14_679, 59_092, 32_482, 3587, 399, near(0.972, 0.065), near(0.922, 0.07)],
    ["Suppes", 22, 14_370, 72_879, 45_154, 6213, 446, near(0.978, 0.082), near(0.924, 0.097)],
    ["Sachs", 58, 7061, 28_826, 16_031, 1795, 355, near(0.965, 0.065), near(0.926, 0.063)],
    ["Anne", 46, 25_189, 93_772, 50_123, 4716, 361, near(0.969, 0.082), near(0.887, 0.087)],
    ["Aran", 38, 20_197, 104_998, 66_566, 5870, 697, near(0.942, 0.08), near(0.875, 0.088)],
  ])(
    "%s's top 45 frames in the 2012 files",
    async (name, sessions, utterances, words, frameTokens, tokens, types, token, type) => {
      expect(of2012[name]).toHaveLength(sessions);
      expect(await endState(of2012[name], { promote: { top: 45 } })).toMatchObject({
        utterances,
        words,
        frameTokens,
        scores: { frames: { tokens, types, standard: { token, type } } },
      });
    },
  );

  test.each([
    ["Peter", 73_034, near(0.955, 0.066)],
    ["Eve", 58_961, near(0.976, 0.067)],
    ["Suppes", 72_373, near(0.964, 0.07)],
    ["Sachs", 28_740, near(0.963, 0.065)],
    ["Anne", 93_353, near(0.979, 0.078)],
    ["Aran", 105_121, near(0.949, 0.077)],
  ])("%s's top 45 frames in the 2025 files", async (name, words, token) => {
    expect(await endState(of2025[name], { promote: { top: 45 } })).toMatchObject({
      words,
      scores: { frames: { standard: { token } } },
    });
  });

  test.each([
    ["frames", "smaller", "mean", 0.96, 0.94, 0.08],
    ["merged", "smaller", "mean", 0.94, 0.9, 0.39],
    ["merged", "smaller", "any", 0.63, 0.44, 0.92],
    ["merged", "smaller", "pooled", 0.8, 0.49, 0.92],
    ["merged", "larger", "any", 0.93, 0.84, 0.45],
    ["merged", "union", "any", 0.96, 0.91, 0.25],
    ["merged", "weighted", "pooled", 0.95, 0.92, 0.56],
  ])("stage %s with overlap of %s and linkage %s", async (stage, overlapOf, linkage, accuracy, worst, completeness) => {
    const ends = await Promise.all(
      Object.values(of2012).map((sessions) => endState(sessions, { merge: { overlapOf, linkage } })),
    );
    const scores = ends.map(({ scores }) => scores[stage].standard.token);
    const mean = (key) => scores.reduce((sum, score) => sum + score[key], 0) / scores.length;
    expect({ accuracy: mean("accuracy"), completeness: mean("completeness") }).toEqual(near(accuracy, completeness));
    expect(Math.min(...scores.map((score) => score.accuracy))).toBeCloseTo(worst, 2);
  });

  test.each([
    [1, 3038, 21, 13, near(0.994, 0.114), near(0.998, 0.356)],
    [2, 6143, 33, 18, near(0.992, 0.072), near(0.998, 0.352)],
    [5, 13_428, 37, 17, near(0.975, 0.071), near(0.974, 0.339)],
    [10, 26_439, 40, 16, near(0.977, 0.077), near(0.978, 0.404)],
    [20, 59_092, 39, 13, near(0.972, 0.069), near(0.958, 0.391)],
  ])("Eve's trajectory at step %i", async (step, words, frames, categories, before, after) => {
    const trajectory = await collect(from(of2012.Eve).pipe(frameLearner(), snapshot()));
    expect(trajectory[step - 1]).toMatchObject({
      words,
      scores: {
        frames: { categories: frames, standard: { token: before } },
        merged: { categories, standard: { token: after } },
      },
    });
  });

  test("Eve's end state under commit", async () => {
    expect((await endState(of2012.Eve, { promote: { commit: true } })).scores).toMatchObject({
      frames: { categories: 67 },
      merged: { categories: 16, standard: { token: near(0.946, 0.533) } },
    });
  });
});
