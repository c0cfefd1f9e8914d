import { FramelearnError } from "../base/errors.js";
import { EDGE, GAP, normalizeWord } from "../base/lexicon.js";
import type { Batch } from "../base/speech.js";
import { NO_TAG } from "../chat/transcript.js";
import type { Encoding } from "./encoding.js";
import { type TagSet, tagSetOf } from "./label-map.js";

/** One utterance that the learner hears. */
export interface Utterance {
  /** `xxx` is a gap. */
  readonly words: readonly string[];
  /** MOR or Universal Dependencies tags, one for each word. Only scoring reads them. */
  readonly tags?: readonly (string | null)[];
  readonly session?: string;
  readonly ageMonths?: number | null;
}

export interface LiveBatch extends Batch {
  /** What its tags were read as, going by all the tags so far. */
  readonly tagSet: TagSet;
}

/** Encodes utterances one at a time, until they are taken as a batch. */
export class UtteranceBuffer {
  wordCount = 0;
  session: string | null = null;
  private ageMonths: number | null = null;
  private utteranceCount = 0;
  private words: number[] = [];
  private tags: number[] = [];
  private tagSetLead = 0;
  /** By the word as it was given, so that each spelling is normalised once. */
  private readonly ids = new Map<string, number>();

  constructor(private readonly encoding: Encoding) {}

  add({ words, tags, session, ageMonths }: Utterance): void {
    if (tags && tags.length !== words.length) {
      throw new FramelearnError(
        `An utterance has ${words.length} words and ${tags.length} tags. Use null for a word with no tag.`,
      );
    }
    const { encoding } = this;
    const ids = words.map((word) => this.idOf(word));
    if (ids.every((id) => id <= GAP)) return;
    const tagIds = tags?.map((tag) => (tag ? encoding.tags.idOf(tag) : NO_TAG)) ?? [];
    this.tagSetLead += encoding.voteOnTagSet(tagIds);
    for (let i = 0; i < ids.length; i++) {
      if (ids[i] === EDGE) continue;
      this.words.push(ids[i]);
      this.tags.push(tags && ids[i] !== GAP ? tagIds[i] : NO_TAG);
      if (ids[i] !== GAP) this.wordCount++;
    }
    this.words.push(EDGE);
    this.tags.push(NO_TAG);
    this.utteranceCount++;
    this.session = session ?? null;
    this.ageMonths = ageMonths ?? null;
  }

  take(): LiveBatch {
    const { wordCount, utteranceCount, session, ageMonths, encoding } = this;
    const words = new Int32Array(this.words);
    const tagSet = tagSetOf(this.tagSetLead);
    const classes = encoding.classesOf(words, new Int32Array(this.tags), tagSet);
    this.words = [];
    this.tags = [];
    this.wordCount = this.utteranceCount = 0;
    return {
      words,
      classes,
      wordCount,
      utteranceCount,
      spellings: encoding.lexicon.spellings,
      labelSet: encoding.labelMap.labelSet,
      session,
      ageMonths,
      tagSet,
    };
  }

  /** `EDGE` for a blank, which splitting a line at spaces can leave. */
  private idOf(word: string): number {
    let id = this.ids.get(word);
    if (id === undefined) {
      const spelling = normalizeWord(word.trim());
      id = spelling === "" ? EDGE : this.encoding.lexicon.idOf(spelling);
      this.ids.set(word, id);
    }
    return id;
  }
}
