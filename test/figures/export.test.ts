import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, describe, expect, it } from "vitest";
import { runAwkwardCorpus } from "../support/awkward.js";
import { findProgram } from "../support/programs.js";
import { ROOT, workspace } from "../support/workspace.js";

const readCsv = (path) => Papa.parse(readFileSync(path, "utf8"), { header: true, skipEmptyLines: true }).data;

describe("export", () => {
  const space = workspace();
  beforeAll(() => {
    space.run("compare", space.child("Ada"), "--shuffles", "19", "--steps", "4");
    space.run("export");
  });

  it("writes every public view, with each value exact and a missing one empty", () => {
    const views = space.query(
      "SELECT name FROM sqlite_schema WHERE type = 'view' AND name NOT GLOB '_*' ORDER BY name",
    );
    expect(readdirSync(space.path("results")).sort()).toEqual(views.map(({ name }) => `${name}.csv`).sort());
    for (const { name } of views) {
      const stored = space.query(`SELECT * FROM ${name}`);
      const asText = (row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, String(value ?? "")]));
      expect(readCsv(space.path(`results/${name}.csv`)), name).toEqual(stored.map(asText));
    }
  });

  it("writes only the chosen views, and replaces its own earlier files", () => {
    for (const _ of [1, 2])
      expect(space.run("export", "--view", "runs,bands", "--out", "a/b")).toContain("runs.csv: 40 rows");
    expect(readdirSync(space.path("a/b")).sort()).toEqual(["bands.csv", "runs.csv"]);
    expect(space.refusal("export", "--view", "_runs")).toContain("The views are across_children");
  });

  it("writes nothing if a table of the user's is in the way", () => {
    const table = space.write("data/words.csv", "gloss,speaker_role\nhello there,Mother\n");
    expect(space.refusal("export", "--out", "data")).toContain("left untouched");
    expect(readdirSync(space.path("data"))).toEqual(["words.csv"]);
    expect(readFileSync(table, "utf8")).toContain("hello there");
  });

  const manual = readFileSync(join(ROOT, "docs/figures.md"), "utf8");
  for (const [file, program] of [
    ["curves.R", findProgram(["Rscript"], ["-e", "library(ggplot2)"])],
    ["ends.py", findProgram(["python3"], ["-c", "import pandas"])],
  ]) {
    it.skipIf(!program)(`feeds the manual's ${file}`, () => {
      const code = manual.split(` ${file}\n`)[1].split("```")[0];
      const { status, stdout, stderr } = spawnSync(program, [space.write(file, code)], {
        cwd: space.folder,
        encoding: "utf8",
      });
      expect([status, stderr]).toEqual([0, ""]);
      if (file.endsWith(".R")) expect(existsSync(space.path("curves-r.pdf"))).toBe(true);
      else expect(stdout).toMatch(/Ada +0\.\d+/);
    });
  }
});

it("keeps text that a spreadsheet would run as text", () => {
  const space = workspace();
  runAwkwardCorpus(space);
  space.run("export");
  const members = readCsv(space.path("results/members.csv"));
  expect(members.map(({ child }) => child)).toEqual(expect.arrayContaining(["'=1+1", `"';a&b`, "<script>"]));
  expect(members.map(({ word }) => word)).toEqual(expect.arrayContaining(["'=1+1", "</script>", "écrase"]));
  const cells = readdirSync(space.path("results")).flatMap((file) =>
    readCsv(space.path("results", file)).flatMap(Object.values),
  );
  expect(cells.filter((cell) => /^[=+@]/.test(cell))).toEqual([]);
});
