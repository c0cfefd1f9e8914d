import { existsSync, symlinkSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { heard, read, refusalOf, sessionNames } from "../support/reading.js";
import { workspace } from "../support/workspace.js";
import { zipOf } from "../support/zip.js";

const space = workspace();
const first = chat("2;00.", ["the/det café/n"]);
const second = chat("2;01.", ["you/pro go/v"]);
const HEARD = ["the/determiner café/noun", "you/pronoun go/verb"];
const zipped = (name, files, declared) => space.write(name, zipOf(files, declared));

describe("the same child is read from", () => {
  test.each([
    ["a zip", { "Lab/Léa/a.cha": first, "Lab/Léa/b.cha": second, "Lab/0types.txt": "@Types: long" }],
    ["a zip made on Windows", { "Lab\\Léa\\": "", "Lab\\Léa\\A.CHA": first, "Lab\\Léa\\B.CHA": second }],
    [
      "a zip made on a Mac",
      {
        "Le\u0301a/a.cha": first,
        "Le\u0301a/b.cha": second,
        "__MACOSX/Le\u0301a/._a.cha": "\0\x05",
        "Le\u0301a/._b.cha": "\0",
      },
    ],
  ])("%s", async (title, files) => {
    const { names, child } = await read(zipped(`${title}.ZIP`, files), { children: "léa" });
    expect([names, heard(child)]).toEqual([["Léa"], HEARD]);
  });

  test("a folder, or everything in it named one by one", async () => {
    const files = { "b.cha": second, "a.cha": first, "0types.txt": "not speech", "0metadata.cdc": "Title: x" };
    const paths = Object.entries(files).map(([name, text]) => space.write(`my données/Léa/${name}`, text));
    symlinkSync("..", space.path("my données/Léa/loop"));
    for (const inputs of [space.path("my données"), paths]) {
      const { names, child } = await read(inputs);
      expect([names, heard(child)]).toEqual([["Léa"], HEARD]);
    }
  });
});

describe("a transcript given twice", () => {
  const original = space.write("copies/Ann/a.cha", first);
  space.write("copies/Ann/b.cha", second);

  test("is heard once, under its own name", async () => {
    space.write("dup/Ann/a copy.cha", first);
    space.write("dup/Ann/a.cha", first);
    const { child, warnings } = await read(space.path("dup"));
    expect(sessionNames(child)).toEqual(["a.cha"]);
    expect(warnings).toMatch(/left out 1 transcript given twice.*a copy\.cha/);
    expect(heard((await read([space.path("copies"), original])).child)).toEqual(HEARD);
  });

  test("is heard once, whatever its line ends and byte-order mark", async () => {
    space.write("saved/Ann/a.cha", first);
    space.write("saved/Ann/a (Windows).cha", first.replaceAll("\n", "\r\n"));
    space.write("saved/Ann/a (Notepad).cha", `\ufeff${first}`);
    const { child, warnings } = await read(space.path("saved"));
    expect(sessionNames(child)).toEqual(["a.cha"]);
    expect(warnings).toContain("left out 2 transcripts given twice");
  });

  test("in a zip and its unpacked folder makes one child", async () => {
    const zip = zipped("download.zip", { "Ann/a.cha": first, "Ann/b.cha": second });
    const { children, warnings } = await read([space.path("copies"), zip]);
    expect(children.map(heard)).toEqual([HEARD]);
    expect(warnings).toContain("its transcripts are copies");
  });

  test("under two children is reported, and pooled once", async () => {
    const { child, warnings } = await read([space.path("copies"), space.write("Bea/a.cha", first)], { pool: true });
    expect(heard(child)).toEqual(HEARD);
    expect(warnings).toContain("Bea: it shares 1 transcript with Ann");
  });

  test("in two versions is refused", async () => {
    const zip = zipped("copies.zip", { "Ann/a.cha": second });
    expect(await refusalOf([space.path("copies"), zip])).toContain("different versions of one transcript");
  });
});

describe("a refusal names the file and the fix:", () => {
  test("a zip whose names are in an old code page, in which two children would read alike", async () => {
    const zip = zipped("old.zip", { "Zoé/a.cha": first, "Zoë/b.cha": second }, { encoding: "latin1" });
    expect(await refusalOf(zip)).toMatch(/old\.zip: the name Zo.\/a\.cha is not UTF-8\. Unpack/);
  });

  const whole = zipOf({ "Ann/a.cha": first });

  test.each([
    ["xml.zip", zipOf({ "Ann/a.xml": "<CHAT/>", "0types.txt": "x", "notes.txt": "x" }), /XML edition.*CHAT edition/],
    ["login.zip", "\ufeff\n<!DOCTYPE html><title>Log in</title>", /web page.*Log in/],
    ["short.zip", whole.subarray(0, -30), /not a whole zip.*Download it again/],
    ["checksum.zip", zipOf({ "a.cha": first }, { crc: 1 }), /a\.cha: the zip is damaged.*checksum/],
    ["understated.zip", zipOf({ "a.cha": first.repeat(99) }, { size: 100 }), /a\.cha: the zip is damaged/],
    ["expanding.zip", zipOf({ "a.cha": first }, { size: 4e9 }), /4,000 MB, over the limit of 100 times/],
    ["large.zip", zipOf({ "a.cha": first }, { size: 21e6 }), /over 20 MB/],
    ["photos.zip", zipOf({ "a.jpg": "x" }), /no CHAT transcripts/],
    ["nested.zip", zipOf({ "Brown.zip": whole }), /other zips. Unpack/],
    ["empty.zip", "", /is empty/],
    ["empty.cha", "", /is empty/],
    ["empty.csv", "", /is empty/],
    ["latin1.cha", Buffer.from(first, "latin1"), /not UTF-8. Save/],
    ["latin1.txt", Buffer.from("le café", "latin1"), /not UTF-8. Save/],
    ["utf16.cha", Buffer.from(second, "utf16le"), /not UTF-8. Save/],
    ["utf16.tsv", Buffer.from("\ufeffgloss\nhi", "utf16le"), /not UTF-8. Save/],
    ["prose.cha", "Once upon a time", /not CHAT/],
    ["sheet.xlsx", whole, /Save the spreadsheet as CSV/],
  ])("%s", async (name, content, expected) => {
    const message = await refusalOf(space.write(name, content));
    expect(message).toContain(space.path(name));
    expect(message).toMatch(expected);
  });

  test("a transcript over the size limit", async () => {
    truncateSync(space.write("huge.cha", first), 20_000_001);
    expect(await refusalOf(space.path("huge.cha"))).toMatch(/huge\.cha: it is over 20 MB.*Split/);
  });

  test("a folder of zips", async () => {
    space.write("downloads/Brown.zip", whole);
    expect(await refusalOf(space.path("downloads"))).toMatch(/Name the zips.*Brown\.zip/);
  });

  test("a missing path, which leaves no database behind", () => {
    expect(space.refusal("run", "Brwon.zip")).toContain("Brwon.zip: no such file or folder");
    expect(existsSync(space.path("results.db"))).toBe(false);
  });
});
