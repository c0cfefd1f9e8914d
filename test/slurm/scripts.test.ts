import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { AWKWARD } from "../support/study.js";
import { readViews } from "../support/views.js";
import { workspace } from "../support/workspace.js";

describe("slurm", () => {
  it("writes scripts that give the rows of the whole, from any folder and whatever the paths hold", () => {
    const { child, write, run, path } = workspace();
    const home = `${AWKWARD}\\\n`;
    child(`${home}/Ada`, { utterances: 40 });
    const study = write(
      `${home}/study.toml`,
      'name = "a\\ntouch oops"\ncorpora = "Ada"\norderings = "sessions"\nshuffles = 4',
    );
    run("slurm", study, "--data", home, "--out", `${home}/jobs`, "--db", `${home}/jobs/all.db`, "--shards", "2");
    const runScript = (name, env) =>
      execFileSync("bash", [path(home, "jobs", name)], { cwd: path(), env: { ...process.env, ...env }, stdio: "pipe" });
    for (const task of ["1", "2"]) runScript("array.sh", { SLURM_ARRAY_TASK_ID: task });
    runScript("merge.sh");
    run("sim", study, "--data", home);
    expect(readViews(path(home, "jobs/all.db"))).toEqual(readViews(path("results.db")));
    expect(existsSync(path("oops"))).toBe(false);
  });

  it("refuses at once what would fail in the queue, and writes nothing", () => {
    const { write, refusal, path } = workspace();
    write("study.toml", 'children = "Nobody"');
    expect(refusal("slurm", "study.toml")).toContain('No child is named "Nobody"');
    expect(refusal("slurm", "demo", "--time", "2 hours")).toContain("--time must be");
    expect(refusal("slurm", "demo", "--shards", "1001")).toContain("from 1 to 1000");
    expect(refusal("slurm", "demo", "--db", "nowhere/all.db")).toContain("does not exist");
    expect(existsSync(path("slurm"))).toBe(false);
  });

  it("replaces its own scripts and no others", () => {
    const { write, run, refusal, path } = workspace();
    for (const shards of ["3", "5"]) run("slurm", "demo", "--shards", shards);
    expect(readFileSync(path("slurm/array.sh"), "utf8")).toContain("#SBATCH --array=1-5\n");
    write("slurm/submit.sh", "mine");
    expect(refusal("slurm", "demo")).toContain("did not write this file");
    expect(readFileSync(path("slurm/submit.sh"), "utf8")).toBe("mine");
  });
});
