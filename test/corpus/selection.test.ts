import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { heard, read, refusalOf, sessionNames } from "../support/reading.js";
import { workspace } from "../support/workspace.js";

const space = workspace();
const participants = "CHI Target_Child, MOT Mother, INV Investigator, SIS Sister, RAD Media, VIS Visitor";
const everyone = ["mother", "CHI: child", "INV: investigator", "SIS: sister", "RAD: radio", "VIS: visitor"];
space.write("lab/Ann/a.cha", chat("2;10.", ["ann oldest"]));
space.write("lab/Ann/b.cha", chat("2;02.15", ["ann middle"]));
space.write("lab/Ann/c.cha", chat("", ["ann undated"]));
space.write("lab/Ann/d.cha", chat("1;11.", ["ann youngest"]));
space.write("lab/Bob/a.cha", chat("2;03.", everyone, { participants }));
space.write("lab/Cy/2.cha", chat("", ["cy second"]));
space.write("lab/Cy/1.cha", chat("", ["cy first"]));
const lab = space.path("lab");

describe("sessions", () => {
  test("run in order of the age in their headers, and one with none follows the file named before it", async () => {
    const { child, warnings } = await read(lab, { children: "Ann" });
    expect(sessionNames(child)).toEqual(["d.cha", "b.cha", "c.cha", "a.cha"]);
    expect(child.sessions.map(({ ageMonths }) => ageMonths)).toEqual([23, expect.closeTo(26.49), null, 34]);
    expect(warnings).toContain("no age in c.cha");
  });

  test("run in file order, with a warning, when none has an age", async () => {
    const { child, warnings } = await read(lab, { children: "Cy" });
    expect(heard(child)).toEqual(["cy first", "cy second"]);
    expect(warnings).toContain("Cy: no session has an age");
  });
});

describe("children", () => {
  test("are chosen by folder name, in any case or by pattern", async () => {
    expect((await read(lab, { children: ["bob", "A*"] })).names).toEqual(["Ann", "Bob"]);
  });

  test("that are unknown are refused, with the names that there are", () => {
    expect(space.refusal("run", "lab", "--child", "Eve")).toMatch(/No child is named "Eve".*Ann, Bob, Cy/);
  });
});

describe("roles", () => {
  test("by default leave out children and what is not a person", async () => {
    expect(heard((await read(lab, { children: "Bob" })).child)).toEqual(["mother", "investigator", "visitor"]);
  });

  test("are chosen by role or by code, and one that nobody has is reported", async () => {
    const { child, warnings } = await read(lab, { children: "Bob", roles: ["sister", "CHI", "Fahter"] });
    expect(heard(child)).toEqual(["child", "sister"]);
    expect(warnings).toContain('No speaker has the role or code "Fahter"');
  });

  test("that make an adult of CHI give a warning", async () => {
    const file = space.write("typo/a.cha", chat("2;00.", ["hi", "CHI: hi"], { participants: "CHI Ann, MOT Mother" }));
    expect((await read(file)).warnings).toContain("CHI is heard");
  });

  test("that leave nothing are refused, with the roles that there are", async () => {
    expect(await refusalOf(lab, { children: "Ann", roles: "Father" })).toContain("roles are Mother");
  });
});

describe("an age range", () => {
  test("includes both ends, and a session that borrows an age inside it", async () => {
    const { child } = await read(lab, { children: "Ann", minAge: 23, maxAge: "2;02.15" });
    expect(sessionNames(child)).toEqual(["d.cha", "b.cha", "c.cha"]);
  });

  test("can be a child's own", async () => {
    const { children } = await read(lab, { children: [{ name: "Ann", maxAge: "2;00" }, "Bob"], maxAge: "2;06" });
    expect(children.map(sessionNames)).toEqual([["d.cha"], ["a.cha"]]);
  });

  test("leaves out a child with no ages, and says so", async () => {
    const { names, warnings } = await read(lab, { maxAge: "3;00" });
    expect(names).toEqual(["Ann", "Bob"]);
    expect(warnings).toContain("Left out Cy: no session has an age");
  });

  test("that leaves nothing is refused, with the ages that there are", () => {
    expect(space.refusal("run", "lab/Ann", "--max-age", "1;00")).toContain("1;11.00 to 2;10.00");
  });
});

describe("a pool", () => {
  test("joins the children by age, without those who have none", async () => {
    const { names, child, warnings } = await read(lab, { pool: true });
    expect(names).toEqual(["pooled"]);
    expect(sessionNames(child)).toEqual(["Ann/d.cha", "Ann/b.cha", "Ann/c.cha", "Bob/a.cha", "Ann/a.cha"]);
    expect(warnings).toContain("Cy: left out of the pool");
  });

  test("asks which of two folders with one name is meant", async () => {
    space.write("twice/Play/Ann/a.cha", chat("2;00.", ["at play"]));
    space.write("twice/Interview/Ann/a.cha", chat("2;00.", ["in interview"]));
    const twice = space.path("twice");
    expect((await read(twice)).names).toEqual(["Interview/Ann", "Play/Ann"]);
    expect(await refusalOf(twice, { pool: true })).toContain("--child 'Interview/*'");
    expect(heard((await read(twice, { pool: true, children: "Play/*" })).child)).toEqual(["at play"]);
  });
});

describe("a folder is a group", () => {
  const folderOf = (name, ...children) => {
    for (const [i, { called = "", sex = "", born }] of children.entries()) {
      const text = chat(`2;0${i}.`, ["you see it"], { participants: `CHI ${called} Target_Child, MOT Mother` });
      const birth = born ? `@Birth of CHI:\t${born}\n` : "";
      space.write(`${name}/${i}.cha`, text.replace("||||Target", `|${sex}|||Target`).replace("*MOT", `${birth}*MOT`));
    }
    return space.path(name);
  };

  test.each([
    ["names", { called: "Ann" }, { called: "Bea" }],
    ["sexes", { sex: "female" }, { sex: "male" }],
    ["birth dates", { born: "01-JAN-2001" }, { born: "02-JAN-2001" }],
  ])("if its target children have different %s", async (kind, ...children) => {
    expect((await read(folderOf(kind, ...children))).warnings).toMatch(new RegExp(`a group.*different ${kind}`));
  });

  test("but not for a blank, a placeholder or another spelling", async () => {
    const folder = folderOf(
      "one",
      { called: "Kay", sex: "female", born: "01-JAN-2001" },
      { called: "kay", sex: "F", born: "1-Jan-2001" },
      { called: "CHI" },
      {},
    );
    expect((await read(folder)).child.whyGroup).toBeNull();
  });

  test("wherever it is named", () => {
    folderOf("Class", { called: "Ann" }, { called: "Bea" });
    for (const command of [["inspect", "Class"], ["run", "Class"], ["show"]])
      expect(space.run(...command)).toContain("Class (a group)");
  });
});
