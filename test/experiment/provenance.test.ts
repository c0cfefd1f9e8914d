import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { childes, describeWithChildes } from "../support/childes.js";
import { writeStudy } from "../support/study.js";
import { readViews } from "../support/views.js";
import { ROOT, workspace } from "../support/workspace.js";

const space = workspace();
const { run, write, path, query } = space;
writeStudy(space);
space.child("Town/Ada", { seed: 9 });
space.child('Town/Zoë "Z" #2', { seed: 8 });
write("toy.txt", "you see it\nyou want it\nyou eat it\n");
write("mine.toml", readFileSync(join(ROOT, "data/labels.toml"), "utf8").replace('"pro"', '"pronoun"'));

describe("provenance gives a file that makes the same run again", () => {
  it.each([
    ["the demo", ["run"]],
    ["awkward ages and roles", ["run", "Village/Ben", "--min-age", "18.123", "--max-age", "1;10.17", "--roles", "MOT"]],
    ["a learner with limits", ["run", "Village", "--commit", "--half-life", "900", "--step-words", "300"]],
    ["the adaptive learner", ["run", "Village", "--learner", "adaptive", "--holdout", "0.3"]],
    ["the context learner", ["run", "Village", "--learner", "contexts", "--boundaries"]],
    ["a pool", ["run", "Village", "--pool", "--child", "Ada,Cy", "--max-age", "1;10"]],
    ["a child with a namesake", ["run", "Village", "Town", "--child", "Town/Ada"]],
    ["a name that needs quoting", ["run", "Town", "--child", "Z*"]],
    ["a word list", ["run", "Town", "--frame-words", "closed-class", "--known-nouns", "concrete-nouns"]],
    ["plain text", ["run", "toy.txt"]],
    ["a label map", ["run", "Town", "--labels", "mine.toml"]],
    ["a shuffle", ["compare", "Town", "--shuffles", "3", "--seed", "5"]],
    ["reversed order", ["run", "Town", "--ordering", "reversed"]],
  ])("for %s", (name, command) => {
    const [first, again] = [`${name}.db`, `${name} again.db`];
    run(...command, "--db", first, "--workers", "1");
    const [{ last }] = query("SELECT max(run) AS last FROM runs", first);
    write("again.toml", run("provenance", "--run", last, "--db", first));
    run("sim", "again.toml", "--db", again, "--data", command[1] === "Village/Ben" ? "Village" : ".");
    const [before, after] = [first, again].map((db) => query(`SELECT * FROM measures WHERE run = '${last}'`, db));
    expect(after).toEqual(before);
    expect(query("SELECT run FROM runs", again)).toEqual([{ run: last }]);
  });

  it.each([
    [
      "files of one name from several children",
      ["Village/Ada", "Village/Ben"].map((child) => `${child}/${readdirSync(path(child))[0]}`),
      "Village",
    ],
    ["two corpora of one name", ["Village/Ada", "Town/Ada"], "."],
  ])("for %s", (name, inputs, data) => {
    run("run", ...inputs, "--db", `${name}.db`);
    write("again.toml", run("provenance", "--db", `${name}.db`));
    expect(run("sim", "again.toml", "--data", data, "--db", `${name}.db`)).toContain("2 runs already in");
  });

  it("for a whole grid, row for row", () => {
    run("sim", "study.toml", "--db", "grid.db");
    write("grid.toml", run("provenance", "--db", "grid.db"));
    run("sim", "grid.toml", "--db", "grid again.db");
    expect(readViews(path("grid again.db"))).toEqual(readViews(path("grid.db")));
  });
});

describe("the methods paragraph", () => {
  const methods = (...command) => {
    run(...command, "--db", "methods.db");
    return run("provenance", "--methods", "--db", "methods.db");
  };

  it("gives the input's size and every choice, and says that the demo is synthetic", () => {
    const text = methods(
      ..."compare --share 0.21% --min-types 4 --overlap 33% --half-life 7000 --capacity 800".split(" "),
      ..."--max-age 2;01.05 --steps 6 --shuffles 3 --seed 42 --holdout 0.25".split(" "),
    );
    const [{ words }] = query("SELECT sum(words) AS words FROM files", "methods.db");
    const facts = ["synthetic", `${words.toLocaleString("en")} words`, "0.21%", "4 filler types", "33%", "7,000 words"];
    for (const fact of [
      ...facts,
      "800 frames",
      "2;01.05",
      "6 steps",
      "3 shuffles",
      "seed 42",
      "last 25%",
      "Cognition, 90",
    ])
      expect(text).toContain(fact);
    expect(text).not.toContain("CHILDES");
  });

  it("says how the variants of a grid differ", () => {
    const grid =
      'corpora = "Village"\nchildren = [["Ada"], ["Ben", { name = "Cy", max-age = "1;09.10" }]]\nmin-age = [false, "1;07"]';
    expect(methods("sim", write("ages.toml", grid))).toContain(
      "first of 4 variants, which differed in children (Ada, Ben + Cy up to 1;09.10) and min-age (not set, 1;07.00)",
    );
  });

  it("describes every learner of a grid, and the tags and labels", () => {
    const text = methods("sim", write("learners.toml", 'learner = ["frames", "adaptive", "contexts"]\nsteps = 1'));
    for (const fact of [
      "MOR tags",
      "Standard labels count",
      "adaptive learner, which has",
      "Spearman",
      "\nFreudenthal",
    ])
      expect(text).toContain(fact);
    expect(text).toContain("which differed in learner (frames, adaptive, contexts) and top (not set, 45).");
  });

  it("asks for the source of a corpus that it does not know", () => {
    expect(methods("run", "Village")).toMatch(
      /3 children \(Ada, Ben, Cy\) in Village[\s\S]*cite the source of Village/,
    );
  });

  describeWithChildes("on a real corpus", () => {
    it("cites it and CHILDES", () => {
      const text = methods("run", childes("2025", "Brown.zip"));
      expect(text).toMatch(/Eve.*20 sessions.*58,961 words[\s\S]*\nBrown, R\. \(1973\).*\nMacWhinney, B\. \(2000\)/);
    });
  });
});
