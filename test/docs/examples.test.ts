import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { transformSync } from "esbuild";
import { expect, it } from "vitest";
import { childes, describeWithChildes } from "../support/childes.js";
import { COMMAND, ROOT, workspace } from "../support/workspace.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

/** A page's fenced blocks. After the language may come `no-run`, or the name of the file that the block is. */
function examplesIn(page) {
  const text = readFileSync(join(ROOT, page), "utf8");
  return Array.from(text.matchAll(/^( *)```(\w*) *(.*)\n([\s\S]*?)^\1```$/gm), (match) => ({
    place: `${page}:${text.slice(0, match.index).split("\n").length}`,
    language: match[2],
    note: match[3],
    code: match[4].replaceAll(new RegExp(`^${match[1]}`, "gm"), ""),
  })).filter(({ language, note }) => note !== "no-run" && (note !== "" || language in RUNNERS));
}

/** A reader's folder: the corpora as downloaded, here and under corpora/, with the command and the library installed. */
function readersFolder() {
  const space = workspace();
  for (const folder of ["corpora", "node_modules"]) mkdirSync(space.path(folder));
  for (const zip of readdirSync(childes("2025")))
    for (const folder of [".", "corpora"]) symlinkSync(childes("2025", zip), space.path(folder, zip));
  symlinkSync(ROOT, space.path("node_modules/framelearn"));
  symlinkSync(join(ROOT, "node_modules/rxjs"), space.path("node_modules/rxjs"));
  chmodSync(space.write("node_modules/.bin/framelearn", '#!/bin/sh\nexec "$NODE" "$FRAMELEARN" "$@"\n'), 0o755);
  return space;
}

function execute(space, command, args) {
  const PATH = [space.path("node_modules/.bin"), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, NODE: process.execPath, FRAMELEARN: COMMAND };
  const { status, stderr } = spawnSync(command, args, { cwd: space.folder, env, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (status !== 0) throw new Error(stderr);
}

function runProgram(space, code) {
  execute(space, process.execPath, [space.write("example.mjs", transformSync(code, { loader: "ts" }).code)]);
}

const RUNNERS = {
  sh: (space, code) => execute(space, "bash", ["-e", "-o", "pipefail", "-c", code]),
  js: runProgram,
  ts: runProgram,
  sql: (space, code) => expect(space.query(code)).not.toEqual([]),
};

describeWithChildes("the examples run, in order, in", () => {
  it.each(PAGES.filter((page) => examplesIn(page).length > 0))("%s", (page) => {
    const space = readersFolder();
    for (const { place, language, note, code } of examplesIn(page)) {
      if (note) space.write(note, code);
      else expect(() => RUNNERS[language](space, code), place).not.toThrow();
    }
  });
});
