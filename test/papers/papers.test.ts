import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pairedTTest } from "framelearn";
import { describe, expect, test } from "vitest";
import { childes, describeWithChildes } from "../support/childes.js";
import { ROOT, workspace } from "../support/workspace.js";

/** The obtained values in each line of one printed table that starts with this name. */
function obtained(printed, table, row) {
  const lines = printed.split(`\n${table}: `)[1].split(/\n\S/)[0].split("\n");
  return lines
    .filter((line) => line.startsWith(`  ${row}  `))
    .flatMap((line) =>
      line
        .slice(row.length + 2)
        .replace(/\(.*?\)|[,%]/g, "")
        .trim()
        .split(/ +/)
        .map(Number),
    );
}

const withoutOutcome = (printed) => printed.slice(0, printed.lastIndexOf("\n\n"));
const within = (tolerance, values) => values.map((value) => expect.closeTo(value, -Math.log10(2 * tolerance)));

test.each([
  [[1, 3], 2, 0.29517],
  [[1, 2, 3], 3.4641, 0.07418],
  [[-1, -2, -3, -4, -5], -4.2426, 0.01324],
  // The sleep data of Student (1908).
  [[1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4], 4.0621, 0.00283],
])("the paired t test of %j", (differences, t, p) => {
  expect(pairedTTest(differences)).toEqual({
    t: expect.closeTo(t, 3),
    df: differences.length - 1,
    p: expect.closeTo(p, 4),
  });
});

test("there is no t test of one child, or of equal differences", () => {
  expect([pairedTTest([1]), pairedTTest([2, 2])]).toEqual([null, null]);
});

describe("on synthetic children in the papers' folders", () => {
  const here = workspace();
  const folders = [
    "Bloom/Peter",
    "Bloom/Eric",
    "Brown/Eve",
    "Brown/Adam",
    "Suppes",
    "Sachs",
    "Manchester/Anne",
    "Manchester/Aran",
  ];
  for (const [seed, folder] of folders.entries()) here.child(folder, { seed, sessions: 3 });

  test("Mintz's file reads only his children, and prints our values beside his", () => {
    const printed = here.run("sim", "mintz-2003", "--db", "mintz.db");
    const ends = here.query(
      `SELECT child, accuracy, chance_accuracy FROM experiments JOIN scores USING (run, child)
       WHERE variant = 'experiment 1' AND step = 3 AND stage = 'frames' AND labels = 'standard' AND unit = 'token' ORDER BY child`,
      "mintz.db",
    );
    expect(ends.map(({ child }) => child)).toEqual(["Anne", "Aran", "Eve", "Peter", "Sachs", "Suppes"]);
    expect(obtained(printed, "Table 3", "Nina")[0]).toBeCloseTo(ends[5].accuracy, 3);
    expect(obtained(printed, "Against chance", "Experiment 1 accuracy")[0]).toBeCloseTo(
      pairedTTest(ends.map(({ accuracy, chance_accuracy }) => accuracy - chance_accuracy)).t,
      1,
    );
    expect(printed).toMatch(/Peter +450 \(19,846\)/);

    expect(printed).not.toMatch(/At the end|changed copy/);
  });

  test("merged shards print the same, and no mean while a child is missing", () => {
    const whole = here.run("sim", "freudenthal-2013", "--db", "whole.db");
    for (const shard of ["1/2", "2/2"]) here.run("sim", "freudenthal-2013", "--shard", shard);
    const { stdout } = here.attempt(["merge", "results-1-of-2.db", "--db", "part.db"]);
    expect(stdout).not.toMatch(/^ {2}Mean +\.\d/m);
    expect(here.run("merge", "results-1-of-2.db", "results-2-of-2.db")).toContain(withoutOutcome(whole));
    expect(here.query("SELECT DISTINCT child FROM links ORDER BY child").map(({ child }) => child)).toEqual([
      "Anne",
      "Aran",
      "pooled",
    ]);
  });

  test("a variant that is added to a copy is printed too", () => {
    const text = readFileSync(join(ROOT, "sims/freudenthal-2013.toml"), "utf8");
    here.write("copy.toml", `${text}\n[[variant]]\nname = "fewer"\ntargets = 20\n`);
    expect(here.run("sim", "copy.toml", "--db", "copy.db")).toMatch(/Table 4:.*\nfewer +2 /s);
  });

  test.each([
    ["its comments", /^#.*/, "# Mine", false],
    ["a setting", "targets = 1000", "targets = 20", true],
    ["its corpora", '["Manchester"]', '["Brown"]', true],
  ])("a copy with a change to %s says so only if the analysis differs", (_, from, to, differs) => {
    here.write("edited.toml", readFileSync(join(ROOT, "sims/freudenthal-2013.toml"), "utf8").replace(from, to));
    expect(here.run("sim", "edited.toml", "--db", "edited.db").includes("changed copy")).toBe(differs);
    expect(/changed\s+copy/.test(here.run("plot", "--db", "edited.db", "--out", "edited.json"))).toBe(differs);
    here.write("again.toml", here.run("provenance", "--db", "edited.db"));
    expect(here.run("sim", "again.toml", "--db", "edited.db").includes("changed copy")).toBe(differs);
  });
});

// The expected figures come from a separate, slow implementation of the model.
describeWithChildes("the papers' files on real corpora", () => {
  const sim = (name, release) => workspace().run("sim", name, "--data", childes(release));

  test("Mintz (2003) in the 2012 files", () => {
    const printed = sim("mintz-2003", "2012");
    for (const [child, sizes, accuracy, completeness] of [
      ["Peter", [15_182, 4950, 418], [0.957, 0.886], [0.061, 0.078]],
      ["Eve", [14_679, 3587, 399], [0.972, 0.922], [0.065, 0.07]],
      ["Nina", [14_370, 6213, 446], [0.978, 0.924], [0.082, 0.097]],
      ["Naomi", [7061, 1795, 355], [0.965, 0.926], [0.065, 0.063]],
      ["Anne", [25_189, 4716, 361], [0.969, 0.887], [0.082, 0.087]],
      ["Aran", [20_197, 5870, 697], [0.942, 0.875], [0.08, 0.088]],
    ]) {
      const standard = (table) => obtained(printed, table, child).filter((_, i) => i === 0 || i === 2);
      expect(obtained(printed, "Table 1", child).slice(0, 3)).toEqual(sizes);
      expect([standard("Table 3"), standard("Table 4")]).toEqual([accuracy, completeness]);
    }
    expect(obtained(printed, "Section 4, all children", "smaller, mean")).toEqual(within(0.005, [0.94, 0.9, 0.39]));
    expect(obtained(printed, "Section 4, all children", "smaller, any")).toEqual(within(0.005, [0.63, 0.44, 0.92]));
  });

  test("Mintz (2003) in the 2025 files", () => {
    const printed = sim("mintz-2003", "2025");
    const children = ["Peter", "Eve", "Nina", "Naomi", "Anne", "Aran"];
    expect(children.map((child) => obtained(printed, "Table 3", child)[0])).toEqual([
      0.955, 0.976, 0.964, 0.963, 0.979, 0.949,
    ]);
    expect(printed).not.toContain("–");
  });

  test("Freudenthal et al. in the 2012 files", () => {
    const printed = sim("freudenthal-2013", "2012");
    for (const [table, row, accuracy, links, nounShare] of [
      [1, "Mean", [0.84, 0.88, 0.91, 0.67], [518, 1557, 1542, 9931], [0.99, 0.86, 0.62, 0.22]],
      [1, "Pooled", [0.93, 0.96, 0.93, 0.57], [1573, 9775, 9514, 74_148], [0.99, 0.82, 0.66, 0.61]],
      [3, "Mean", [0.84, 0.92, 0.88, 0.5], [912, 5973, 3171, 84_856], [0.99, 0.96, 0.74, 0.85]],
      [3, "Pooled", [0.85, 0.91, 0.93, 0.29], [4213, 23_813, 11_950, 319_799], [0.99, 0.9, 0.67, 0.75]],
    ]) {
      expect(obtained(printed, `Table ${table}`, row)).toEqual([
        ...within(0.01, accuracy),
        ...links.flatMap((count) => within(0.02 * count, [count])),
      ]);
      expect(obtained(printed, `Table ${table + 1}`, row).slice(0, 4)).toEqual(within(0.01, nounShare));
    }
  });

  test("Freudenthal et al. in the 2025 files, within .05 of the paper's accuracies", () => {
    const printed = sim("freudenthal-2013", "2025");
    expect(obtained(printed, "Table 1", "Mean").slice(0, 4)).toEqual(within(0.05, [0.84, 0.87, 0.89, 0.66]));
    expect(printed).not.toContain("–");
  });
});
