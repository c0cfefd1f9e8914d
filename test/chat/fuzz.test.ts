import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { FramelearnError } from "framelearn";
import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { heard, read, refusalOf } from "../support/reading.js";
import { ROOT, workspace } from "../support/workspace.js";
import { zipOf } from "../support/zip.js";

const space = workspace();
const RUNS = { seed: 2003, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

/** Pieces of a main line, each with the words that it leaves. */
const word = fc.constantFrom(
  ...[
    ["Dog", "dog"],
    ["(be)cause", "because"],
    ["wug@c", "wug"],
    ["no:", "no"],
    ["↫g-g↫goat", "goat"],
    ["cafe\u0301", "café"],
    ["sail+boat", "sail+boat"],
    ["⌈yes⌉", "yes"],
    ["yyy", "xxx"],
    ["&-um"],
    ["&=laughs"],
    ["0is"],
  ].map(([text, ...words]) => ({ text, words })),
);
const silent = fc.constantFrom("(.)", "(1.5)", ",", "‡", "\x151_2\x15", "\n\t").map((text) => ({ text, words: [] }));
const joined = (pieces) => ({
  text: pieces.map(({ text }) => text).join(" "),
  words: pieces.flatMap(({ words }) => words),
});
const { line } = fc.letrec((tie) => ({
  line: fc
    .array(fc.oneof({ maxDepth: 4 }, word, word, silent, tie("coded")), { minLength: 1, maxLength: 5 })
    .map(joined),
  coded: fc
    .tuple(
      fc.oneof(
        { maxDepth: 4 },
        word,
        tie("line").map(({ text, words }) => ({ text: `<${text}>`, words })),
      ),
      fc.constantFrom("", " "),
      fc.constantFrom("[/]", "[//]", "[!]", "[= a, <b> c.]", "[x 3]", "[>]", "[:: fork]", "[: have to]", "[: is] [/]"),
    )
    .map(([{ text, words }, gap, code]) => ({
      text: text + gap + code,
      words: code.includes("[/") ? [] : code === "[: have to]" ? ["have", "to"] : words,
    })),
}));

test("generated CHAT gives the words that were put in it, each with its tag", async () => {
  const saved = fc.tuple(fc.array(line, { minLength: 1 }), fc.constantFrom("\n", "\r\n", "\r"));
  await fc.assert(
    fc.asyncProperty(saved, async ([lines, lineEnd]) => {
      const tiers = lines.map(({ text, words }) => {
        const items = words.filter((word) => word !== "xxx").map((word) => `n|${word}`);
        return `*MOT:\tgo ${text} . [+ x]\n%mor:\tv|go ${items.join(" cm|cm ")} .\n`;
      });
      const { child } = await read(space.write("generated.cha", tiers.join("").replaceAll("\n", lineEnd)));
      const tagged = (word) => (word === "xxx" ? word : `${word}/noun`);
      expect(heard(child)).toEqual(lines.map(({ words }) => ["go/verb", ...words.map(tagged)].join(" ")));
    }),
    RUNS,
  );
});

const CASES = join(ROOT, "test/chat/cases");
const transcripts = readdirSync(CASES)
  .filter((name) => name.endsWith(".cha"))
  .map((name) => readFileSync(join(CASES, name)));
const SAMPLES = {
  cha: transcripts,
  csv: [
    Buffer.from(
      'transcript_id,utterance_order,speaker_role,target_child_age,part_of_speech,gloss\n1,1,Mother,730.5,pro v,"you, go"\n1,2,Target_Child,730.5,n,boat\n2,1,Father,2;06.,NA,yyy no\n',
    ),
  ],
  txt: [Buffer.from("you/pro see/v the/det café/n .\r\nxxx and/or 0\n")],
  zip: [zipOf({ "Ann/a.cha": transcripts[0], "Ann/b.cha": transcripts[1] })],
};
const MARKS = [
  ...'[]<>|~$^#@*%:;,"/&0+()\t\n\r \0\x15↫⌈\ufeff',
  "[/]",
  "[:",
  "[e]",
  "%mor:",
  "%gra:",
  "*MOT:",
  "@End",
  "@ID:",
  "aux|be",
  "9".repeat(400),
  "__proto__",
];
const edit = fc.record({
  at: fc.nat().map((n) => (n * 2654435761) % 2 ** 32),
  cut: fc.constantFrom(0, 0, 1, 1, 4, 40),
  insert: fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom("", ...MARKS) },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 4 }) },
  ),
});

function mutate(sample, edits, keepLength) {
  return edits.reduce((bytes, { at, cut, insert }) => {
    const [start, inserted] = [at % (bytes.length + 1), Buffer.from(insert)];
    return Buffer.concat([
      bytes.subarray(0, start),
      inserted,
      bytes.subarray(start + (keepLength ? inserted.length : cut)),
    ]);
  }, sample);
}

test.each(Object.entries(SAMPLES))("a mutated .%s file is read soundly or refused", async (extension, samples) => {
  const edits = fc.array(edit, { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), edits, async (sample, edits) => {
      const file = space.write(`mutated.${extension}`, mutate(sample, edits, extension === "zip"));
      const { children = [] } = await read(file).catch((error) => {
        if (error instanceof FramelearnError) return {};
        throw error;
      });
      for (const child of children) {
        const tokens = heard(child).flatMap((utterance) => utterance.split(" "));
        expect(tokens.filter((token) => !/[\p{L}\p{N}]/u.test(token))).toEqual([]);
        expect(tokens.filter((token) => token !== "xxx").length).toBe(
          child.sessions.reduce((sum, { wordCount }) => sum + wordCount, 0),
        );
        expect(child.sessions.every(({ ageMonths }) => Number.isFinite(ageMonths ?? 0))).toBe(true);
      }
    }),
    RUNS,
  );
});

test("an age with too many digits is no age", async () => {
  for (const age of ["2;0315", `${"9".repeat(400)};`])
    expect((await read(space.write("aged.cha", chat(age, ["hi"])))).child.sessions[0].ageMonths).toBeNull();
});

test("an indented utterance or tier is not taken for a continuation", async () => {
  const text = "  *MOT:\tyou\n   go .\n  %mor:\tpro|you v|go .\n\t*MOT:\tno .\n%com:\tas in\n\t*MOT: yes\n";
  expect(heard((await read(space.write("indented.cha", text))).child)).toEqual(["you/pronoun go/verb", "no"]);
});

describe("CHAT is refused, with its line, for", () => {
  test.each([
    ["groups nested past the limit", `${"<".repeat(51)}a${">".repeat(51)}`, "nest more than 50 deep"],
    ["a word past the limit", "a".repeat(1001), "a word is longer than 1,000"],
    ["a line past the limit", "a\n\t".repeat(40_000), "longer than 100,000"],
    ["an open bracket", "a [= b", "a [ is never closed"],
  ])("%s", async (_, text, expected) => {
    const message = await refusalOf(space.write("bad.cha", chat("2;00.", ["hi"]).replace("hi .", text)));
    expect(message).toContain("bad.cha:5: ");
    expect(message).toContain(expected);
  });
});
