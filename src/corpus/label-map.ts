import * as v from "valibot";
import { digestOf } from "../base/digest.js";
import { FramelearnError } from "../base/errors.js";
import { readToml } from "../base/files.js";
import { normalizeWord } from "../base/lexicon.js";
import { packagePath } from "../base/package.js";
import { type Labelling, type LabelSet, NO_CLASS } from "../base/speech.js";

export type TagSet = "mor" | "ud";

const MAX_CLASSES = 255;

const names = v.optional(v.array(v.string()), []);
const ClassSchema = v.strictObject({
  mor: names,
  ud: names,
  words: names,
  expanded: v.optional(v.string()),
  standard: v.optional(v.string()),
});

/** Turns a tagged word into its true class. `data/labels.toml` describes the format. */
export class LabelMap {
  readonly labelSet: LabelSet;
  readonly digest: string;
  private readonly rules = {
    mor: new Map<string, number>(),
    ud: new Map<string, number>(),
    words: new Map<string, number>(),
  };
  private readonly byName: Map<string, number>;

  constructor(file: string = packagePath("data", "labels.toml")) {
    const definitions = readDefinitions(file);
    const classes = ["", ...definitions.keys()];
    for (const [name, definition] of definitions) {
      for (const kind of ["mor", "ud", "words"] as const) {
        for (const key of definition[kind].map(normalizeWord)) {
          const earlier = classes[this.rules[kind].get(key) ?? NO_CLASS];
          if (earlier && earlier !== name)
            throw new FramelearnError(`${file}: "${key}" is under both [${earlier}] and [${name}].`);
          this.rules[kind].set(key, classes.indexOf(name));
        }
      }
    }
    this.byName = new Map(classes.map((name, id) => [normalizeWord(name), id]));
    const expanded = Array.from(definitions, ([name, definition]) => definition.expanded ?? name);
    const standard = expanded.map(
      (label, i) => definitions.get(classes[i + 1])?.standard ?? definitions.get(label)?.standard ?? label,
    );
    this.labelSet = { classes, expanded: labelling(expanded), standard: labelling(standard) };
    this.digest = digestOf([...definitions]);
  }

  classOf(word: string, tag: string, tagSet: TagSet): number {
    // A map written for one tag set serves whichever the input seems to have.
    const tags = [this.rules[tagSet], this.rules.mor, this.rules.ud].find(({ size }) => size > 0) ?? this.rules.mor;
    const whole = tag.toLowerCase();
    return (
      this.rules.words.get(word.split("'")[0]) ??
      tags.get(`${whole}|${word}`) ??
      tags.get(whole) ??
      tags.get(whole.split(":")[0]) ??
      this.byName.get(whole) ??
      NO_CLASS
    );
  }
}

function readDefinitions(file: string): Map<string, v.InferOutput<typeof ClassSchema>> {
  const result = v.safeParse(v.record(v.string(), ClassSchema), readToml(file));
  if (!result.success) {
    throw new FramelearnError(
      `${file}: ${v.getDotPath(result.issues[0])} is not allowed here. Each class is a table with the lists mor, ud and words, and the names expanded and standard.`,
    );
  }
  const definitions = new Map(Object.entries(result.output));
  if (definitions.size === 0 || definitions.size > MAX_CLASSES) {
    throw new FramelearnError(`${file}: a label map needs from 1 to ${MAX_CLASSES} classes.`);
  }
  return definitions;
}

function labelling(labelOfEachClass: string[]): Labelling {
  const names = ["", ...new Set(labelOfEachClass)];
  return { names, ofClass: [0, ...labelOfEachClass.map((label) => names.indexOf(label))] };
}

const ONLY_UD = new Set(["noun", "verb", "pron", "adp", "intj", "propn", "cconj", "sconj"]);
const ONLY_MOR = new Set(["n", "v", "pro", "prep", "co"]);

/** 1 for a tag that only Universal Dependencies uses, -1 for one that only MOR does, and 0 for the rest. */
export function tagSetVote(tag: string): number {
  const name = tag.toLowerCase();
  if (ONLY_UD.has(name)) return 1;
  return name !== "n:let" && ONLY_MOR.has(name.split(":")[0]) ? -1 : 0;
}

/** The tag set that a sum of votes points to. */
export function tagSetOf(votes: number): TagSet {
  return votes > 0 ? "ud" : "mor";
}
