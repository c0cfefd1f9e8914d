import { beforeAll, describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { workspace } from "../support/workspace.js";

const { run, refusal, write, query } = workspace();
const fill = (frame, ...words) => words.map((word) => frame.replace("_", word));

beforeAll(() => {
  write("kids/Zib/a.cha", chat("1;06.", fill("you/pro _ it/pro", "see/v", "see/v", "get/v", "fix/v")));
  write(
    "kids/Zib/b.cha",
    chat("2;00.", [
      ...fill("the/det _ is/cop", "dog/n", "cat/n", "paint/n"),
      "you/pro paint/v it/pro",
      "you/pro under/prep it/pro",
    ]),
  );
  write("kids/Zib/c.cha", chat("2;06.", [...fill("we/pro _ it/pro", "see/v", "get/v", "eat/v"), "CHI: paint/n"]));
  write("kids/Quo/a.cha", chat("3;00.", fill("a/det _ one/pro", "big/adj", "red/adj", "wet/adj")));
  run("run", "kids", "--overlap", "0.5");
});

describe("show", () => {
  test("lists every child's categories at the end", () => {
    const printed = run("show");
    expect(printed).toMatch(/^Quo at 3;00.00[\s\S]*big \(1\), red \(1\), wet \(1\)/);
    expect(printed).toMatch(
      /Zib at 2;06.00[\s\S]*3 frames in 2 categories[\s\S]*we _ it \| you _ it\n +see \(3\), get \(2\)/,
    );
  });

  test("lists them as they stood at an age", () => {
    const printed = run("show", "--child", "zib", "--age", "1;11");
    expect(printed).toMatch(/^Zib at 1;06.00, step 1/);
    expect(printed).not.toContain("paint");
  });

  test.each(["you_it", "you _ it", "You__it"])("lists the words of the frame %s, marking the odd ones out", (frame) => {
    expect(run("show", "--child", "Zib", "--frame", frame)).toContain(
      "see (2), fix (1), get (1), paint (1), under (1 preposition)",
    );
  });

  test("tells a word's history", () => {
    const printed = run("show", "--child", "Zib", "--word", "Paint");
    expect(printed).toContain('"paint": heard 2 times in all, first at 2;00.00, first said by the child at 2;06.00.');
    expect(printed).toMatch(/2 +2;00 +\+ the _ is, \+ you _ it +1 noun, 1 verb/);
  });

  test("finds a run by the name that it lists", () => {
    const [{ run: name }] = query("SELECT run FROM runs WHERE child = 'Quo'");
    expect(run("show", "--runs")).toMatch(new RegExp(`${name} +Quo +kids +frames overlap=0.5`));
    expect(run("show", "--run", name)).not.toContain("Zib");
  });

  test("passes over a later run that stored no words, and takes an experiment and a variant", () => {
    const db = ["--db", "several.db"];
    run("sim", write("grid.toml", 'corpora = "kids"\ntop = [1, 2]'), ...db);
    run("sim", write("bare.toml", 'corpora = "kids"\nmembers = false'), ...db);
    expect(run("show", "--child", "Zib", ...db)).toContain("top=1)");
    expect(run("show", "--child", "Zib", "--variant", "top=2", ...db)).toContain("top=2)");
    expect(refusal("show", "--experiment", "bare", ...db)).toContain("without members = false");
  });

  test.each([
    [["--child", "Eve"], /No child is named "Eve".*Quo, Zib/],
    [["--child", "Zib", "--age", "1;00"], /the first step is at 1;06.00/],
    [["--child", "Zib", "--frame", "we_it", "--step", "1"], /not promoted at step 1. It was first at step 3/],
    [["--frame", "x_y"], /never promoted/],
    [["--word", "'; DROP TABLE _runs; --"], /was never heard/],
    [["--run", "nope"], /no run named "nope"/],
    [["--db", "missing.db"], /missing.db: there is no such database/],
  ])("refuses %j", (flags, message) => {
    expect(refusal("show", ...flags)).toMatch(message);
  });
});
