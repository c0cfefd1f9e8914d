import { RandomStreams, readSessions, snapshot } from "framelearn";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { lastValueFrom, take } from "rxjs";
import { expect, test } from "vitest";
import { scoreGroups } from "../learners/plain-learner.js";
import { frameLearner, learn, said } from "../support/pipes.js";

const endState = async (lines) => (await learn(lines.map(said), frameLearner({ promote: { top: 10 } }), 1e6)).at(-1);

test("gives the accuracies of the worked example in Mintz (2003)", async () => {
  const fill = (tag, tokens) => Array.from({ length: tokens }, (_, i) => `a ${tag}${i % 5}/${tag} b`);
  const { token, type } = (await endState([...fill("n", 500), ...fill("v", 50)])).scores.frames.standard;
  expect(token.accuracy).toBe(125_975 / (125_975 + 25_000));
  expect(type.accuracy).toBe(20 / 45);
});

test("a score with no pairs is null, and so is its chance", async () => {
  const nothing = { accuracy: null, completeness: null, chanceAccuracy: null, chanceCompleteness: null };
  expect((await endState(["a dog/n b"])).scores.merged.standard).toEqual({ token: nothing, type: nothing });
});

test("a token with no label is categorised and counted, but not scored", async () => {
  const { merged } = (await endState(["a dog/n b", "a cat/n b", "a zorb/chi b", "a blick b"])).scores;
  expect(merged).toMatchObject({ tokens: 4, types: 4, unlabelledTokens: 2, standard: { token: { accuracy: 1 } } });
});

test("chance by type is exact for words of thousands of tokens", async () => {
  const cells = [
    ["a dog/n b", 3000],
    ["a cat/n b", 700],
    ["a go/v b", 40],
    ["a eat/v b", 1],
    ["c dog/n d", 5],
    ["c see/v d", 3],
  ];
  const { type } = (await endState(cells.flatMap(([line, tokens]) => Array(tokens).fill(line)))).scores.frames.standard;
  const present = (size) => (tokens) => {
    let absent = 1;
    for (let i = 0; i < tokens; i++) absent *= (3749 - size - i) / (3749 - i);
    return 1 - absent;
  };
  const total = (values) => values.reduce((a, b) => a + b);
  const pairs = (count) => Math.max(0, (count * (count - 1)) / 2);
  const expected = [3741, 8].map((size) =>
    [
      [3005, 700],
      [40, 1, 3],
    ].map((ofLabel) => total(ofLabel.map(present(size)))),
  );
  const accuracy = total(expected.flat().map(pairs)) / total(expected.map(total).map(pairs));
  expect(type.chanceAccuracy).toBeCloseTo(accuracy, 11);
});

test("chance agrees with really dealing the tokens at random", async () => {
  const end = await lastValueFrom(readSessions().pipe(take(2), frameLearner(), snapshot()));
  const groups = end.categories.map(({ frames }) =>
    frames.flatMap(({ members }) =>
      members.flatMap(({ word, label, tokens }) => Array(tokens).fill({ word, tag: label })),
    ),
  );
  const labels = Object.fromEntries(groups.flat().map(({ tag }) => [tag, tag]));
  const random = new RandomStreams(1).stream(1);
  const deals = Array.from({ length: 200 }, () => {
    const deck = groups.flat();
    return scoreGroups(
      groups.map((group) => group.map(() => deck.splice(uniformInt(random, 0, deck.length - 1), 1)[0])),
      labels,
    );
  });
  for (const unit of ["token", "type"]) {
    const dealt = (key) => deals.reduce((sum, deal) => sum + deal[unit][key], 0) / deals.length;
    const { chanceAccuracy, chanceCompleteness } = end.scores.merged.expanded[unit];
    // Types are scored from expected counts, which runs a little low when categories are this small.
    const tolerance = unit === "token" ? 0.003 : 0.03;
    expect(Math.abs(chanceAccuracy - dealt("accuracy"))).toBeLessThan(tolerance);
    expect(Math.abs(chanceCompleteness - dealt("completeness"))).toBeLessThan(tolerance);
  }
});
