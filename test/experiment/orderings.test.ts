import { countWords, equalSteps, loadChildren, RandomStreams, reorder, snapshot } from "framelearn";
import { from, lastValueFrom } from "rxjs";
import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { collect, frameLearner } from "../support/pipes.js";
import { workspace } from "../support/workspace.js";

async function sessionsOf(input) {
  for await (const { sessions } of loadChildren(input)) return sessions;
}

const stream = (index) => new RandomStreams(1).stream(index);

const utterancesOf = (batches) =>
  batches.flatMap(({ words, classes, spellings }) =>
    Array.from(words, (word, i) => `${spellings[word]}/${classes[i]} `)
      .join("")
      .split("#/0 ")
      .slice(0, -1),
  );

describe("an ordering", () => {
  test.each(["reversed", "sessions", "utterances"])(
    "%s keeps every utterance whole, with its tags",
    async (ordering) => {
      const sessions = await sessionsOf();
      const reordered = utterancesOf(reorder(sessions, ordering, stream(1)));
      expect(reordered).not.toEqual(utterancesOf(sessions));
      expect(reordered.sort()).toEqual(utterancesOf(sessions).sort());
    },
  );

  test("of sessions moves those of equal age as one block, reaches every order, and has no age", async () => {
    const { write, path } = workspace();
    for (const [name, age] of Object.entries({ a: "2;00.", b: "2;01.", c: "2;01.", d: "2;02." }))
      write(`kid/${name}.cha`, chat(age, [name]));
    const sessions = await sessionsOf(path("kid"));
    const shuffles = Array.from({ length: 60 }, (_, i) => reorder(sessions, "sessions", stream(i + 1)));
    const orders = new Set(
      shuffles.map((batches) =>
        utterancesOf(batches)
          .map(([letter]) => letter)
          .join(""),
      ),
    );
    expect([...orders].sort()).toEqual(["abcd", "adbc", "bcad", "bcda", "dabc", "dbca"]);
    expect(shuffles.flat().every(({ ageMonths }) => ageMonths === null)).toBe(true);
  });
});

test("an experiment's shuffles score as the library's do, for each kind of frame", async () => {
  const { run, write, child, query } = workspace();
  const sessions = await sessionsOf(child("kid"));
  const grid = 'shape = ["around", "two-before"]\nboundaries = [false, true]\nhalf-life = 900';
  write("grid.toml", `corpora = ["kid"]\norderings = ["sessions", "utterances"]\nshuffles = 2\nseed = 1\n${grid}`);
  run("sim", "grid.toml", "--data", ".", "--db", "results.db", "--workers", "2");
  const runs = query("SELECT run, ordering, replicate, shape, boundaries FROM runs WHERE replicate > 0");
  expect(runs).toHaveLength(16);
  for (const { run: name, ordering, replicate, shape, boundaries } of runs) {
    const snapshots = await collect(
      from(reorder(sessions, ordering, stream(replicate))).pipe(
        equalSteps(20, countWords(sessions)),
        frameLearner({ count: { shape, boundaries: Boolean(boundaries), halfLife: 900 } }),
        snapshot(),
      ),
    );
    expect(
      query(`SELECT words, accuracy FROM scores
             WHERE run = '${name}' AND stage = 'merged' AND labels = 'standard' AND unit = 'token' ORDER BY step`),
    ).toEqual(snapshots.map(({ words, scores }) => ({ words, accuracy: scores.merged.standard.token.accuracy })));
  }
});

describe("the end state", () => {
  async function distinctEndStates(settings) {
    const sessions = await sessionsOf();
    const ends = [];
    for (const ordering of ["age", "reversed", "sessions", "utterances"]) {
      const { categories, scores } = await lastValueFrom(
        from(reorder(sessions, ordering, stream(1))).pipe(frameLearner(settings), snapshot({ chance: false })),
      );
      const frames = categories.map((category) =>
        category.frames.map(({ name, members }) => [
          name,
          members.map(({ word, tokens }) => `${word} ${tokens}`).sort(),
        ]),
      );
      ends.push(JSON.stringify([frames, scores]));
    }
    return new Set(ends).size;
  }

  test("of the default learner is the same in every order", async () => {
    expect(await distinctEndStates({})).toBe(1);
  });

  test.each([
    ["commit", { promote: { commit: true } }],
    ["a half-life", { count: { halfLife: 3000 } }],
    ["a capacity", { count: { capacity: 100 } }],
  ])("with %s differs in each order", async (_, settings) => {
    expect(await distinctEndStates(settings)).toBe(4);
  });
});
