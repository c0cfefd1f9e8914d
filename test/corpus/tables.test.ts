import { describe, expect, test } from "vitest";
import { chat } from "../support/chat.js";
import { heard, read, refusalOf, sessionNames } from "../support/reading.js";
import { workspace } from "../support/workspace.js";

const space = workspace();
const HEADER = "transcript_id,utterance_order,speaker_role,target_child_name,target_child_age,part_of_speech,gloss";
const ROWS = [
  "9,1,Mother,Ann,730.5,pro v det n,You see yyy the Sail+boat",
  "9,2,Target_Child,Ann,730.5,n,boat",
  "9,3,Mother,Ann,730.5,det,the ice_cream",
  "10,1,Father,Ann,730.5,NA,don't",
  "8,1,Mother,Ann,1095.75,n,café",
];
const HEARD = ["you/pronoun see/verb xxx the/determiner sail+boat/noun", "the ice_cream", "don't", "café/noun"];
const CLEAN = [HEADER, ...ROWS].join("\n");

let tables = 0;
const table = (text, extension = "csv") => space.write(`t${tables++}.${extension}`, text);
const mapCells = (change) =>
  CLEAN.split("\n")
    .map((row, i) => change(row.split(","), i).join(","))
    .join("\n");
const agesOf = ({ sessions }) => sessions.map(({ ageMonths }) => ageMonths);

test("a table gives the words and classes that CHAT gives", async () => {
  const { child } = await read(table(CLEAN));
  const lines = ["You/pro see/v yyy the/det Sail+boat/n", "CHI: boat/n", "the/det ice_cream", "FAT: don't", "café/n"];
  expect(heard(child)).toEqual(heard((await read(space.write("Ann/a.cha", chat("2;00.", lines)))).child));
  expect([child.name, sessionNames(child)]).toEqual(["Ann", ["9", "10", "8"]]);
  expect([...child.sessions[0].said].map((word) => child.sessions[0].spellings[word])).toEqual(["boat", "#"]);
});

test("a row whose tags do not line up keeps its words, and is reported with its line", async () => {
  expect((await read(table(`Exported today\n\n${CLEAN}`))).warnings).toMatch(
    /do not line up in 1 utterance.*\.csv:6\)/,
  );
});

test.each([
  ["tabs", CLEAN.replaceAll(",", "\t"), "tsv"],
  ["semicolons and decimal commas", CLEAN.replaceAll(",", ";").replaceAll(".", ","), "csv"],
  ["a byte-order mark, CRLF and empty rows", `\ufeff${CLEAN}\n,,,,,,\n\n`.replaceAll("\n", "\r\n"), "CSV"],
  ["R's quotes and row names", mapCells((cells, i) => [i || "", ...cells].map((cell) => `"${cell}"`)), "csv"],
  [
    "spaces after commas, and capitals in the header",
    CLEAN.replace(HEADER, HEADER.toUpperCase()).replaceAll(",", ", "),
    "csv",
  ],
  [
    "row names that have no heading, as from write.table",
    mapCells((cells, i) => (i ? [`"${i}"`, ...cells] : cells)).replaceAll(",", "\t"),
    "tsv",
  ],
  [
    "quotes, and a comma after each row",
    mapCells((cells, i) => [...cells.map((cell) => `"${cell}"`), ...(i ? [""] : [])]),
    "csv",
  ],
  ["rows in any order", [HEADER, ...ROWS.toReversed()].join("\n"), "csv"],
  ["itself joined on again", `${CLEAN}\n${CLEAN}`, "csv"],
  ["a row of totals", `${CLEAN}\nTotal,8,,,4017.75,,`, "csv"],
  ["ages as in CHAT", CLEAN.replaceAll("730.5", "2;00.").replace("1095.75", "3;0"), "csv"],
  [
    "speakers' codes for roles",
    CLEAN.replace("_role", "_code").replaceAll("Mother", "MOT").replace("Target_Child", "CHI"),
    "csv",
  ],
])("a table is read the same with %s", async (_, text, extension) => {
  const { child } = await read(table(text, extension));
  expect([heard(child), agesOf(child)]).toEqual([HEARD, [24, 24, 36]]);
});

describe("ages", () => {
  const inMonths = CLEAN.replaceAll("730.5", "24").replace("1095.75", "36");
  const adultsOnly = inMonths.replace(/.*Target_Child.*\n/, "");

  test("are read as days, saying so, where months would make the child an adult", async () => {
    expect((await read(table(CLEAN))).warnings).toMatch(/read as days, since in months the child would be 60 years/);
  });

  test("are read as months, saying so, where days would make a newborn talk", async () => {
    const { child, warnings } = await read(table(inMonths));
    expect(agesOf(child)).toEqual([24, 24, 36]);
    expect(warnings).toContain("read as months");
  });

  test("that could be either are refused until the unit is set", async () => {
    const file = table(adultsOnly);
    expect(space.refusal("run", file)).toMatch(/days or months.*--age-unit/);
    expect(space.run("run", file, "--age-unit", "months")).toContain("Ann: 3 sessions, 2;00 to 3;00");
    expect(agesOf((await read(file, { ageUnit: "days" })).child)[2]).toBeCloseTo(36 / 30.4375);
  });

  test("in years are not taken for months", async () => {
    expect(await refusalOf(table(CLEAN.replaceAll("730.5", "2").replace("1095.75", "3")))).toContain("--age-unit");
  });

  test("in a unit that is set but cannot be right give a warning", async () => {
    expect((await read(table(CLEAN), { ageUnit: "months" })).warnings).toContain("check --age-unit");
  });
});

test("a table's children are told apart by id, and named by corpus where they share a name", async () => {
  const rows = ["Brown,1,Eve,a", "Wells,2,Eve,b", "Wells,3,Tom,c", "Wells,4,Tom,d", "Wells,5,NA,e"];
  const file = table(["corpus_name,target_child_id,target_child_name,gloss", ...rows].join("\n"));
  const { names, warnings } = await read(file);
  expect(names).toEqual(["Brown/Eve", "Tom-3", "Tom-4", "Wells/Eve", "child-5"]);
  expect(warnings).toContain("so every row is heard");
  expect(heard((await read(file, { children: "Wells/Eve" })).child)).toEqual(["b"]);
});

test("inspect --json gives a line for each of a table's chosen transcripts", () => {
  const lines = space.run("inspect", table(CLEAN), "--json", "--max-age", "2;06").trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).utterances.length)).toEqual([3, 1]);
});

test.each([
  ["no gloss", CLEAN.replace("gloss", "text"), /no column is named gloss/],
  ["no rows", HEADER, /a header and no rows/],
  ["a row for each word", CLEAN.replace("utterance_order", "token_order"), /:1: .*get_utterances/],
  ["a column twice", CLEAN.replace("part_of_speech", "gloss"), /:1: two columns are named gloss/],
  ["a comma that is not quoted", CLEAN.replace("the ice", "well, the ice"), /:4: the row has 8 cells/],
  ["its end cut off", CLEAN.slice(0, -12), /:6: .*cut short/],
  ["an open quote", CLEAN.replace(",boat", ',"boat'), /:3: a quoted cell is not closed/],
  ["an age that could have thousands", CLEAN.replace("1095.75", '"1,095"'), /:6: target_child_age is "1,095"/],
  ["two ages for a transcript", CLEAN.replace("730.5,det,", "731,det,"), /:4: transcript 9 has the age "731"/],
  [
    "too many transcripts",
    `transcript_id,gloss\n${Array.from({ length: 100_001 }, (_, i) => `${i},a\n`).join("")}`,
    /:100002: .*100,000 transcripts/,
  ],
  ["a row over the limit", `${CLEAN}${" a".repeat(50_001)}`, /:6: the line is longer than 100,000/],
])("a table with %s is refused", async (_, text, expected) => {
  expect(await refusalOf(table(text))).toMatch(expected);
});
