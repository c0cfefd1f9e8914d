import { expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { workspace } from "../support/workspace.js";

const space = workspace();
space.write("Ann/020000.cha", chat("2;00.", ["you/pro see/v it/pro", "CHI: me/pro", "a/det wug/zzz", "two/num words"]));
space.write("Ann/020100.cha", chat("2;06.", ["FAT: not tagged xxx"]));
space.write("Ann/later.cha", chat("", ["hi/co"]));
space.write("Ann/030000.cha", chat("3;00.", ["bye/co"]));
space.write("Ann/photo.jpg", "x");

test("inspect accounts for every word, tag and file", () => {
  expect(space.run("inspect", "Ann")).toBe(`Ann: 4 sessions, 2;00.00 to 3;00.00
  Input       11 words in 6 utterances
  Heard       Mother 9, Father 2
  Not heard   Target_Child (a child) 1
  Tags        63.6% of words tagged, 54.5% labelled, 80.000% of 5 tagged utterances aligned
  Unmapped    zzz 1
  Misaligned  1 in 020000.cha (see line 11)
  No age      later.cha
  Misnamed    020100.cha (read as 2;06.00, from its header)

Left out    1 not a CHAT transcript: photo.jpg
`);
});

test("inspect lists the sessions chosen, and those left out", () => {
  const output = space.run("inspect", "Ann", "--max-age", "2;03", "--sessions");
  expect(output).toMatch(/020000\.cha +2;00\.00 +3 +7 +71\.4%/);
  expect(output).toContain("3 outside the age range: 020100.cha, 030000.cha, later.cha");
});

test("inspect fails if nothing would be learned", () => {
  expect(space.refusal("inspect", "Ann", "--roles", "Uncle")).toContain("Nothing would be learned");
});
