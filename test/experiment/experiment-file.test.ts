import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readExperimentFile } from "framelearn";
import { describe, expect, it } from "vitest";
import { childes, describeWithChildes } from "../support/childes.js";
import { ROOT, workspace } from "../support/workspace.js";

const space = workspace();
space.child("data/Village/Ada");
space.child("data/Village/Ben", { seed: 2 });
const read = (text) => readExperimentFile(space.write("study.toml", text), { data: space.path("data") });

describe("an experiment file", () => {
  it("multiplies its lists, and lets each variant override the top", () => {
    const { name, variants } = read(`
      share = ["0.1%", "0.2%"]
      overlap = 0.3
      [[variant]]
      name = "plain"
      [[variant]]
      name = "fading"
      half-life = [100, 200]
      overlap = 0.5`);
    expect(name).toBe("study");
    expect(variants.map(({ learner }) => [learner.share, learner.halfLife, learner.overlap])).toEqual([
      [0.001, undefined, 0.3],
      [0.002, undefined, 0.3],
      [0.001, 100, 0.5],
      [0.001, 200, 0.5],
      [0.002, 100, 0.5],
      [0.002, 200, 0.5],
    ]);
    expect(variants[3].label).toBe("fading share=0.1% half-life=200");
  });

  it("lets a variant replace one rule of promotion or of steps with another", () => {
    const { variants } = read("share = [0.01, 0.02]\nsteps = 5\n[[variant]]\ntop = 45\nstep-words = 900");
    expect(variants).toHaveLength(1);
    expect(variants[0].learner).toEqual(read("top = 45\nstep-words = 900").variants[0].learner);
  });

  const CLEAN = [
    "# A study",
    'corpora = ["Village"]',
    'children = [{ name = "Ada", max-age = "2;00" }, { name = "Ben" }]',
    'orderings = ["sessions"]',
    "half-life = 5000",
    "share = 0.0013",
    "",
  ].join("\n");

  it.each([
    ["Windows line ends and a byte order mark", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
    ["tabs, indents and no last line end", CLEAN.replaceAll(" = ", "\t=\t").replaceAll("\n", " \n  ").trimEnd()],
    ["snake case", CLEAN.replaceAll("-", "_")],
    ["camel case", CLEAN.replace("half-life", "halfLife").replace("max-age", "maxAge")],
    ["capitals", CLEAN.toUpperCase().replace("ADA", "Ada").replace("BEN", "Ben")],
    ["singular keys", CLEAN.replace("corpora", "corpus").replace("children", "child").replace("orderings", "ordering")],
    ["plural keys", CLEAN.replace("half-life", "half-lives").replace("share", "shares")],
    ["one value for a list", CLEAN.replace('["Village"]', '"Village"').replace('["sessions"]', '"sessions"')],
    ["a list as a flag takes it", CLEAN.replace('["sessions"]', '"age, sessions,"')],
    ["a list for one value", CLEAN.replace("5000", "[5000]")],
    ["numbers in other forms", CLEAN.replace("5000", "5_000.0").replace("0.0013", '"0.13 %"').replace('"2;00"', "24")],
    ["a zip's name for its folder", CLEAN.replace("Village", "Village.zip")],
    ["single quotes", CLEAN.replaceAll('"', "'")],
    [
      "children as tables",
      `${CLEAN.replace(/children.*/, "")}[[child]]\nname = "Ada"\nmax_age = "2;00"\n[[child]]\nname = "Ben"`,
    ],
  ])("reads the same with %s", (_, text) => {
    const { variants, inputs } = read(text);
    expect({ variants, inputs }).toEqual({ variants: read(CLEAN).variants, inputs: [space.path("data/Village")] });
  });

  it.each([
    ["\nshufles = 9", /study\.toml:2: "shufles" is not a setting here\. The settings are .* shuffles/],
    ["top = [45, 0]", /study\.toml:1: top must be a whole number from 1 to 5000, not 0/],
    ["seed = 1\n[[variant]]\n[[variant]]\nseed = -1", /study\.toml:4: seed must be a whole number/],
    ['orderings = ["age", "random"]', /orderings must be one of age, reversed, sessions, utterances/],
    ['orderings = ["age", "random"]', /not "random"/],
    ["shuffles = 99", /study\.toml: shuffles needs something to shuffle/],
    ["share = []", /study\.toml:1: share is an empty list/],
    ["max-age = 2;06", /study\.toml:1: .*in quotes/],
    ["share = 0.13%", /study\.toml:1: .*in quotes/],
    ["corpora = [Village]", /study\.toml:1: .*in quotes/],
    ["corpora = [“Village”]", /study\.toml:1: .*straight quotes/],
    ["commit = True", /study\.toml:1: .*true or false/],
    ["min-age = 20\nmin_age = 21", /study\.toml:2: min-age is given twice/],
    ['[[variant]]\ncorpora = ["Village"]', /study\.toml:2: corpora belongs at the top/],
    ['[[variant]]\nname = "a"\n[[variant]]\nname = "a"', /two variants are named "a"/],
    ["variant = 3", /study\.toml:1: write each variant as a table/],
    ["[variant.a]\ntop = 3", /under \[\[variant\]\]/],
    ["[learner]\ntop = 45", /study\.toml:1: .*no \[learner\] section/],
    ['[[children]]\nname = "Ada"\nseed = 3', /study\.toml:1: children must be/],
    ["top = 45\ncommit = true", /study\.toml: commit cannot go with top/],
    ['corpora = ["Town", "Village", "City"]', /the corpora "Town" and "City" are not in/],
    ['corpora = ["Town"]', /the corpus "Town" is not in .*which holds Village/],
    ["", /study\.toml: it has no settings/],
    [
      ["seed", "top", "steps"].map((key) => `${key} = [${Array.from({ length: 99 }, (_, i) => i + 1)}]`).join("\n"),
      /970,299 combinations/,
    ],
  ])("refuses %j, and says why", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it("finds a label map beside itself", () => {
    const file = space.write("studies/a.toml", 'labels = "mine.toml"');
    expect(readExperimentFile(file).variants[0].labels).toBe(space.path("studies/mine.toml"));
  });
});

describe("sim", () => {
  it("finds a shipped file from any folder, unless there is one of that name here", () => {
    const { run, write, refusal } = workspace();
    expect(run("sim", "demo", "--dry-run")).toBe(run("sim", "sims/demo.toml", "--dry-run"));
    write("demo.toml", "top = [1, 2, 3]");
    expect(run("sim", "demo", "--dry-run")).toContain("3 runs in 3 variants");
    expect(refusal("sim", "nothing")).toMatch(/no such experiment file.*trajectories/);
  });

  it("lists the work in a dry run, writes nothing, and then does that much", () => {
    const { run, write, child, folder, query } = workspace();
    child("Village/Ada");
    child("Village/Ben", { seed: 2 });
    write("study.toml", 'corpora = "Village"\ntop = [5, 10]\norderings = "sessions"\nshuffles = 4');
    expect(run("sim", "study.toml", "--dry-run")).toMatch(/top=10 +age, sessions × 4 +2 +10\n\n20 runs in 2 variants/);
    expect(readdirSync(folder).sort()).toEqual(["Village", "study.toml"]);
    const summary = run("sim", "study.toml");
    expect(summary).toContain("Stored 20 runs");
    const [{ accuracy }] = query(
      `SELECT avg(accuracy) AS accuracy FROM scores JOIN experiments USING (run) WHERE variant = 'top=10'
       AND scores.ordering = 'age' AND step = 20 AND stage = 'merged' AND labels = 'standard' AND unit = 'token'`,
    );
    expect(summary).toMatch(new RegExp(`top=10 +2 +10 +\\d+ +\\${accuracy.toFixed(3).slice(1)} `));
  });

  it("warns that a large grid will fill the disk, unless it stores only scores", () => {
    const { attempt, write } = workspace();
    const list = Array.from({ length: 80 }, (_, i) => i + 1);
    const warning = (members) =>
      attempt(["sim", write("study.toml", `top = [${list}]\nsteps = [${list}]\nmembers = ${members}`), "--dry-run"])
        .stderr;
    expect(warning(true)).toMatch(/6,400 runs .* members = false/);
    expect(warning(false)).toBe("");
  });

  it("lists a run once after the file is edited, and marks those that its latest version asks for", () => {
    const { run, write, query } = workspace();
    for (const tops of ["5, 6", "6, 7"]) run("sim", write("study.toml", `top = [${tops}]`));
    expect(query("SELECT variant, latest FROM experiments ORDER BY variant").map(Object.values)).toEqual([
      ["top=5", 0],
      ["top=6", 1],
      ["top=7", 1],
    ]);
  });

  it("marks only the orderings and tests that the latest version asks for", () => {
    const { run, write, query } = workspace();
    const versions = [
      '["sessions", "utterances", "reversed"]\nshuffles = 3',
      '"sessions"\nshuffles = 3\nseed = 2',
      '"sessions"\nshuffles = 2',
    ];
    for (const version of versions) run("sim", write("study.toml", `steps = 2\norderings = ${version}`));
    run("run", "--steps", "2");
    const rows = (sql) => query(sql).map((row) => Object.values(row).join(" "));
    expect(rows("SELECT experiment, ordering, replicate FROM experiments WHERE latest ORDER BY 1, 2, 3")).toEqual([
      "run synthetic demo age 0",
      "study age 0",
      "study sessions 1",
      "study sessions 2",
    ]);
    expect(
      rows(
        "SELECT latest, ordering, seed, shuffles FROM experiment_comparisons WHERE measure = 'accuracy' ORDER BY 1, 2, 3",
      ),
    ).toEqual(["0 sessions 1 3", "0 sessions 2 3", "0 utterances 1 3", "1 sessions 1 2"]);
  });

  it("gives a child its own age limit beside a wildcard, and refuses two", () => {
    const { run, refusal, write, query, child } = workspace();
    for (const [seed, name] of ["Ada", "Ben"].entries()) child(`kids/${name}`, { seed });
    const study = (children) => write("study.toml", `corpora = "kids"\nchildren = ${children}`);
    run("sim", study('["*", { name = "Ada", max-age = "1;06.20" }]'));
    expect(query("SELECT count(*) AS n FROM files GROUP BY child ORDER BY child")).toEqual([{ n: 1 }, { n: 6 }]);
    expect(refusal("sim", study('[{ name = "Ada", max-age = 20 }, { name = "Ada", max-age = 22 }]'))).toContain(
      "Ada is given two different age ranges",
    );
    expect(run("sim", study('"Ada, Ben"'))).toContain("Stored 1 run");
  });

  it("says when a grid has too few children for its p to reach .05", () => {
    const { run, write, child } = workspace();
    for (const [seed, name] of ["Ada", "Ben"].entries()) child(`kids/${name}`, { seed });
    const study = write("study.toml", 'corpora = "kids"\ntop = [5, 6]\norderings = "sessions"\nshuffles = 3');
    for (const command of [["sim", study], ["plot"]]) expect(run(...command)).toMatch(/too\s+few\s+children/);
  });

  it("makes a run once when two age limits give the same input", () => {
    const { run, write, query } = workspace();
    write("study.toml", 'max-age = ["2;00", "8;00", "9;00"]');
    expect(run("sim", "study.toml")).toContain("Stored 2 runs in results.db.");
    expect(query("SELECT run FROM experiments")).toHaveLength(3);
  });

  it("makes the runs that the same flags do, and says when they are synthetic", () => {
    const { run, write } = workspace();
    run("run", "--top", "30", "--max-age", "2;00");
    write("study.toml", 'top = [30, 31]\nmax-age = "2;00"');
    expect(run("sim", "study.toml")).toMatch(/synthetic[\s\S]*Stored 1 run in results.db, beside 1 that was there/);
  });
});

describeWithChildes("the shipped experiments", () => {
  it.each(readdirSync(join(ROOT, "sims")).filter((file) => file.endsWith(".toml")))(
    "%s finds its corpora and children",
    (file) => {
      expect(space.run("sim", file, "--data", childes("2025"), "--dry-run")).toMatch(/\d runs? in \d+ variant/);
    },
  );

  it("take a zip and its folder alike", () => {
    const { run, write, path } = workspace();
    write("eve.toml", 'corpora = "Brown"\nsteps = 2');
    execFileSync("unzip", ["-q", childes("2025", "Brown.zip"), "-d", path("unpacked")]);
    run("sim", "eve.toml", "--data", childes("2025"));
    expect(run("sim", "eve.toml", "--data", "unpacked")).toContain("nothing was added");
  });
});
