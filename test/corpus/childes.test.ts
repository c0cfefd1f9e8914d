import { readFileSync } from "node:fs";
import { countWords } from "framelearn";
import { expect, test } from "vitest";
import { childes, describeWithChildes } from "../support/childes.js";
import { heard, read, refusalOf } from "../support/reading.js";
import { workspace } from "../support/workspace.js";

const CORPORA = ["Bloom", "Brown", "Manchester", "Sachs", "Suppes"];
const ZIPS = [
  ...CORPORA.flatMap((name) => [`2012/${name}`, `2025/${name}`]),
  "2019/Brown",
  "other/Lyon",
  "other/Bernstein",
];

const total = (children, count) =>
  children.flatMap(({ sessions }) => sessions).reduce((sum, { audit }) => sum + audit[count], 0);

describeWithChildes("real corpora", () => {
  test.each(ZIPS)("%s aligns at least 99.9% of everyone's tagged utterances, and has no group", async (name) => {
    const zip = childes(`${name}.zip`);
    const speakers = (await read(zip)).children.flatMap(({ sessions }) =>
      sessions.flatMap(({ audit }) => audit.speakers),
    );
    const { children, warnings } = await read(zip, { roles: [...new Set(speakers.map(({ role }) => role))] });
    const aligned = total(children, "alignedUtterances");
    expect(aligned / (aligned + total(children, "misalignedUtterances"))).toBeGreaterThanOrEqual(0.999);
    expect(warnings).not.toMatch(/group|twice|shares/);
  });

  test("the built-in label map covers the French corpus", async () => {
    const { children } = await read(childes("other/Lyon.zip"));
    expect(total(children, "labelledWords") / countWords(children[0].sessions)).toBeGreaterThan(0.999);
  });

  test("Bernstein has each child twice, so a pool needs a choice", async () => {
    const zip = childes("other/Bernstein.zip");
    expect((await read(zip)).names).toEqual(expect.arrayContaining(["Children/Alice", "Interview/Alice"]));
    expect(await refusalOf(zip, { pool: true })).toContain("--child 'Children/*'");
    expect((await read(zip, { pool: true, children: "Children/*" })).child.members).toHaveLength(9);
  });

  test("the XML edition is named", async () => {
    expect(await refusalOf(childes("other/Bates-xml.zip"))).toContain("XML edition");
  });

  test("the childes-db table of Sachs has the ages of its transcripts, in days or in months", async () => {
    const ages = ({ sessions }) => sessions.map(({ ageMonths }) => ageMonths);
    const { child } = await read(childes("other/Sachs.csv"));
    const transcripts = (await read(childes("2012/Sachs.zip"))).child;
    expect(child.name).toBe("Naomi");
    expect(ages(child)).toEqual(ages(transcripts).map((age) => expect.closeTo(age, 0)));
    expect(countWords(child.sessions) / countWords(transcripts.sessions)).toBeCloseTo(1, 2);

    const text = readFileSync(childes("other/Sachs.csv"), "utf8").replace(
      /[\d.]+(?=,Naomi,)/g,
      (days) => days / 30.4375,
    );
    const inMonths = (await read(workspace().write("Sachs.csv", text), { ageUnit: "months" })).child;
    expect([ages(inMonths), heard(inMonths)]).toEqual([ages(child), heard(child)]);
  });
});
