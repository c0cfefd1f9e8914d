import fc from "fast-check";
import {
  batchUtterances,
  countFrames,
  countWords,
  equalSteps,
  learningEvents,
  mergeCategories,
  promoteFrames,
  readSessions,
  snapshot,
  stepEvery,
} from "framelearn";
import {
  concat,
  concatAll,
  delay,
  EMPTY,
  filter,
  finalize,
  from,
  map,
  of,
  Subject,
  take,
  throwError,
  toArray,
} from "rxjs";
import { describe, expect, test } from "vitest";
import { anySpeech, collect, frameLearner, learn, SEEDED, said } from "../support/pipes.js";

const wholePipe = (utterances$, stepWords) =>
  utterances$.pipe(batchUtterances({ stepWords }), frameLearner({ promote: { count: 3 } }), snapshot());

describe("the pipe", () => {
  test("completes with nothing when it hears nothing", async () => {
    expect(await collect(wholePipe(EMPTY))).toEqual([]);
    expect(await collect(wholePipe(of(said("xxx"), { words: [] })))).toEqual([]);
  });

  test("passes on its source's error", async () => {
    await expect(
      collect(
        wholePipe(
          concat(
            of(said("a b c")),
            throwError(() => new Error("unplugged")),
          ),
        ),
      ),
    ).rejects.toThrow("unplugged");
  });

  test("emits each step of a live source as it happens, and lets go when unsubscribed", () => {
    const live$ = new Subject();
    const words = [];
    let released = false;
    wholePipe(live$.pipe(finalize(() => (released = true))), 6)
      .pipe(take(2))
      .subscribe((step) => words.push(step.words));
    for (const verb of ["see", "get", "fix"]) live$.next(said(`you ${verb} it`));
    expect([words, released]).toEqual([[6], false]);
    live$.next(said("you eat it"));
    expect([words, released]).toEqual([[6, 12], true]);
  });

  test("takes a user's operator between any two of its own", async () => {
    const withoutYou = map((step) => ({ ...step, frames: step.frames.filter(({ name }) => !name.startsWith("you ")) }));
    const names = async (...operators) =>
      (await collect(readSessions().pipe(countFrames(), promoteFrames(), ...operators, mergeCategories(), snapshot())))
        .at(-1)
        .categories.flatMap(({ frames }) => frames.map(({ name }) => name))
        .sort();
    const all = await names();
    expect(all).toContain("you _ it");
    expect(await names(withoutYou)).toEqual(all.filter((name) => !name.startsWith("you ")));
  });

  test.each([false, true])(
    "never shows a step later speech, however late it is promoted (commit: %s)",
    async (commit) => {
      const scores = async (...between) =>
        (
          await collect(
            readSessions().pipe(countFrames(), ...between, promoteFrames({ commit }), mergeCategories(), snapshot()),
          )
        ).map((step) => step.scores);
      const expected = await scores();
      expect(await scores(delay(1))).toEqual(expected);
      expect(await scores(toArray(), concatAll())).toEqual(expected);
      expect(await scores(filter(({ step }) => step % 5 === 0))).toEqual(expected.filter((_, i) => i % 5 === 4));
    },
  );

  test("refuses batches whose words were numbered separately", async () => {
    await expect(collect(concat(readSessions(), readSessions()).pipe(countFrames()))).rejects.toThrow(
      /read separately/,
    );
    await expect(collect(concat(readSessions(), readSessions()).pipe(stepEvery(1e9), countFrames()))).rejects.toThrow(
      /read separately/,
    );
  });

  test("names a mistyped or bad option when the operator is made", () => {
    expect(() => promoteFrames({ shares: 0.1 })).toThrow(/"shares" is not a setting.*share, top/);
    expect(() => mergeCategories({ overlap: 20 })).toThrow(/overlap must be a share from 0 to 1/);
    expect(() => promoteFrames({ top: 45, commit: true })).toThrow(/commit cannot go with top/);
  });
});

describe("events", () => {
  test("tell of each promotion, merge and demotion once", async () => {
    const fill = (frame) => ["see", "get", "fix"].map((verb) => frame.replace("_", verb));
    const sessions = [
      fill("you _ it"),
      fill("we _ it"),
      ["a b c"],
      [...fill("a _ c"), ...fill("we _ it"), ...fill("a _ c")],
    ];
    const utterances = sessions.flatMap((lines, i) => lines.map((line) => ({ ...said(line), session: `day ${i}` })));
    expect(
      await collect(
        from(utterances).pipe(batchUtterances(), frameLearner({ promote: { share: 0.3 } }), learningEvents()),
      ),
    ).toEqual([
      { kind: "promoted", step: 1, frame: "you _ it" },
      { kind: "promoted", step: 2, frame: "we _ it" },
      { kind: "merged", step: 2, frame: "we _ it", other: "you _ it", overlap: 1 },
      { kind: "demoted", step: 4, frame: "you _ it" },
      { kind: "promoted", step: 4, frame: "a _ c" },
      { kind: "merged", step: 4, frame: "a _ c", other: "we _ it", overlap: 1 },
    ]);
  });

  test("add up to the frames that are promoted", async () => {
    const property = fc.asyncProperty(anySpeech, async (speech) => {
      const promoted = new Set();
      for (const { events, categories } of await learn(speech, frameLearner({ promote: { top: 5 } }), 20)) {
        for (const { kind, frame } of events) {
          if (kind === "promoted") promoted.add(frame);
          if (kind === "demoted") expect(promoted.delete(frame)).toBe(true);
        }
        expect(promoted).toEqual(new Set(categories.flatMap(({ frames }) => frames.map(({ name }) => name))));
      }
    });
    await fc.assert(property, SEEDED);
  });
});

describe("steps", () => {
  const wordsHeard = (batches) => batches.map((_, i) => countWords(batches.slice(0, i + 1)));
  const oneByOne = (speech) => collect(from(speech).pipe(batchUtterances({ stepWords: 1 })));

  test("of equal words each end with the first utterance that reaches its share, however the input was batched", async () => {
    const property = fc.asyncProperty(
      anySpeech,
      fc.integer({ min: 1, max: 40 }),
      fc.integer({ min: 1, max: 90 }),
      async (speech, steps, stepWords) => {
        const ends = wordsHeard(await oneByOne(speech));
        const total = ends.at(-1);
        const cut = await collect(from(speech).pipe(batchUtterances({ stepWords }), equalSteps(steps, total)));
        expect(wordsHeard(cut)).toEqual(
          Array.from({ length: steps }, (_, i) => ends.find((end) => end * steps >= (i + 1) * total)),
        );
      },
    );
    await fc.assert(property, SEEDED);
  });

  test("every so many words lose and reorder nothing, and are the same from a live source", async () => {
    const property = fc.asyncProperty(anySpeech, fc.integer({ min: 1, max: 90 }), async (speech, stepWords) => {
      const whole = await collect(from(speech).pipe(batchUtterances({ stepWords: 1e6 })));
      const cut = await collect(from(whole).pipe(stepEvery(stepWords)));
      expect(cut.flatMap(({ words }) => [...words])).toEqual([...whole[0].words]);
      expect(wordsHeard(cut)).toEqual(wordsHeard(await collect(from(speech).pipe(batchUtterances({ stepWords })))));
    });
    await fc.assert(property, SEEDED);
  });
});

test.each([
  ["batchUtterances", () => of({ words: ["you", "see", "it"] }).pipe(countFrames())],
  ["countFrames", () => readSessions().pipe(promoteFrames())],
  ["promoteFrames", () => readSessions().pipe(countFrames(), mergeCategories())],
  ["mergeCategories", () => readSessions().pipe(countFrames(), promoteFrames(), snapshot())],
])("a pipe that lacks %s says so", async (operator, pipe) => {
  await expect(collect(pipe())).rejects.toThrow(`The pipe lacks ${operator}()`);
});
