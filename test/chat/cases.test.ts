import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, workspace } from "../support/workspace.js";

// Invented transcripts, each beside its model-labelled answer.
const CASES = join(ROOT, "test/chat/cases");

const NAMES = readdirSync(CASES).filter((name) => name.endsWith(".cha"));

describe.each([
  ["as they are", "\t"],
  ["with spaces for tabs", "    "],
])("inspect --json reads the cases %s:", (_, tab) => {
  let transcripts = [];
  beforeAll(() => {
    const { run, write } = workspace();
    for (const name of NAMES) write(join("cases", name), readFileSync(join(CASES, name), "utf8").replaceAll("\t", tab));
    transcripts = run("inspect", "cases", "--json")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  });

  test.each(NAMES)("%s", (name) => {
    const expected = JSON.parse(readFileSync(join(CASES, name.replace(/cha$/, "json")), "utf8"));
    const { ageMonths, utterances } = transcripts.find(({ file }) => basename(file) === name);
    expect(utterances).toEqual(expected.utterances);
    expect(ageMonths).toEqual(expected.ageMonths === null ? null : expect.closeTo(expected.ageMonths, 2));
  });
});
