import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { childes, describeWithChildes } from "../support/childes.js";
import { ROOT, workspace } from "../support/workspace.js";

const PROGRAM = `
import { countFrames, mergeCategories, promoteFrames, readExperimentFile, readSessions, runExperiment, type Snapshot, snapshot } from "framelearn";
import { lastValueFrom } from "rxjs";

const learner = readSessions().pipe(countFrames(), promoteFrames({ top: 45 }), mergeCategories(), snapshot());
const last: Snapshot = await lastValueFrom(learner);
const { made } = await runExperiment(readExperimentFile("demo"), { db: "library.db", workers: 2 });
console.log(last.categories.flatMap(({ frames }) => frames).length, made);

// @ts-expect-error The types are real ones, which know the options.
export const mistyped = () => promoteFrames({ tops: 45 });
`;

const SOURCES = {
  tarball: (folder) => {
    const packed = execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], {
      cwd: ROOT,
      encoding: "utf8",
    });
    return join(folder, packed.trim().split("\n").at(-1));
  },
  "git URL": () => `git+${pathToFileURL(ROOT)}`,
};

describe.each(Object.keys(SOURCES))("installed from a %s into an empty folder,", (source) => {
  const { folder, write, path } = workspace();
  // What npm tells its scripts about this checkout must not reach the new project.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
  );
  const execute = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  const framelearn = (...args) => execute(path("node_modules/.bin/framelearn"), ...args);

  beforeAll(() => {
    const allowScripts = { "better-sqlite3": true };
    write("package.json", JSON.stringify({ private: true, type: "module", allowScripts }));
    execute("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", SOURCES[source](folder));
  });

  it("the command runs the demo, and draws it", () => {
    expect(framelearn("run")).toMatch(/synthetic[\s\S]*Stored 1 run/);
    framelearn("plot", "--out", "demo.png");
    expect(readFileSync(path("demo.png")).subarray(1, 4).toString()).toBe("PNG");
  });

  it("the command finds its experiment files, and runs one on worker threads", () => {
    expect(framelearn("sim", "sims/demo.toml", "--workers", "2")).toContain("Stored 200 runs");
  });

  describeWithChildes("on real speech,", () => {
    it("the command reads a zip", () => {
      expect(framelearn("run", childes("2025", "Brown.zip"))).toMatch(/Eve: 20 sessions.*58,961 words/);
    });
  });

  it("a TypeScript program imports the library with its types", () => {
    write("program.ts", PROGRAM);
    const options = { strict: true, module: "nodenext", target: "es2022", types: [] };
    write("tsconfig.json", JSON.stringify({ compilerOptions: options, files: ["program.ts"] }));
    const { stdout, status } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), { cwd: folder, encoding: "utf8" });
    expect(status, stdout).toBe(0);
    expect(execute(process.execPath, "program.js")).toBe("45 200\n");
  });
});
