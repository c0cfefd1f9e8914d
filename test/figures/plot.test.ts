import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { plot } from "framelearn";
import { beforeAll, describe, expect, it } from "vitest";
import { AWKWARD_CHILDREN, runAwkwardCorpus } from "../support/awkward.js";
import { chat } from "../support/chat.js";
import { childes, describeWithChildes } from "../support/childes.js";
import { ROOT, workspace } from "../support/workspace.js";

const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"' };
const textsOf = (svg) =>
  Array.from(svg.matchAll(/<text[^>]*>([^<]+)</g), ([, text]) => text.replace(/&(\w+);/g, (_, name) => ENTITIES[name]));

/** Draws a figure as SVG and as a spec, and returns its texts and data. */
async function draw(space, options = {}) {
  const db = space.path("results.db");
  const plotted = await plot({ db, out: space.path("f.svg"), ...options });
  await plot({ db, out: space.path("f.json"), ...options });
  const svg = readFileSync(space.path("f.svg"), "utf8");
  const { data } = JSON.parse(readFileSync(space.path("f.json"), "utf8"));
  return { ...plotted, svg, texts: textsOf(svg), rows: data.values };
}

const HEADLINE = "stage = 'merged' AND labels = 'standard' AND unit = 'token'";

describe("after run and then compare", () => {
  const space = workspace();
  beforeAll(() => {
    space.child("kids/Ada", { seed: 1 });
    space.child("kids/Ben", { seed: 2 });
    space.run("run", "kids", "--holdout-curve");
    space.run("compare", "kids", "--shuffles", "39", "--steps", "5");
  });

  it("draws the comparison with no options, and says how to choose another", () => {
    const { stdout, stderr } = space.attempt(["plot"]);
    expect(stderr).toBe("");
    expect(stdout).toContain("Wrote figure.svg: the order figure of experiment 2 (compare kids).");
    expect(stdout).toMatch(/--figure curves.*\n.*--experiment 1 \(run kids, holdout-curve\)/);
    expect(textsOf(readFileSync(space.path("figure.svg"), "utf8"))).toContain("95% band of shuffles");
  });

  it("shows the stored band and p of the chosen kind of shuffle", async () => {
    const { rows, texts } = await draw(space, { ordering: "utterances" });
    const where = "WHERE ordering = 'utterances' AND measure = 'accuracy' ORDER BY child";
    const drawn = rows.map((row) => [row["Foot of the band"], row["Age order"], row["95% band of shuffles"]]);
    expect(drawn).toEqual(space.query(`SELECT low, observed, high FROM bands ${where}, step`).map(Object.values));
    const ps = space
      .query(`SELECT p FROM comparisons ${where}`)
      .map(({ p }) => `p = ${p.toFixed(3).replace(/^0/, "")}`);
    expect(texts.filter((text) => text.startsWith("p ="))).toEqual(ps);
  });

  it("draws the chosen child's chosen score, with ages as years;months", async () => {
    const choice = { experiment: "1", children: "ben", stage: "frames", labels: "expanded", unit: "type" };
    const { figure, rows, texts, caption } = await draw(space, choice);
    const stored = space.query(
      `SELECT accuracy, chance_completeness, type_coverage FROM scores JOIN experiments USING (run, child)
       WHERE experiment = 'run kids' AND child = 'Ben' AND stage = 'frames' AND labels = 'expanded' AND unit = 'type' ORDER BY step`,
    );
    expect(figure).toBe("curves");
    expect(rows.map((row) => [row.Accuracy, row["Chance completeness"], row["Type coverage"]])).toEqual(
      stored.map(Object.values),
    );
    expect(texts.filter((text) => /^\d;\d\d$/.test(text)).length).toBeGreaterThan(1);
    expect(caption).toContain("types before merging, under Expanded labels");
  });

  it("draws a run by its name, and by words if it is not in age order", async () => {
    const [{ run }] = space.query(
      "SELECT run FROM runs WHERE ordering = 'sessions' AND replicate = 7 AND child = 'Ada'",
    );
    const { texts } = await draw(space, { run });
    expect(texts).toContain("Ada, sessions shuffled (seed 1, replicate 7)");
    expect(texts.join()).toContain("Words heard");
    expect(space.refusal("plot", "--run", run, "--x", "age")).toContain("has no ages");
  });

  it("puts each promotion and demotion on the timeline at its step", async () => {
    const { rows } = await draw(space, { figure: "timeline", experiment: "run kids", children: "Ada" });
    const shown = new Set(rows.map(({ Frame }) => Frame));
    const events = space.query(
      `SELECT frame, kind, step FROM events JOIN experiments USING (run, child)
       WHERE experiment = 'run kids' AND child = 'Ada' AND kind != 'merged'`,
    );
    const marks = rows.filter(({ kind }) => kind && kind !== "Merged");
    expect(marks.length).toBeGreaterThan(10);
    expect(marks.map(({ Frame, kind, from }) => ({ frame: Frame, kind: kind.toLowerCase(), step: from }))).toEqual(
      events.filter(({ frame }) => shown.has(frame)),
    );
  });

  it.each(["curves", "order", "effects", "path", "growth", "timeline", "final", "holdout"])(
    "writes %s as a vector PDF with its font, from the latest experiment that has it",
    (figure) => {
      const { stderr, status } = space.attempt(["plot", "--figure", figure, "--out", "f.pdf"]);
      expect([status, stderr]).toEqual([0, ""]);
      const pdf = readFileSync(space.path("f.pdf"), "latin1");
      expect(pdf).toContain("/FontFile2");
      expect(pdf).not.toContain("/Subtype /Image");
    },
  );

  it("writes a PNG that has its text and states its resolution", async () => {
    const png = async (options) => {
      await plot({ db: space.path("results.db"), out: space.path("f.PNG"), figure: "final", ...options });
      return readFileSync(space.path("f.PNG"));
    };
    const [coarse, fine] = [await png({ dpi: 96 }), await png({})];
    expect(fine.readUInt32BE(16) / coarse.readUInt32BE(16)).toBeCloseTo(300 / 96, 1);
    expect(fine.readUInt32BE(fine.indexOf("pHYs") + 4) * 0.0254).toBeCloseTo(300, 1);
    const italic = "@expo-google-fonts/arimo/400Regular_Italic/Arimo_400Regular_Italic.ttf";
    // Italic letters have the same widths, so the two pictures differ only if text is drawn.
    const regular = await png({ font: `${ROOT}/node_modules/${italic.replaceAll("_Italic", "")}` });
    expect(regular.equals(await png({ font: `${ROOT}/node_modules/${italic}` }))).toBe(false);
  });

  it.each([
    [["--out", "f.jpg"], "must end in .svg, .png, .pdf"],
    [["--figure", "pie"], "--figure must be one of curves"],
    [["--figure", "sweep"], "it needs an experiment file"],
    [["--figure", "order", "--unit", "type"], "does not take --unit"],
    [["--child", "Zoe"], 'No child is named "Zoe"'],
    [["--child", "Ada,Zoe"], 'No child is named "Zoe"'],
    [["--experiment", "9"], "2 (compare kids)"],
    [["--variant", "top=3"], "No variant matches"],
    [["--font", "results.db"], "not a .ttf or .otf font"],
    [["--db", "none.db"], "no such database"],
  ])("refuses %j", (args, message) => expect(space.refusal("plot", ...args)).toContain(message));

  it("never overwrites a database or a transcript, under any name", () => {
    const transcript = space.path("kids/Ada", readdirSync(space.path("kids/Ada"))[0]);
    const contents = () => [space.path("results.db"), transcript].map((path) => readFileSync(path).toString("hex"));
    const before = contents();
    symlinkSync(space.path("results.db"), space.path("link.svg"));
    linkSync(transcript, space.path("link.html"));
    expect(space.refusal("plot", "--out", "link.svg")).toContain("left untouched");
    expect(space.refusal("report", "--out", "link.html")).toContain("left untouched");
    expect(space.refusal("report", "--out", "results.db")).toContain("must end in .html");
    expect(space.refusal("export", "--out", "results.db")).toContain("results.db");
    expect(contents()).toEqual(before);
  });
});

describe("a sweep", () => {
  const space = workspace();
  beforeAll(() => {
    space.child("kids/Ada", { seed: 1 });
    space.child("kids/Ben", { seed: 2 });
    space.write("grid.toml", 'corpora = ["kids"]\nsteps = 2\ntop = [40, 10, 20]\noverlap = ["10%", "50%"]');
    space.run("sim", "grid.toml", "--data", ".");
  });

  it("is a heat map of the means over children at the end", async () => {
    const { figure, rows, texts } = await draw(space);
    const means = space.query(
      `SELECT variant, avg(accuracy) AS mean FROM scores JOIN experiments USING (run) WHERE step = 2 AND ${HEADLINE} GROUP BY variant`,
    );
    expect([figure, means.length]).toEqual(["sweep", 6]);
    for (const { variant, mean } of means) {
      const { Score, x, y } = rows.find(({ panel, Variant }) => panel === 1 && Variant === variant);
      expect(Score).toBeCloseTo(mean, 9);
      expect(`top=${x} overlap=${y}`).toBe(variant);
    }
    expect(texts.filter((text) => /^\d0$/.test(text)).slice(0, 3)).toEqual(["10", "20", "40"]);
  });

  it("says when it is drawn from one shard", () => {
    space.run("sim", "grid.toml", "--data", ".", "--shard", "1/2", "--db", "shard.db");
    const [{ runs }] = space.query("SELECT count(*) AS runs FROM runs", "shard.db");
    expect(space.attempt(["plot", "--db", "shard.db"]).stderr).toContain(
      `unfinished: the database has ${runs} of its 12`,
    );
  });

  it("is lines once one setting is fixed, and curves once both are", async () => {
    const lines = await draw(space, { variant: "overlap=50%" });
    expect(lines.texts).toEqual(expect.arrayContaining(["Frames promoted", "Chance accuracy", "overlap=50%"]));
    expect((await draw(space, { variant: "overlap=50% top=10" })).figure).toBe("curves");
  });
});

it("does not claim to show the shuffles of an unfinished comparison", async () => {
  const space = workspace();
  space.child("Ada");
  space.write("test.toml", 'corpora = ["Ada"]\norderings = ["age", "sessions"]\nshuffles = 20\nsteps = 3\n');
  space.run("sim", "test.toml", "--shard", "1/2", "--db", "results.db");
  const { caption, texts } = await draw(space);
  expect(texts).toContain("unfinished");
  expect(caption).toContain("in age order. An unfinished comparison has no band or p");
});

it("leaves a gap where a score is missing, and a dot for a score between gaps", async () => {
  const space = workspace();
  const verbs = ["see", "eat", "get"].map((verb) => `you/pro ${verb}/v it/pro`);
  const untagged = (size) => Array.from({ length: size }, (_, i) => `a w${i} b`);
  // The one frame at the top is by turns tagged and untagged.
  const sessions = [verbs, untagged(4), verbs, verbs, untagged(9), [...verbs, ...verbs], verbs];
  for (const [i, utterances] of sessions.entries()) space.write(`Kid/${i}.cha`, chat(`2;0${i}`, utterances));
  space.run("run", "Kid", "--top", "1");
  const { rows, svg } = await draw(space);
  expect(rows.map((row) => row.Accuracy)).toEqual([1, null, 1, 1, null, 1, 1]);
  const [, line] = /d="([^"]*)" stroke="#004a7c" stroke-width="1.6"/.exec(svg);
  expect(line.match(/M/g)).toHaveLength(3);
  expect(svg).toMatch(/<path [^>]*transform="translate\(0,0\)" d="M[^"]*A[^"]*" fill="#004a7c"/);
});

it("draws the context learner's noun share under each similarity", async () => {
  const space = workspace();
  space.run("run", "--learner", "contexts", "--steps", "3");
  const { figure, rows, texts, otherFigures } = await draw(space);
  const stored = space.query("SELECT noun_share FROM links WHERE measure = 'spearman' ORDER BY step");
  expect([figure, otherFigures]).toEqual(["links", ["curves", "final", "growth"]]);
  expect(rows.map((row) => row.Spearman)).toEqual(stored.map((row) => row.noun_share));
  expect(texts).toContain("synthetic");
});

it("keeps awkward names as text, and draws only coverage for untagged input with no ages", async () => {
  const space = workspace();
  runAwkwardCorpus(space);
  for (const figure of ["curves", "final"]) {
    const { texts, svg } = await draw(space, { figure });
    expect(texts).toEqual(expect.arrayContaining([...AWKWARD_CHILDREN, "Type coverage"]));
    expect(texts).not.toContain("Accuracy");
    expect(svg).not.toContain("<script");
  }
  expect((await draw(space, { figure: "timeline" })).texts).toContain("</script> _ =1+1");
});

it("warns of letters that the font lacks", () => {
  const space = workspace();
  space.run("run", space.child("太郎 Zoë"));
  expect(space.attempt(["plot", "--out", "f.png"]).stderr).toMatch(/^warning: The font has no 太, 郎\./);
});

describeWithChildes("on real corpora", () => {
  it("draws a paper's tables as obtained against published", async () => {
    const space = workspace();
    space.run("sim", "mintz-2003", "--data", childes("2012"));
    const { figure, rows } = await draw(space);
    const eve = rows.find(
      ({ table, Row, Measure }) => table === "Table 3" && Row === "Eve" && Measure === "Standard token",
    );
    expect([figure, eve.Published]).toEqual(["published", 0.98]);
    expect(eve.Obtained).toBeCloseTo(0.972, 2);
  });
});

describe("after a grid that holds sessions out", () => {
  const space = workspace();
  beforeAll(() => {
    space.child("kids/Ada");
    const grid =
      "holdout = 0.3\nholdout-curve = true\ncapacity = [300, 400]\nboundaries = [false, true]\nhalf-life = [900, 9000]";
    space.run("sim", space.write("grid.toml", `corpora = "kids"\n${grid}`));
  });

  it("draws the held-out scores, and says so where a figure has the others", async () => {
    const { figure, rows } = await draw(space);
    const stored = space.query("SELECT variant, accuracy FROM holdout JOIN experiments USING (run)");
    expect(figure).toBe("holdout-final");
    expect(Object.fromEntries(rows.map(({ name, Accuracy }) => [name, Accuracy]))).toEqual(
      Object.fromEntries(stored.map(Object.values)),
    );
    expect((await draw(space, { figure: "sweep" })).caption).toContain("not those held out");
  });

  it("starts the held-out curve once something is known, and gives each panel its whole label", async () => {
    const { rows, svg } = await draw(space, { figure: "holdout" });
    expect(Math.min(...rows.map(({ step }) => step))).toBe(2);
    expect(svg).toContain("half-life=9000");
    expect(svg).not.toContain("…");
  });
});
