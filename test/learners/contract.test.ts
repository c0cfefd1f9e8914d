import {
  countContexts,
  countFrames,
  countWords,
  equalSteps,
  LINK_MEASURES,
  learnAdaptively,
  linkWords,
  loadChildren,
  mergeCategories,
  nameCategories,
  promoteFrames,
  restrictFrames,
  scoreLinks,
  snapshot,
  stepEvery,
} from "framelearn";
import { delay, filter, from, map, pipe } from "rxjs";
import { beforeAll, describe, expect, test } from "vitest";
import { collect, frameLearner } from "../support/pipes.js";

/** Each learner as an operator from batches to steps, the operator that scores it, and what it has learned at a step. */
const categorising = (learner) => ({
  learner,
  score: snapshot(),
  learned: ({ categories, batch }) =>
    categories.map(({ frames }) =>
      frames.map(({ name, words, weights }) => [
        name,
        words.map((word, i) => `${batch.spellings[word]} ${weights[i]}`).sort(),
      ]),
    ),
});

const linking = (boundaries) => ({
  learner: pipe(countContexts({ boundaries }), linkWords({ targets: 70, contextWords: 30 })),
  score: scoreLinks(),
  learned: ({ targets, links, batch }) => [
    targets.map((word) => batch.spellings[word]),
    ...LINK_MEASURES.map((measure) => links[measure]),
  ],
});

const refined = (promote) =>
  pipe(
    countFrames(),
    promoteFrames(promote),
    restrictFrames({ frameWords: "closed-class", minInFrame: 2 }),
    mergeCategories({ minInCategory: 3 }),
    nameCategories({ knownNouns: "concrete-nouns" }),
  );

const LEARNERS = {
  refined: categorising(refined()),
  "refined with commit": categorising(refined({ commit: true })),
  contexts: linking(false),
  "contexts with boundaries": linking(true),
  adaptive: categorising(learnAdaptively()),
  frames: categorising(frameLearner()),
  "top 45 with boundaries": categorising(frameLearner({ count: { boundaries: true }, promote: { top: 45 } })),
  commit: categorising(frameLearner({ promote: { commit: true } })),
  "half-life": categorising(frameLearner({ count: { halfLife: 2000 } })),
  capacity: categorising(frameLearner({ count: { capacity: 150 } })),
  "all three limits": categorising(
    frameLearner({ count: { halfLife: 3000, capacity: 200 }, promote: { commit: true } }),
  ),
};

let sessions = [];
beforeAll(async () => {
  for await (const child of loadChildren()) sessions = child.sessions.slice(0, 10);
});

describe.each(Object.entries(LEARNERS))("the learner %s", (_, { learner, score, learned }) => {
  const states = (batches$) => collect(batches$.pipe(learner, map(learned)));
  const scores = (batches$) => collect(batches$.pipe(learner, score));

  test("learns something", async () => {
    expect((await states(from(sessions))).at(-1).length).toBeGreaterThan(1);
  });

  test("gives two subscriptions the same", async () => {
    const scores$ = from(sessions).pipe(learner, score);
    expect(await collect(scores$)).toEqual(await collect(scores$));
  });

  test("never changes a snapshot once it is emitted", async () => {
    const pairs = await collect(
      from(sessions).pipe(
        learner,
        score,
        map((emitted) => [emitted, structuredClone(emitted)]),
      ),
    );
    for (const [emitted, copy] of pairs) expect(emitted).toEqual(copy);
  });

  test("ends the same however few snapshots are taken", async () => {
    const onlyLast = await collect(
      from(sessions).pipe(
        learner,
        filter(({ step }) => step === sessions.length),
        score,
      ),
    );
    expect(onlyLast).toEqual((await scores(from(sessions))).slice(-1));
  });

  test("scores the same when steps wait before they are scored", async () => {
    expect(await collect(from(sessions).pipe(learner, delay(1), score))).toEqual(await scores(from(sessions)));
  });

  test("takes the same first steps whatever follows", async () => {
    expect(await scores(from(sessions.slice(0, 4)))).toEqual((await scores(from(sessions))).slice(0, 4));
  });

  test("ends the same whatever the step size", async () => {
    const expected = (await states(from(sessions))).at(-1);
    for (const cut of [stepEvery(97), stepEvery(2500), equalSteps(1, countWords(sessions))]) {
      expect((await states(from(sessions).pipe(cut))).at(-1)).toEqual(expected);
    }
  });

  test("learns the same with other word ids", async () => {
    const { spellings: original } = sessions[0];
    const renumber = (id) => (id < 2 ? id : original.length + 1 - id);
    const spellings = original.map((_, id) => original[renumber(id)]);
    const renumbered = sessions.map((session) => ({ ...session, spellings, words: session.words.map(renumber) }));
    expect(await states(from(renumbered))).toEqual(await states(from(sessions)));
  });

  test("learns the same with other tags", async () => {
    const retagged = sessions.map((session) => ({ ...session, classes: session.classes.map((_, i) => i % 5) }));
    expect(await states(from(retagged))).toEqual(await states(from(sessions)));
  });
});
