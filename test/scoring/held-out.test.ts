import fc from "fast-check";
import { batchUtterances, learnAdaptively, scoreBeforeLearning, scoreHeldOut, snapshot } from "framelearn";
import { from, last, lastValueFrom, map, of, tap } from "rxjs";
import { describe, expect, test } from "vitest";
import { anySpeech, collect, frameLearner, SEEDED, said } from "../support/pipes.js";

const sessionsOf = (...sessions) =>
  collect(
    from(sessions.flatMap((texts, i) => texts.map((text) => ({ ...said(text), session: String(i) })))).pipe(
      batchUtterances(),
    ),
  );

/** The scores of tokens with these tags, put in these categories; -1 is none. */
async function scoreOf(tags, categories) {
  const [batch] = await sessionsOf([tags.map((tag) => `w/${tag}`).join(" ")]);
  const assign = () => ({ merged: Int32Array.from([...categories, -1]), frames: null });
  return (await lastValueFrom(of({ step: 1, batch, categories: [], assign }).pipe(scoreHeldOut([batch])))).merged;
}

describe("the scores", () => {
  test("match a case worked out on paper", async () => {
    // Categories {n, n}, {n, v} and {v, v}; one verb is unassigned, and "chi" has no label.
    const score = await scoreOf(["n", "n", "n", "v", "v", "v", "v", "chi"], [0, 0, 1, 1, 2, 2, -1, 0]);
    const expected = {
      tokens: 7,
      coverage: 6 / 7,
      categories: 3,
      accuracy: 2 / 3,
      completeness: 2 / 6,
      f: 4 / 9,
      vMeasure: ((4 / 3) * Math.log(2)) / Math.log(6),
      manyToOne: 5 / 6,
      adjustedRand: (2 - 1.2) / (4.5 - 1.2),
    };
    for (const [key, value] of Object.entries(expected)) expect(score[key], key).toBeCloseTo(value, 12);
  });

  test("are 1 for the labels themselves, under any numbering", async () => {
    const score = await scoreOf(["n", "n", "v", "v", "pro"], [7, 7, 2, 2, 0]);
    for (const key of ["f", "vMeasure", "manyToOne", "adjustedRand"]) expect(score[key], key).toBeCloseTo(1, 12);
  });

  test("give one category for everything no V-measure and no adjusted Rand", async () => {
    expect(await scoreOf(["n", "n", "v", "v"], [0, 0, 0, 0])).toMatchObject({
      completeness: 1,
      vMeasure: 0,
      adjustedRand: 0,
    });
  });

  test("are null, never 0 or 1, when there is nothing to score", async () => {
    const unknown = {
      accuracy: null,
      completeness: null,
      f: null,
      vMeasure: null,
      manyToOne: null,
      adjustedRand: null,
    };
    expect(await scoreOf(["n", "v"], [-1, -1])).toMatchObject({ ...unknown, coverage: 0 });
    expect(await scoreOf(["chi"], [0])).toMatchObject({ ...unknown, coverage: null });
  });
});

test("the frame learner uses a token's promoted frame, or else the category where its word is most frequent", async () => {
  const [heard, probe] = await sessionsOf(
    ["you paint it", "you see it", "the paint is", "the paint is", "the cup is"],
    ["you paint it", "paint", "see", "you blick it", "blick"],
  );
  const learner = frameLearner({ promote: { top: 2 }, merge: { overlap: 0.9 } });
  const { assign, categories } = await lastValueFrom(of(heard).pipe(learner));
  const names = Array.from(assign(probe).merged, (k) => categories[k]?.frames[0].name ?? "-");
  expect(names.filter((_, at) => probe.words[at] !== 0)).toEqual([
    ...["-", "you _ it", "-"],
    "the _ is",
    "you _ it",
    ...["-", "you _ it", "-"],
    "-",
  ]);
});

describe.each([
  ["frames", frameLearner({ promote: { top: 5 } })],
  ["fading frames", frameLearner({ count: { halfLife: 50, capacity: 12 }, promote: { top: 5 } })],
  ["adaptive", learnAdaptively()],
])("for the learner %s", (_, learner) => {
  const forAnySteps = (check) =>
    fc.assert(
      fc.asyncProperty(anySpeech, async (speech) =>
        check(await collect(from(speech).pipe(batchUtterances({ stepWords: 30 })))),
      ),
      { ...SEEDED, numRuns: 40 },
    );

  test("each point of the curve is the held-out score of a run that stopped before it", () =>
    forAnySteps(async (batches) => {
      const curve = await collect(from(batches).pipe(learner, scoreBeforeLearning()));
      expect(curve[0].merged.categories).toBe(0);
      for (let i = 1; i < batches.length; i++) {
        const stopped = from(batches.slice(0, i)).pipe(learner, last(), scoreHeldOut([batches[i]]));
        expect(curve[i]).toEqual({ ...(await lastValueFrom(stopped)), step: i + 1 });
      }
    }));

  test("assigning speech teaches it nothing", () =>
    forAnySteps(async (batches) => {
      const scores = (...probes) =>
        collect(
          from(batches).pipe(
            learner,
            ...probes,
            snapshot(),
            map((step) => step.scores),
          ),
        );
      expect(await scores(tap(({ assign }) => assign(batches.at(-1))))).toEqual(await scores());
    }));
});
