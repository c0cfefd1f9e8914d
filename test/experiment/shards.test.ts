import { appendFileSync, copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import { mergeResults, readExperimentFile, runExperiment } from "framelearn";
import { beforeAll, describe, expect, it } from "vitest";
import { STUDY, writeStudy } from "../support/study.js";
import { readViews } from "../support/views.js";
import { workspace } from "../support/workspace.js";

const space = workspace();
const { path, run, refusal, write } = space;
const SHARDS = [1, 2, 3].map((i) => `results-${i}-of-3.db`);
let whole = {};

const simulate = (db, { data = "data", file = "study.toml", ...options } = {}) =>
  runExperiment(readExperimentFile(path(file), { data: path(data) }), { db: path(db), workers: 1, ...options });

/** Stops as Ctrl-C would, once some runs are made. */
async function interrupt(db, runs, options = {}) {
  const stop = new AbortController();
  const onProgress = ({ made, reused }) => made + reused >= runs && stop.abort(new Error("stopped"));
  await expect(simulate(db, { ...options, signal: stop.signal, onProgress })).rejects.toThrow("stopped");
}

function changedData(name, change) {
  cpSync(path("data"), path(name), { recursive: true });
  change((...parts) => path(name, "Village", ...parts));
  return name;
}

const editBen = (inVillage) =>
  appendFileSync(inVillage("Ben", readdirSync(inVillage("Ben"))[0]), "@Comment:\tchecked\n");

beforeAll(() => {
  writeStudy(space, "data");
  run("sim", "study.toml", "--data", "data", "--db", "whole.db", "--workers", "2");
  whole = readViews(path("whole.db"));
  for (const i of [1, 2, 3]) run("sim", "study.toml", "--data", "data", "--shard", `${i}/3`, "--workers", "1");
});

describe("shards", () => {
  it("merge into the rows of the whole, in any order and any number of times, and are left as they were", () => {
    const before = SHARDS.map((shard) => readFileSync(path(shard)));
    for (const view of ["scores", "comparisons", "across_children", "holdout", "links", "members"])
      expect(whole[view], view).not.toEqual([]);
    run("merge", ...SHARDS.toReversed(), SHARDS[1]);
    expect(readViews(path("results.db"))).toEqual(whole);
    expect(run("merge", ...SHARDS)).toContain("nothing was added");
    expect(readViews(path("results.db"))).toEqual(whole);
    expect(SHARDS.every((shard, i) => readFileSync(path(shard)).equals(before[i]))).toBe(true);
  });

  it("may be more than the runs", async () => {
    write("two.toml", "top = [5, 6]");
    const shards = [1, 2, 3, 4].map((index) => `few-${index}.db`);
    for (const [i, db] of shards.entries()) await simulate(db, { file: "two.toml", shard: { index: i + 1, count: 4 } });
    const outcome = await mergeResults(
      shards.map((db) => path(db)),
      { db: path("few.db") },
    );
    expect(outcome).toMatchObject({ added: 2, experiments: [{ missing: [] }] });
  });

  it("say what is missing, give no p for it, and take the rest later", async () => {
    await interrupt("cut.db", 5, { shard: { index: 3, count: 3 } });
    const listing = run("merge", SHARDS[0], "cut.db", "--db", "partial.db");
    expect(listing).toMatch(
      /"study" is missing \d+ runs[\s\S]*order commit=true +Ada, Ben, Cy[\s\S]*shards: 2\/3, 3\/3\./,
    );
    expect(readViews(path("partial.db"))).toMatchObject({ comparisons: [], across_children: [] });
    expect(run("merge", SHARDS[1], SHARDS[2], "--db", "partial.db")).not.toContain("missing");
    expect(readViews(path("partial.db"))).toEqual(whole);
  });

  it("can be completed by sim", async () => {
    const { added } = await mergeResults([path(SHARDS[0])], { db: path("completed.db") });
    expect((await simulate("completed.db")).reused).toBeGreaterThanOrEqual(added);
    expect(readViews(path("completed.db"))).toEqual(whole);
  });

  it.each(["0/3", "4/3", "1", "a/b", "1/0", "1.5/3"])("cannot be %s", (shard) => {
    expect(refusal("sim", "demo", "--shard", shard)).toContain("I from 1 to N");
  });
});

describe("merge refuses, and writes nothing for,", () => {
  const third = { index: 3, count: 3 };
  const refuse = (db) => {
    const message = refusal("merge", SHARDS[0], SHARDS[1], db, "--db", "refused.db");
    expect(existsSync(path("refused.db"))).toBe(false);
    return message;
  };

  it("a shard of an edited transcript, even when the others were merged earlier", async () => {
    await simulate("edited.db", { shard: third, data: changedData("edited", editBen) });
    expect(refuse("edited.db")).toMatch(/different inputs.*differ for Ben/);
    run("merge", SHARDS[0], "--db", "earlier.db");
    const before = readFileSync(path("earlier.db"));
    expect(refusal("merge", "edited.db", "--db", "earlier.db")).toContain("different inputs");
    expect(readFileSync(path("earlier.db")).equals(before)).toBe(true);
  });

  it("a shard that lacked a child", async () => {
    const data = changedData("fewer", (inVillage) => rmSync(inVillage("Cy"), { recursive: true }));
    await simulate("fewer.db", { shard: third, data });
    expect(refuse("fewer.db")).toContain("only one of them has Cy");
  });

  it("a shard of other settings", async () => {
    write("other/study.toml", `seed = 2\n${STUDY}`);
    await simulate("seed.db", { shard: third, file: "other/study.toml" });
    expect(refuse("seed.db")).toContain('two versions of "study"');
  });

  it("a shard of another model version", () => {
    copyFileSync(path(SHARDS[2]), path("model.db"));
    new Database(path("model.db")).exec("UPDATE _conditions SET model = model + 1").close();
    expect(refuse("model.db")).toMatch(/model\.db: it has runs of model version/);
  });

  it("a shard that was cut short in copying", () => {
    write("short.db", readFileSync(path(SHARDS[2])).subarray(0, 150_000));
    expect(refuse("short.db")).toMatch(/short\.db: the database is damaged/);
  });
});

describe("merge", () => {
  it("joins whole results of other inputs, and keeps every run", async () => {
    await simulate("other-whole.db", { data: changedData("other-data", editBen) });
    await mergeResults([path("whole.db"), path("other-whole.db")], { db: path("both.db") });
    const [both, other] = ["both.db", "other-whole.db"].map((db) => readViews(path(db)));
    for (const view of ["runs", "scores", "comparisons"])
      expect(both[view]).toEqual([...new Set([...whole[view], ...other[view]])].sort());
    expect(both.across_children).toEqual(other.across_children);
  });
});

describe("running again", () => {
  it("makes only what an interruption left out", async () => {
    await interrupt("resumed.db", 40);
    const kept = readViews(path("resumed.db")).runs.length;
    expect(kept).toBeGreaterThanOrEqual(38);
    const { reused } = await simulate("resumed.db");
    expect(reused).toBeGreaterThanOrEqual(kept);
    expect(readViews(path("resumed.db"))).toEqual(whole);
    expect((await simulate("resumed.db")).made).toBe(0);
  });

  it("loses nothing of a finished experiment when it is itself cut short", async () => {
    copyFileSync(path("whole.db"), path("again.db"));
    await interrupt("again.db", 1);
    expect(readViews(path("again.db"))).toEqual(whole);
  });

  it("redoes the runs of a changed transcript and no others, and drops the test that rested on the old ones", async () => {
    copyFileSync(path("whole.db"), path("changed.db"));
    const data = changedData("changed", editBen);
    await interrupt("changed.db", 60, { data });
    expect(readViews(path("changed.db")).across_children).toEqual([]);
    await simulate("changed.db", { data });
    const views = readViews(path("changed.db"));
    const added = views.runs.filter((row) => !whole.runs.includes(row)).map((row) => JSON.parse(row).child);
    expect(new Set(added)).toEqual(new Set(["Ben", "pooled"]));
    expect(views.across_children).toHaveLength(whole.across_children.length);
  });
});
