import * as v from "valibot";
import { type Kind, orOff, whole } from "./setting.js";

/** A list once it has been read. Its words are stored with a run's settings, and so are part of the run's name. */
export interface WordList {
  readonly name: string;
  readonly words: readonly string[];
}

/** The name of a built-in list, the path of a file, or the words themselves. */
export type WordListSource = string | { readonly name?: string; readonly words: readonly string[] };

const name = v.pipe(v.string(), v.nonEmpty());

const wordList: Kind<WordListSource, WordListSource> = {
  schema: v.union([
    name,
    v.strictObject({ name: v.optional(name), words: v.pipe(v.array(name), v.nonEmpty()) }),
  ]) as v.GenericSchema<WordListSource, WordListSource>,
  allowed:
    'the name of a built-in word list, the path of a file of words, or a table such as { words = ["dog", "cup"] }',
  placeholder: "LIST",
};

/** Mintz (2003), footnote 7 and section 4.2. */
export const RESTRICT_SETTINGS = {
  frameWords: {
    ...orOff(wordList),
    help: "keep only the promoted frames made of these words: closed-class, or a file of words",
  },
  minInFrame: { ...orOff(whole(1)), help: "tokens that a word needs in a frame, before merging" },
};

/** Mintz (2003), section 4.3. */
export const NAME_SETTINGS = {
  knownNouns: {
    ...orOff(wordList),
    help: "name noun and verb categories from these known nouns: concrete-nouns, or a file of words",
  },
};

export const WORD_LIST_KEYS = ["frameWords", "knownNouns"] as const;
