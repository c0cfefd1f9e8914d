import fc from "fast-check";
import { batchUtterances, holdOut, learnAdaptively, loadChildren, scoreHeldOut, snapshot } from "framelearn";
import { from, last, lastValueFrom } from "rxjs";
import { beforeAll, describe, expect, test } from "vitest";
import { anySpeech, collect, frameLearner, learn, SEEDED, said } from "../support/pipes.js";
import { workspace } from "../support/workspace.js";

const NOUNS = "dog cat cup hat pen box car bed egg toy fish doll".split(" ");
const VERBS = "take find hold wash drop push pull move".split(" ");

/** A synthetic language: "you take the dog". There are too many rare nouns, ending in o, and verbs, in z, for each to be a unit. */
function* toySpeech() {
  const rare = (ending, i) => `w${i.toString(36)}x${ending}`;
  for (let i = 0; i < 4000; i++) {
    const verb = i % 5 === 0 ? rare("z", i % 700) : VERBS[i % VERBS.length];
    const noun = i % 7 === 0 ? rare("o", i % 980) : NOUNS[(i * 5) % 11];
    yield `${["you", "we", "they"][i % 3]} ${verb} ${["the", "a", "my"][(i % 13) % 3]} ${noun}`;
    if (i % 40 === 0) yield* ["you're here", `l'${NOUNS[0]} here`];
  }
}

/** For each probe, the name of each token's category. */
async function classify(utterances, probes) {
  const sessions = [...utterances.map((text) => ["heard", text]), ...probes.map((text, i) => [`probe ${i}`, text])];
  const [heard, ...unheard] = await collect(
    from(sessions.map(([session, text]) => ({ ...said(text), session }))).pipe(batchUtterances()),
  );
  const { assign, categories } = await lastValueFrom(from([heard]).pipe(learnAdaptively()));
  return unheard.map((batch) => Array.from(assign(batch).merged.slice(0, -1), (k) => categories[k]?.frames[0].name));
}

describe("on a toy language", () => {
  const classes = (...probes) => classify([...toySpeech()], probes);

  test("finds its four classes", async () => {
    const [first, second] = await classes("you take the dog", "they push my cup");
    expect(new Set(first).size).toBe(4);
    expect(second).toEqual(first);
  });

  test("classes a new word by where it stands", async () => {
    const [[, verb, , noun], novel] = await classes("you take the dog", "you blick the blick");
    expect([novel[1], novel[3]]).toEqual([verb, noun]);
  });

  test("classes a new word by its ending when its neighbours are unintelligible", async () => {
    const [[, verb, , noun], novel] = await classes("you take the dog", "xxx blickz xxx blicko xxx");
    expect(novel).toEqual([undefined, verb, undefined, noun, undefined]);
  });

  test("gives a contraction the class of its host, on either side and whether or not it was heard", async () => {
    const [[pronoun, , , noun], contractions] = await classes("you take the dog", "you're l'dog we'll d'cup");
    expect(contractions).toEqual([pronoun, noun, pronoun, noun]);
  });

  test("does not take a letter's name for the host of a contraction that ends in it", async () => {
    const extra = Array(40).fill(["you take the t", "we aren't the dog"]).flat();
    const [[, verb], [, contraction]] = await classify(
      [...toySpeech(), ...extra],
      ["you take the dog", "we aren't the dog"],
    );
    expect(contraction).toBe(verb);
  });
});

describe("on any speech", () => {
  const memberships = ({ categories }) =>
    categories.map(({ frames }) => frames.map(({ name, members }) => [name, members.map(({ word }) => word)]));

  test("puts a word in at most one unit, and ends the same whatever the steps", () =>
    fc.assert(
      fc.asyncProperty(anySpeech, fc.integer({ min: 1, max: 60 }), async (speech, stepWords) => {
        const [whole] = await learn(speech, learnAdaptively(), 1e6);
        const stepped = (await learn(speech, learnAdaptively(), stepWords)).at(-1);
        expect(memberships(stepped)).toEqual(memberships(whole));
        const words = memberships(whole).flatMap((units) => units.flatMap(([, members]) => [...new Set(members)]));
        expect(new Set(words).size).toBe(words.length);
        expect(whole.frameTokens).toBe(whole.words);
        expect(words.length > 0).toBe(whole.words >= 20);
      }),
      SEEDED,
    ));

  test("copes with a vocabulary of one word", async () => {
    expect(await classify(Array(30).fill("ba"), ["ba da"])).toEqual([["ba", "ba"]]);
  });

  test("assigns nothing before its first review", async () => {
    expect(await classify(["ba da"], ["ba da"])).toEqual([[undefined, undefined]]);
  });
});

describe("on the demo corpus", () => {
  let sessions = [];
  beforeAll(async () => {
    for await (const child of loadChildren()) sessions = child.sessions;
  });

  test("beats the frame learner on sessions that neither heard", async () => {
    const { learned, heldOut } = holdOut(sessions, 0.2);
    const score = async (learner) =>
      (await lastValueFrom(from(learned).pipe(learner, last(), scoreHeldOut(heldOut)))).merged;
    const [adaptive, frames] = [await score(learnAdaptively()), await score(frameLearner())];
    expect(adaptive.coverage).toBe(1);
    expect(adaptive.vMeasure).toBeGreaterThan(0.7);
    expect(adaptive.f * adaptive.coverage).toBeGreaterThan(frames.f * frames.coverage);
  });

  test("stores the words of each unit at each step as the library gives them, though words change unit", async () => {
    const { run, query } = workspace();
    run("run", "--learner", "adaptive");
    for (const { step, categories } of await collect(from(sessions).pipe(learnAdaptively(), snapshot()))) {
      const expected = categories.flatMap(({ frames }) =>
        frames.flatMap(({ name, members }) => members.map(({ word, tokens }) => `${name} ${word} ${tokens}`)),
      );
      const stored = query(`SELECT * FROM members WHERE ${step} BETWEEN first_step AND last_step`);
      expect(stored.map(({ frame, word, tokens }) => `${frame} ${word} ${tokens}`).sort()).toEqual(expected.sort());
    }
  });
});

describe("from the command", () => {
  test("runs, shows and compares", () => {
    const { run, query } = workspace();
    expect(run("run", "--learner", "adaptive")).toContain("units that it joins");
    expect(run("show")).toMatch(/\d+ units in \d+ categories/);
    expect(run("show", "--word", "the")).toContain("+ the");
    run("compare", "--learner", "adaptive", "--shuffles", "3", "--steps", "4");
    expect(query("SELECT ordering FROM comparisons WHERE measure = 'accuracy' AND p > 0")).toHaveLength(2);
  });

  test("refuses the frame learner's settings", () => {
    expect(workspace().refusal("run", "--learner", "adaptive", "--top", "45")).toContain("--top does not apply");
  });
});
