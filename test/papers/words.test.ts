import { expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { workspace } from "../support/workspace.js";

test("the words view has when each word was first heard, categorised and said", () => {
  const here = workspace();
  here.write("Ann/1.cha", chat("1;06.00", ["you see it", "put", "CHI: put wug"]));
  here.write("Ann/2.cha", chat("1;08.00", ["you put it", "dog"]));
  here.write("Ann/3.cha", chat("", ["you eat it"]));
  here.write("Ann/4.cha", chat("2;00.00", ["see", "CHI: see put"]));
  here.run("run", "Ann", "--min-types", "2");
  const rows = here.query(
    `SELECT word, frequency, first_heard_months, first_categorised_months, first_said_months, first_categorised_step
     FROM words WHERE word NOT IN ('you', 'it') ORDER BY word`,
  );
  expect(rows.map(Object.values)).toEqual([
    ["dog", 1, 20, null, null, null],
    ["eat", 1, 20, 20, null, 3],
    ["put", 2, 18, 20, 18, 2],
    ["see", 2, 18, 20, 24, 2],
  ]);
});

test("a word list's content is part of a run's identity, however it is typed", () => {
  const here = workspace();
  here.child("Ann", { sessions: 2 });
  const runsWith = (text) => {
    here.write("list.txt", text);
    here.run("run", "Ann", "--frame-words", "list.txt");
    return here.query("SELECT run FROM runs").length;
  };
  expect(runsWith("you it the\n")).toBe(1);
  expect(runsWith("\uFEFF# mine\r\nThe, IT\r\nyou you\r\n")).toBe(1);
  expect(runsWith("you it\n")).toBe(2);
});

test("an experiment finds a list beside its file, and its provenance needs no list", () => {
  const here = workspace();
  here.write("study/nouns.txt", "ball dog book cup");
  here.write("study/naming.toml", 'known-nouns = [false, "nouns.txt"]\nsteps = 2');
  here.run("sim", "study/naming.toml");
  expect(here.query("SELECT DISTINCT variant FROM experiments JOIN names USING (run)")).toEqual([
    { variant: "known-nouns=nouns.txt" },
  ]);
  here.write("again.toml", here.run("provenance"));
  expect(here.run("sim", "again.toml")).toContain("nothing was added");
});

test("a list that is missing or empty is refused by name", () => {
  const here = workspace();
  here.write("empty.txt", "# nothing\n");
  expect(here.refusal("run", "--frame-words", "closed")).toMatch(/closed: there is no such word list.*closed-class/);
  expect(here.refusal("run", "--known-nouns", "empty.txt")).toContain("empty.txt: the list has no words");
});

test("compare tests naming only when there is some", () => {
  const here = workspace();
  const compare = (...flags) => here.run("compare", here.child("Ann"), "--shuffles", "3", "--steps", "3", ...flags);
  const tests = () => here.query("SELECT observed FROM comparisons WHERE measure = 'naming'");
  expect(compare()).not.toContain("rightly named");
  expect(tests()).toEqual([]);
  expect(compare("--known-nouns", "concrete-nouns")).toContain("rightly named");
  expect(tests()[0].observed).toBeGreaterThan(0.5);
  expect(here.run("show")).toContain("named noun");
});
