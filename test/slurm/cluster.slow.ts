import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { beforeAll, describe, expect, it } from "vitest";
import { childes, describeWithChildes } from "../support/childes.js";
import { AWKWARD, writeStudy } from "../support/study.js";
import { readViews } from "../support/views.js";
import { workspace } from "../support/workspace.js";

const space = workspace();
const { run, write, path } = space;
const slurm = (command, ...args) => execFileSync(command, args, { encoding: "utf8" });

beforeAll(() => {
  if (process.env.FRAMELEARN_TEST_CLUSTER !== "1")
    throw new Error("This submits jobs, so run it only through npm run test:slurm.");
});

async function untilQueueIsEmpty() {
  while (slurm("squeue", "--noheader") !== "") await setTimeout(300);
}

describe("on Slurm", () => {
  it("a cancelled task is reported, and submitting again gives the rows of the whole", async () => {
    writeStudy(space, AWKWARD);
    run("sim", "study.toml", "--data", AWKWARD, "--db", "whole.db");
    const [out, db] = [`${AWKWARD}/jobs`, `${AWKWARD}/merged.db`];
    const resources = ["--shards", "4", "--time", "5:00", "--mem", "1G", "--partition", "main"];
    run("slurm", "study.toml", "--data", AWKWARD, "--out", out, "--db", db, ...resources);

    const [array, merge] = slurm(path(out, "submit.sh"), "--hold").match(/\d+/g);
    slurm("scancel", `${array}_3`);
    slurm("scontrol", "release", `${array}_[1,2,4]`);
    slurm("scontrol", "release", merge);
    await untilQueueIsEmpty();
    expect(readFileSync(path(out, "merge.log"), "utf8")).toContain("Missing or unfinished shards: 3/4.");

    slurm(path(out, "submit.sh"));
    await untilQueueIsEmpty();
    expect(readFileSync(path(out, "shard-1.log"), "utf8")).toContain("nothing was added");
    expect(readViews(path(db))).toEqual(readViews(path("whole.db")));
  });

  describeWithChildes("with real speech and two cores a task", () => {
    it("the rows are those of the whole", async () => {
      write("real.toml", 'corpora = ["Brown", "Sachs"]\norderings = ["sessions", "utterances"]\nshuffles = 20');
      const real = ["real.toml", "--data", childes("2025")];
      run("sim", ...real, "--db", "real-whole.db");
      run("slurm", ...real, "--shards", "3", "--cpus", "2");
      slurm(path("slurm/submit.sh"));
      await untilQueueIsEmpty();
      expect(readViews(path("results.db"))).toEqual(readViews(path("real-whole.db")));
    });
  });
});
