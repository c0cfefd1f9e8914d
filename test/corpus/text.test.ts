import { once } from "node:events";
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { heard, read, refusalOf, sessionNames } from "../support/reading.js";
import { workspace } from "../support/workspace.js";

const space = workspace();

/** A synthetic language in which the frame tells the class of its filler. Each line has three words. */
const language = (lines, tagged = true) =>
  Array.from({ length: lines }, (_, i) => {
    const [left, tag, right] = i % 2 ? ["pel", "X", "rud"] : ["vot", "Y", "jic"];
    return `${left} ${tag}é${i % 7}${tagged ? `/${tag}` : ""} ${right}\n`;
  }).join("");

describe("plain text", () => {
  test("gives the words that CHAT would, and a child named after the file", async () => {
    const text = "\ufeffWell/co, you/PRO see/v yyy/n the/det Sail+boat/n.\r\n\r\n¿Don’t  ?\r0 1 ./.";
    const { names, child, warnings } = await read(space.write("story.txt", text));
    expect(names).toEqual(["story"]);
    expect(heard(child)).toEqual([
      "well/interjection you/pronoun see/verb xxx the/determiner sail+boat/noun",
      "don't",
      "0 1",
    ]);
    expect(warnings).toBe("");
  });

  test.each([
    ["'Look at the dog.' Get 'em goin' now", "look at the dog get 'em goin' now"],
    ["‘the dog’s bone’, she said", "the dog's bone she said"],
    ["a dog—a big--big one", "a dog a big big one"],
    ["[the dog] ran *fast*.", "the dog ran fast"],
    ["pel wadim/1 rud 1/2", "pel wadim rud 1/2"],
  ])("reads %s without its punctuation or tags", async (text, words) => {
    expect(heard((await read(space.write("marks.txt", text))).child)).toEqual([words]);
  });

  test("is left out with a warning if it is named beside CHAT", async () => {
    const paths = [space.write("Zib/a.cha", chat("2;00.", ["hi"])), space.write("Zib/more.txt", "bye")];
    expect((await read(paths)).warnings).toMatch(/^Left out .*more\.txt/);
  });

  test("in a folder is a session a file, in numerical order, with repeats kept and notes left out", async () => {
    for (const name of ["block10", "block2", "README"]) space.write(`training/${name}.txt`, "a b c");
    const { names, child } = await read(space.path("training"));
    expect([names, sessionNames(child)]).toEqual([["training"], ["block2.txt", "block10.txt"]]);
  });

  test("warns where a word may not have been read as it was meant", async () => {
    const { warnings } = await read(space.write("odd.txt", `b@t this and/or that${" and more".repeat(5)}`));
    expect(warnings).toContain('"b@t" as "b"');
    expect(warnings).toContain('as in "and/or"');
  });

  test.each([
    ["CHAT", chat("2;00.", ["hi"]), /:1: this is CHAT.*\.cha/],
    ["a table", "speaker_role\tgloss\nMother\thi", /:1: this is a table.*\.tsv/],
    ["a line over the limit", `hi\n${"a ".repeat(50_001)}`, /:2: the line is longer than 100,000/],
    ["a word over the limit", "a".repeat(1001), /:1: a word is longer than 1,000/],
    ["only punctuation", "... ?\n", /nobody says a word/],
  ])("is refused if it is %s", async (title, text, expected) => {
    expect(await refusalOf(space.write(`${title}.txt`, text))).toMatch(expected);
  });

  test("with no tags gives categories and coverage, and says why there are no scores", () => {
    const output = space.run("run", space.write("untagged.txt", language(100, false)), "--db", "untagged.db");
    expect(output).toContain("no scores, because the input has no tags");
    expect(space.query("SELECT DISTINCT categories, accuracy, token_coverage FROM scores", "untagged.db")).toEqual([
      { categories: 2, accuracy: null, token_coverage: 1 / 3 },
    ]);
  });
});

describe("a user's label map", () => {
  test("scores tags that the built-in one lacks, given only their names", () => {
    const file = space.write("tagged.txt", language(100));
    expect(space.run("run", file, "--db", "unmapped.db")).toContain("the label map has none of this input's tags");
    space.run("run", file, "--labels", space.write("xy.toml", "[X]\n[Y]\n"), "--db", "xy.db");
    expect(space.query("SELECT DISTINCT accuracy, completeness FROM scores", "xy.db")).toEqual([
      { accuracy: 1, completeness: 1 },
    ]);
  });

  test("is named wherever its scores are shown", () => {
    const flags = ["--labels", space.write("mine.toml", "[X]\n[Y]\n"), "--steps", "2"];
    const commands = [
      ["run", space.write("named.txt", language(100)), ...flags],
      ["show"],
      ["show", "--runs"],
      ["plot"],
    ];
    for (const command of commands) expect(space.run(...command, "--db", "named.db")).toContain("mine.toml");
  });

  test("serves whichever tag set the input seems to have", async () => {
    const labels = space.write("own.toml", '[thing]\nmor = ["NOUN"]\n[negation]\nwords = ["pas"]');
    const { child } = await read(space.write("fr.txt", "pas/adv le/det chat/noun"), { labels });
    expect(heard(child)).toEqual(["pas/negation le chat/thing"]);
  });

  test.each([
    ['[a]\nmor = ["n"]\n[b]\nmor = ["n"]', /"n" is under both \[a\] and \[b\]/],
    ['[a]\ntags = ["n"]', /a\.tags is not allowed/],
    ["[a]\nmor = [“n”]", /:2: .*straight quotes/],
    ["\n", /needs from 1 to 255 classes/],
  ])("is refused if it is %j", async (text, expected) => {
    const labels = space.write("bad.toml", text);
    expect(await refusalOf(space.write("hi.txt", "hi"), { labels })).toMatch(expected);
  });
});

describe("standard input", () => {
  const labels = space.write("classes.toml", "[X]\n[Y]\n");
  const results = (db) =>
    [
      "step, words, stage, labels, unit, accuracy, completeness FROM scores",
      "words_to_noun, accuracy FROM _measures",
    ].map((columns) => space.query(`SELECT ${columns}`, db));

  test("prints a step before the rest arrives, and stores what the same text in a file gives", async () => {
    const text = Buffer.from(language(800).replaceAll("\n", "\r\n"));
    const insideALetter = text.indexOf("é", text.length / 2) + 1;
    const { process, ended } = space.start("run", "-", "--labels", labels, "--db", "live.db");
    process.stdin.write(text.subarray(0, insideALetter));
    expect(String(await once(process.stdout, "data"))).toMatch(/1 +1,002 +2 +2 +1\.000/);
    expect(existsSync(space.path("live.db"))).toBe(false);
    process.stdin.end(text.subarray(insideALetter));
    expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("stdin: 1 session") });
    space.run("run", space.write("same.txt", text), "--labels", labels, "--step-words", "1000", "--db", "file.db");
    expect(results("live.db")).toEqual(results("file.db"));
  });

  test("stores what a file gives, when only its later steps show which tag set it has", () => {
    const early = ["very/ADV big/ADJ now/ADV", "very/ADV to/PART now/ADV", "very/ADV red/ADJ now/ADV"];
    const text = `${early.join("\n")}\n`.repeat(10) + "you/PRON see/VERB it/PRON\n".repeat(5);
    space.attempt(["run", "-", "--step-words", "30", "--db", "late.db"], { input: text });
    space.run("run", space.write("late.txt", text), "--step-words", "30", "--db", "late file.db");
    expect(results("late.db")).toEqual(results("late file.db"));
    expect(space.query("SELECT max(verb_types) AS verbs FROM scores", "late.db")).toEqual([{ verbs: 0 }]);
  });

  test("stores nothing if it is interrupted", async () => {
    const { process, ended } = space.start("run", "-", "--db", "stopped.db");
    process.stdin.write(language(400));
    await once(process.stdout, "data");
    process.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining("nothing was stored") });
    expect(existsSync(space.path("stopped.db"))).toBe(false);
  });

  test("is refused at a bad line, without waiting for its end", async () => {
    const { process, ended } = space.start("run", "-");
    process.stdin.write("a b c\n*MOT:\thi .\n");
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining("stdin:2: this is CHAT") });
  });

  test("is read whole where the steps depend on its length", () => {
    space.attempt(["run", "-", "--steps", "4", "--db", "whole.db"], { input: language(40) });
    expect(
      space.query("SELECT DISTINCT words FROM scores ORDER BY words", "whole.db").map(({ words }) => words),
    ).toEqual([30, 60, 90, 120]);
  });

  test.each([
    ["", "nothing arrived"],
    ["\n.\n", "nobody says a word"],
  ])("is refused if it is %j", (input, expected) => {
    for (const learner of ["frames", "contexts"]) {
      const { status, stderr } = space.attempt(["run", "-", "--learner", learner], { input });
      expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^error: .*${expected}.*\n$`))]);
    }
  });
});
