import { countFrames, mergeCategories, nameCategories, promoteFrames, restrictFrames } from "framelearn";
import { pipe } from "rxjs";
import { describe, expect, test } from "vitest";
import { learn, said } from "../support/pipes.js";

async function endOf(lines, { count, promote = { count: 1, minTypes: 1 }, restrict, merge, name } = {}) {
  const learner = pipe(
    countFrames(count),
    promoteFrames(promote),
    restrictFrames(restrict),
    mergeCategories(merge),
    nameCategories(name),
  );
  return (await learn(lines.map(said), learner)).at(-1);
}

const framesOf = ({ categories }) => categories.flatMap(({ frames }) => frames.map(({ name }) => name)).sort();
const wordsOf = ({ categories }) =>
  categories.map(({ frames }) => [...new Set(frames.flatMap(({ members }) => members.map(({ word }) => word)))].sort());

test.each([
  ["before", ["a _", "b _"]],
  ["after", ["_ b", "_ c"]],
  ["two-before", ["a b _"]],
  ["two-after", ["_ b c"]],
])("the control %s stops at gaps and edges", async (shape, frames) => {
  expect(framesOf(await endOf(["a b c xxx d", "e"], { count: { shape } }))).toEqual(frames);
});

describe("closed-class frames", () => {
  const lines = ["you/n see it/v", "put/pro it on/prep", "the dog"];
  const restrict = { frameWords: "closed-class" };

  test("come from the list, whatever the tags say", async () => {
    const end = await endOf(lines, { restrict });
    expect(framesOf(end)).toEqual(["you _ it"]);
    expect(end.events.map(({ frame }) => frame)).toEqual(["you _ it"]);
  });

  test("may have an edge for a word", async () => {
    expect(framesOf(await endOf(lines, { restrict, count: { boundaries: true } }))).toContain("the _ #");
  });

  test("still need their share of all frames", async () => {
    const promote = { share: 0.6, minTypes: 1 };
    expect(framesOf(await endOf(lines, { restrict, promote }))).toEqual([]);
  });

  test("are not merged anew when a frame outside the list is committed to", async () => {
    const promote = { count: 1, minTypes: 1, commit: true };
    const speech = ["you see it", "i want it", "i see it", "put it on"];
    expect(wordsOf(await endOf(speech, { restrict, promote }))).toEqual([["see", "want"], ["see"]]);
    expect(wordsOf(await endOf([...speech, "a lot of"], { restrict, promote }))).toEqual([["lot"], ["see", "want"]]);
  });
});

describe("a minimum frequency", () => {
  const lines = ["you see it", "you see it", "you put it", "you on it", "i see it", "i see it", "i put it", "a lot of"];

  test("before merging counts a word in each frame alone", async () => {
    const end = await endOf(lines, { restrict: { minInFrame: 2 } });
    expect(wordsOf(end)).toEqual([["see"]]);
    expect(end.scores.frames).toMatchObject({ categories: 2, tokens: 4 });
  });

  test("after merging sums a word over the category, and leaves the frames' scores alone", async () => {
    const end = await endOf(lines, { merge: { minInCategory: 2 } });
    expect(wordsOf(end)).toEqual([["put", "see"]]);
    expect(end.scores).toMatchObject({ frames: { tokens: 8 }, merged: { tokens: 6 } });
  });
});

describe("naming", () => {
  const fill = (frame, fillers) => fillers.split(" ").map((filler) => frame.replace("_", filler));
  const lines = [
    ...fill("the _ is", "dog/n cup/n idea/n big/adj"),
    ...fill("you _ it", "see/v put/v get/v eat/v hit/v fix/v ball/n"),
    ...fill("what _ you", "do/aux do/aux do/aux"),
  ];
  const named = ({ categories }) => categories.map(({ name, named }) => [name, named]);

  test("passes over a stray known noun, and calls the largest other category verb", async () => {
    const end = await endOf(lines, { name: { knownNouns: { words: ["Dog", "cup", "ball"] } } });
    expect(named(end)).toEqual([
      ["the _ is", "noun"],
      ["what _ you", null],
      ["you _ it", "verb"],
    ]);
    expect(end.names).toEqual([
      { name: "noun", categories: 1, named: 4, correct: 3, categorised: 4 },
      { name: "verb", categories: 1, named: 7, correct: 6, categorised: 9 },
    ]);
  });

  test("names nothing until a known noun is categorised", async () => {
    const end = await endOf(lines, { name: { knownNouns: { words: ["zebra"] } } });
    expect(named(end).map(([, name]) => name)).toEqual([null, null, null]);
  });
});
