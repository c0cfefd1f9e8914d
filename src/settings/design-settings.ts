import * as v from "valibot";
import { AGE_UNITS } from "../corpus/table-ages.js";
import { age, choice, itemsOf, type Kind, orOff, several, text, toggle, whole } from "./setting.js";

export const ORDERINGS = ["age", "reversed", "sessions", "utterances"] as const;
export type Ordering = (typeof ORDERINGS)[number];

export function isShuffled(ordering: string): boolean {
  return ordering === "sessions" || ordering === "utterances";
}

const MAX_SHUFFLES = 1_000_000;

const childName = text("NAME", "a child's name");
const childChoice = v.union([
  v.pipe(
    childName.schema,
    v.transform((name) => ({ name })),
  ),
  v.strictObject({ name: childName.schema, minAge: v.optional(age.schema), maxAge: v.optional(age.schema) }),
]);
const child: Kind<v.InferInput<typeof childChoice>, { name: string; minAge?: number; maxAge?: number }> = {
  schema: childChoice,
  allowed: 'a child\'s name, or a table such as { name = "Eve", max-age = "2;03" }',
  placeholder: "NAME",
};

/** What is heard, and what it is scored against. */
export const INPUT_SETTINGS = {
  children: {
    ...several(child, itemsOf),
    help: "only these children, by folder name; * matches anything (default: all)",
  },
  minAge: { ...orOff(age), help: "leave out sessions before this age: '2;00', '2;04.15' or months" },
  maxAge: { ...orOff(age), help: "leave out sessions after this age" },
  roles: {
    ...several(text("ROLE", "a role or a speaker's code"), itemsOf),
    help: "hear only these roles or codes (default: every person but children)",
  },
  ageUnit: {
    ...choice(AGE_UNITS),
    placeholder: "UNIT",
    help: "the unit of the ages in a table: days (childes-db) or months (childesr)",
  },
  labels: {
    ...text("FILE", "the path of a label map"),
    help: "a label map to score against instead of the built-in one",
  },
  pool: { ...toggle, help: "join the children into one stream, by age" },
};

/** The orders that it is heard in, and what is kept. */
export const ORDER_SETTINGS = {
  orderings: { ...several(choice(ORDERINGS), itemsOf), help: `the order of the input: ${ORDERINGS.join(", ")}` },
  shuffles: { ...whole(1, MAX_SHUFFLES), help: "shuffles of each kind (default: 999)" },
  seed: { ...whole(0, 2 ** 31 - 1), help: "the seed of the shuffles (default: 1)" },
  replicate: { ...whole(1, MAX_SHUFFLES), help: "which shuffle to run, and store in full (default: 1)" },
  members: { ...toggle, help: "store the categories and words of unshuffled runs (default: true)" },
};
