import { holdOut } from "framelearn";
import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { childes, describeWithChildes } from "../support/childes.js";
import { workspace } from "../support/workspace.js";

test.each([
  [20, 0.2, 16],
  [22, 0.2, 17],
  [10, 0.9, 1],
  [10, 1e-12, 9],
  [1, 0.2, 0],
])("of %i sessions, holding out %d leaves the first %i", (length, share, kept) => {
  const sessions = Array.from({ length }, (_, i) => i);
  expect(holdOut(sessions, share)).toEqual({ learned: sessions.slice(0, kept), heldOut: sessions.slice(kept) });
});

describe.each(["frames", "adaptive"])("--holdout with the %s learner", (learner) => {
  test("learns exactly what a run on the earlier sessions does, and scores the rest", () => {
    const { child, run, query } = workspace();
    child("Ada");
    expect(run("run", "Ada", "--learner", learner, "--holdout", "20%")).toMatch(/^Held out .* V-measure/m);
    run("run", "Ada", "--learner", learner, "--max-age", "1;09", "--db", "early.db");
    const scores = "SELECT step, words, stage, labels, unit, accuracy, completeness FROM scores";
    expect(query(scores)).toEqual(query(scores, "early.db"));
    const rows = query("SELECT * FROM holdout");
    expect(rows).toMatchObject([{ child: "Ada", learner, step: 4 }]);
    for (const column of ["coverage", "accuracy", "completeness", "f", "v_measure", "many_to_one", "adjusted_rand"]) {
      expect(rows[0][column], column).toBeGreaterThan(0);
    }
    expect(query("SELECT * FROM holdout_curve")).toEqual([]);
    expect(query("SELECT * FROM holdout", "early.db")).toEqual([]);
  });

  test("says why untagged input has no scores, instead of printing an empty table", () => {
    const { write, run } = workspace();
    for (const name of ["1", "2"]) write(`Ada/${name}.cha`, chat(`2;0${name}.00`, ["you see it", "you get it"]));
    const printed = run("run", "Ada", "--learner", learner, "--holdout", "0.2", "--holdout-curve");
    expect(printed).toContain("no held-out scores, because no word of the input has a label");
    expect(printed).not.toContain("V-measure");
  });

  test("gives a curve with a point for every session", () => {
    const { child, run, query } = workspace();
    expect(run("run", child("Ada"), "--learner", learner, "--holdout-curve")).toContain("before it was learned");
    const curve = query("SELECT step, coverage FROM holdout_curve ORDER BY step");
    expect(curve.map(({ step, coverage }) => [step, coverage > 0])).toEqual(
      [1, 2, 3, 4, 5, 6].map((step) => [step, step > 1]),
    );
  });
});

test("every ordering of a comparison holds out the same, oldest sessions", () => {
  const { child, run, query } = workspace();
  run("compare", child("Ada"), "--holdout", "0.2", "--shuffles", "3");
  expect(query("SELECT count(*) AS runs FROM holdout GROUP BY words, tokens, accuracy")).toEqual([{ runs: 8 }]);
});

test("headers and the check for too few sessions count only what is learned from", () => {
  const { child, run, query } = workspace();
  const ada = child("Ada", { sessions: 6 });
  const compare = (...flags) => run("compare", ada, "--shuffles", "3", ...flags).replace(/\s+/g, " ");
  const held = compare("--holdout", "0.2");
  const [{ words }] = query("SELECT words FROM holdout LIMIT 1");
  expect(held).toMatch(/Ada[^:]*: 4 sessions, /);
  expect(held).toContain(`${words.toLocaleString("en-US")} words; 2 more sessions held out`);
  expect(held).toContain("With 4 sessions of distinct age there are too few");
  expect(compare()).not.toMatch(/too few sessions|held out/);
});

test("the adaptive learner's units are never said to be promoted", () => {
  const { child, run, refusal } = workspace();
  const flags = [child("Ada"), "--learner", "adaptive"];
  const printed = run("run", ...flags) + run("compare", ...flags, "--shuffles", "3");
  expect(printed).toMatch(/^ +Units /m);
  expect(printed).not.toContain("promoted");
  expect(refusal("show", "--frame", "zebra")).toContain('the unit "zebra" was never formed');
});

test("a child with too few sessions is left out with a warning, or refused if alone", () => {
  const { child, attempt, refusal, query } = workspace();
  child("all/Ada");
  child("all/Bo", { sessions: 1 });
  expect(refusal("run", "all/Bo", "--holdout", "0.2")).toContain("no session to learn from for Bo");
  const { status, stderr } = attempt(["run", "all", "--holdout", "0.2"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("no session to learn from for Bo")]);
  expect(query("SELECT child FROM holdout")).toEqual([{ child: "Ada" }]);
});

test.each(["0", "1", "20", "half"])("--holdout %s is refused", (share) => {
  expect(workspace().refusal("run", "--holdout", share)).toContain("above 0 and below 1");
});

describeWithChildes("means over Mintz's six children", () => {
  const COLUMNS = ["coverage", "accuracy", "completeness", "f", "v_measure"];

  function meansFor(release) {
    const { run, query } = workspace();
    expect(run("sim", "adaptive", "--data", childes(release))).toMatch(/^Held out/m);
    return (learner, prefix = "") => {
      const means = COLUMNS.map((column, i) => `avg(${i > 0 ? prefix : ""}${column})`);
      const [row] = query(`SELECT count(*), ${means} FROM holdout WHERE learner = '${learner}'`);
      const [children, ...values] = Object.values(row);
      expect(children).toBe(6);
      return values;
    };
  }

  function expectTarget([coverage, , , f, vMeasure]) {
    expect(coverage).toBeGreaterThanOrEqual(0.95);
    expect(f).toBeGreaterThanOrEqual(0.6);
    expect(vMeasure).toBeGreaterThanOrEqual(0.68);
  }

  test("2012: frames match an independent implementation, and the adaptive learner meets its target", () => {
    const means = meansFor("2012");
    const near = (values) => values.map((value) => expect.closeTo(value, 2));
    expect(means("frames", "unmerged_")).toEqual(near([0.56, 0.64, 0.22, 0.33, 0.55]));
    expect(means("frames")).toEqual(near([0.56, 0.53, 0.49, 0.5, 0.57]));
    expectTarget(means("adaptive"));
  });

  test("2025: the adaptive learner meets its target", () => expectTarget(meansFor("2025")("adaptive")));
});
