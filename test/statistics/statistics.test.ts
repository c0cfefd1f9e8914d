import { holm, permutationTest, RandomStreams, rankEnvelope, signFlipTest } from "framelearn";
import { describe, expect, test } from "vitest";

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

describe("the permutation test", () => {
  test("is two-sided and counts the observed value as one of the shuffles", () => {
    expect(permutationTest(1000, upTo(999))).toMatchObject({ p: 0.002, effect: 500, mean: 500 });
    expect(permutationTest(10, upTo(999)).p).toBe(0.022);
    expect(permutationTest(500, upTo(999)).p).toBe(1);
  });

  test("takes values that agree to nine decimals as tied", () => {
    expect(permutationTest(0.1 + 0.2, Array(99).fill(0.3))).toMatchObject({ p: 1, effect: 0, z: null });
  });

  test("ranks never last, and then gives no mean", () => {
    expect(permutationTest(Infinity, upTo(99))).toMatchObject({ p: 0.02, effect: null });
    expect(permutationTest(1, Array(99).fill(Infinity))).toMatchObject({ p: 0.02, mean: null });
  });
});

test("Holm's correction steps down, never falls, and passes over what was not tested", () => {
  expect(holm([0.04, null, 0.01, 0.03, 0.6])).toEqual(
    [0.09, null, 0.04, 0.09, 0.6].map((p) => p && expect.closeTo(p, 12)),
  );
});

describe("the sign-flip test", () => {
  const random = () => new RandomStreams(1).stream(1);

  test("is exact for a few children", () => {
    expect(signFlipTest([1, 2, 3, 4, 5, 6], random())).toBe(2 / 64);
    expect(signFlipTest([-1, 2, 3], random())).toBe(4 / 8);
  });

  test("agrees with the binomial for many", () => {
    // 18 or more of 25 signs alike.
    expect(
      signFlipTest(
        upTo(25).map((child) => (child <= 18 ? 1 : -1)),
        random(),
      ),
    ).toBeCloseTo(0.0433, 2);
  });
});

describe("the rank envelope", () => {
  test("leaves out the most extreme twentieth of the curves", () => {
    const [{ low, high }] = rankEnvelope(
      [50.5],
      upTo(119).map((value) => [value]),
    );
    expect([low, high]).toEqual([4, 116]);
  });

  test("has no limits when there are too few shuffles, or no values", () => {
    expect(rankEnvelope([1], [[0], [4]])).toEqual([{ low: null, mean: 2, high: null }]);
    expect(rankEnvelope([null], Array(99).fill([null]))).toEqual([{ low: null, mean: null, high: null }]);
  });
});

test("a random stream depends only on its seed and index", () => {
  const streams = new RandomStreams(5);
  const inAnyOrder = [7, 2, 7, 3].map((index) => streams.stream(index).next());
  expect(inAnyOrder).toEqual([7, 2, 7, 3].map((index) => new RandomStreams(5).stream(index).next()));
  expect(new Set(inAnyOrder).size).toBe(3);
});
