import fc from "fast-check";
import { batchUtterances, countContexts, LINK_MEASURES, linkedPairs, linkWords, scoreLinks } from "framelearn";
import { concatAll, from, map, toArray } from "rxjs";
import { expect, test } from "vitest";
import { anySpeech, collect, SEEDED, said } from "../support/pipes.js";
import { plainLinks } from "./plain-contexts.js";

const link = (utterances, { boundaries, stepWords, ...rule } = {}) =>
  collect(
    from(utterances).pipe(batchUtterances({ stepWords }), countContexts({ boundaries }), linkWords(rule), scoreLinks()),
  );

async function expectThePlainResult(utterances, boundaries, rule, stepWords) {
  const end = (await link(utterances, { boundaries, stepWords, ...rule })).at(-1);
  const measures = LINK_MEASURES.map((measure) => {
    const { pairs, accuracy, nounShare } = end.measures[measure];
    return [measure, { links: linkedPairs(end, measure), pairs, accuracy, nounShare }];
  });
  expect({
    targets: end.targets,
    measures: Object.fromEntries(measures),
    contextualAccuracy: end.contextualAccuracy,
  }).toEqual(plainLinks(utterances, boundaries, rule));
  return end;
}

test("links and scores are those of dense vectors and listed pairs", async () => {
  const anyRule = fc.record({
    targets: fc.integer({ min: 2, max: 9 }),
    contextWords: fc.integer({ min: 1, max: 9 }),
    top: fc.integer({ min: 1, max: 8 }),
    minCosine: fc.constantFrom(0.5, 0.8, 0.95),
    minSqrtCosine: fc.constantFrom(0.7, 0.9, 1),
    minSpearman: fc.constantFrom(0.2, 0.5),
  });
  await fc.assert(
    fc.asyncProperty(anySpeech, fc.boolean(), anyRule, async (utterances, boundaries, rule) => {
      await expectThePlainResult(utterances, boundaries, rule, 40);
    }),
    SEEDED,
  );
});

test("that holds with large counts, and more targets than fit in one number", async () => {
  const word = fc.tuple(fc.nat(69), fc.nat(3)).map(([n, skew]) => `w${skew > 0 ? n % 3 : n}`);
  const token = fc.tuple(word, fc.constantFrom("n", "v", "adj")).map((parts) => parts.join("/"));
  const lines = fc.sample(fc.array(token, { minLength: 2, maxLength: 5 }), { seed: 1, numRuns: 350 });
  const rule = { targets: 66, contextWords: 6, top: 5, minCosine: 0.9, minSqrtCosine: 0.9, minSpearman: 0.6 };
  const end = await expectThePlainResult(
    lines.map((tokens) => said(tokens.join(" "))),
    true,
    rule,
    300,
  );
  expect(end.targets).toHaveLength(66);
  for (const measure of LINK_MEASURES) expect(end.measures[measure].pairs).toBeGreaterThan(20);
});

test("names are a class of their own, and a word with no class is linked but not scored", async () => {
  const lines = ["see/v dog/n", "see/v cat/n", "see/v anne/n:prop", "see/v wug", "dog/n"];
  const [{ measures }] = await link(lines.map(said));
  expect(measures.cosine).toMatchObject({
    linkedWords: ["anne", "cat", "dog", "wug"],
    pairs: 3,
    unscoredPairs: 3,
    accuracy: 1 / 3,
    chanceAccuracy: 1 / 3,
    completeness: 1,
    nounShare: 1,
    coverage: 4 / 9,
  });
});

test("one-word utterances teach nothing, and scores with no links are null", async () => {
  const [end] = await link(["dog/n", "cat/n"].map(said), { boundaries: true });
  expect(end.targets).toEqual([]);
  expect(end.measures.frames).toMatchObject({ pairs: 0, accuracy: null, nounShare: null, completeness: null });
});

test("a step that is linked after later ones sees only its own past", async () => {
  const utterances = ["the dog", "the cat", "a cat", "a cow", "the cow"].map(said);
  const counted$ = from(utterances).pipe(batchUtterances({ stepWords: 4 }), countContexts());
  const backwards$ = counted$.pipe(
    toArray(),
    map((steps) => steps.toReversed()),
    concatAll(),
  );
  const linksOf = (steps$) =>
    collect(
      steps$.pipe(
        linkWords(),
        map(({ targets, links }) => [targets, links]),
      ),
    );
  expect((await linksOf(backwards$)).toReversed()).toEqual(await linksOf(counted$));
});
