import { beforeAll, describe, expect, test } from "vitest";
import { workspace } from "../support/workspace.js";

describe("a run of the context learner", () => {
  const here = workspace();
  let printed = "";
  beforeAll(() => {
    printed = here.run("run", here.child("Ann"), "--learner", "contexts", "--boundaries");
  });

  test("stores and prints all four measures at every step", () => {
    expect(here.query("SELECT measure, boundaries, count(accuracy) AS steps FROM links GROUP BY 1 ORDER BY 1")).toEqual(
      ["cosine", "frames", "spearman", "sqrt-cosine"].map((measure) => ({ measure, boundaries: 1, steps: 6 })),
    );
    expect(printed).toMatch(/Words +cosine +sqrt-cosine +spearman +frames/);
  });

  test("lists each link under both of its words, and dates every linked word", () => {
    const [{ links }] = here.query(
      "SELECT pairs + unscored_pairs AS links FROM links WHERE step = 6 AND measure = 'sqrt-cosine'",
    );
    const rows = here.query("SELECT first_categorised_months AS age FROM linked_words JOIN words USING (run, word)");
    expect(rows).toHaveLength(2 * links);
    expect(rows.filter(({ age }) => !(age >= 18 && age <= 23))).toEqual([]);
  });

  test("is shown by class and by word, and says what it does not store", () => {
    const [{ word, other }] = here.query("SELECT word, other FROM linked_words LIMIT 1");
    expect(here.run("show")).toMatch(/noun: \d+ words linked by sqrt-cosine/);
    expect(here.run("show", "--word", word)).toMatch(new RegExp(`First linked by.*\\b${other}\\b`, "s"));
    expect(here.run("show", "--step", "2")).toContain("last step only");
    expect(here.refusal("show", "--frame", "you_it")).toContain("stores no frames");
  });
});

test("compare tests the chosen measure, over its own curve", () => {
  const here = workspace();
  const flags = ["--learner", "contexts", "--similarity", "spearman", "--shuffles", "5", "--steps", "4"];
  const printed = here.run("compare", here.child("Ann"), ...flags).replace(/\s+/g, " ");
  const curve = here
    .query("SELECT accuracy FROM links WHERE ordering = 'age' AND measure = 'spearman' ORDER BY step")
    .map(({ accuracy }) => accuracy);
  const tested = "measure = 'accuracy' AND ordering = 'sessions'";
  expect(
    here.query(`SELECT observed FROM bands WHERE ${tested} ORDER BY step`).map(({ observed }) => observed),
  ).toEqual(curve);
  expect(here.query(`SELECT observed FROM comparisons WHERE ${tested}`)[0].observed).toBeCloseTo(
    curve.reduce((a, b) => a + b) / 4,
    9,
  );
  expect(printed).toContain("links by spearman");
  expect(printed).not.toMatch(/Frames promoted|after merging/);
  expect(here.run("provenance", "--methods")).not.toContain("after merging");
});

test("one learner's settings are refused for the other", () => {
  const here = workspace();
  expect(here.refusal("run", "--learner", "contexts", "--commit")).toContain("does not apply to the contexts learner");
  expect(here.refusal("run", "--targets", "10")).toContain("does not apply to the frames learner");
});
