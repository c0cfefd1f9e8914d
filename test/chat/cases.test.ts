import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, workspace } from "../support/workspace.js";

// Invented transcripts, each beside its model-labelled answer.
const CASES = join(ROOT, "test/chat/cases");

describe("inspect --json reads", () => {
  let transcripts = [];
  beforeAll(() => {
    transcripts = workspace()
      .run("inspect", CASES, "--json")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  });

  test.each(readdirSync(CASES).filter((name) => name.endsWith(".cha")))("%s", (name) => {
    const expected = JSON.parse(readFileSync(join(CASES, name.replace(/cha$/, "json")), "utf8"));
    const { ageMonths, utterances } = transcripts.find(({ file }) => basename(file) === name);
    expect(utterances).toEqual(expected.utterances);
    expect(ageMonths).toEqual(expected.ageMonths === null ? null : expect.closeTo(expected.ageMonths, 2));
  });
});
