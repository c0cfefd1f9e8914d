import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import Database from "better-sqlite3";
import { demoTranscripts } from "framelearn";
import { afterAll, expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = join(ROOT, "dist/bin/framelearn.js");

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder in which to use the command as a user would. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "framelearn-"));
  folders.push(folder);
  const path = (...parts) => join(folder, ...parts);

  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
    return path(name);
  };

  const attempt = (args, options = {}) =>
    spawnSync(process.execPath, [COMMAND, ...args], { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 30, ...options });

  return {
    folder,
    path,
    write,
    attempt,

    /** Writes a small synthetic child into a folder. */
    child(name, options = {}) {
      for (const file of demoTranscripts({ sessions: 6, utterances: 150, ...options }))
        write(join(name, file.name), file.text);
      return path(name);
    },

    /** Runs a command that must succeed, and returns what it printed. */
    run(...args) {
      const { status, stdout, stderr } = attempt(args);
      expect(status, stderr).toBe(0);
      return stdout;
    },

    /** Runs a command that must fail with one message and no stack trace, and returns the message. */
    refusal(...args) {
      const { status, stderr } = attempt(args);
      expect(status).toBeGreaterThan(0);
      expect(stderr).not.toMatch(/^\s+at /m);
      expect(stderr.match(/^error: /gm), stderr).toHaveLength(1);
      return stderr;
    },

    /** Starts a command. `ended` resolves to its status, signal and output. */
    start(...args) {
      const child = spawn(process.execPath, [COMMAND, ...args], { cwd: folder });
      const output = { stdout: "", stderr: "" };
      for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
      const ended = new Promise((resolve) =>
        child.on("close", (status, signal) => resolve({ status, signal, ...output })),
      );
      return { process: child, ended };
    },

    query(sql, db = "results.db") {
      const database = new Database(path(db), { fileMustExist: true });
      try {
        return database.prepare(sql).all();
      } finally {
        database.close();
      }
    },
  };
}
