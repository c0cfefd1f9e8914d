import { withRoom } from "../base/arrays.js";
import { Lexicon } from "../base/lexicon.js";
import { PairTable } from "../base/pair-table.js";
import { NO_CLASS } from "../base/speech.js";
import { ChatReader } from "../chat/chat-reader.js";
import { NO_TAG, TagTable } from "../chat/transcript.js";
import { LabelMap, type TagSet, tagSetVote } from "./label-map.js";

/** The numbering of words, tags and classes that everything read together shares. */
export class Encoding {
  readonly lexicon = new Lexicon();
  readonly tags = new TagTable();
  readonly chat = new ChatReader(this.lexicon, this.tags);
  /** The label map works on strings, so each (word, tag) pair is looked up in it only once. */
  private readonly taggedWords = new PairTable();
  private readonly classes: number[] = [];
  /** By word: its latest tag, and in the low byte its class under that. A word seldom changes its tag. */
  private latest = new Int32Array(0);
  private latestTagSet: TagSet = "mor";
  private readonly votes: number[] = [];

  constructor(readonly labelMap: LabelMap = new LabelMap()) {}

  /** Above 0 if these are Universal Dependencies tags. It matters because `part` means another thing in MOR. */
  voteOnTagSet(tags: ArrayLike<number>): number {
    const { votes } = this;
    while (votes.length < this.tags.tags.length) votes.push(tagSetVote(this.tags.tags[votes.length].name));
    let lead = 0;
    for (let i = 0; i < tags.length; i++) lead += votes[tags[i]];
    return lead;
  }

  classesOf(words: Int32Array, tags: Int32Array, tagSet: TagSet): Uint8Array {
    if (tagSet !== this.latestTagSet) this.latest.fill(0);
    this.latestTagSet = tagSet;
    this.latest = withRoom(this.latest, this.lexicon.spellings.length);
    const { latest } = this;
    const classes = new Uint8Array(words.length);
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      const tag = tags[at];
      if (latest[word] >>> 8 !== tag) latest[word] = (tag << 8) | this.classOf(word, tag, tagSet);
      classes[at] = latest[word];
    }
    return classes;
  }

  private classOf(word: number, tag: number, tagSet: TagSet): number {
    const id = this.taggedWords.idOf(word, tagSet === "ud" ? ~tag : tag);
    if (id === this.classes.length) this.classes.push(tag === NO_TAG ? NO_CLASS : this.lookUp(word, tag, tagSet));
    return this.classes[id];
  }

  private lookUp(word: number, tag: number, tagSet: TagSet): number {
    const { name, copular } = this.tags.tags[tag];
    return this.labelMap.classOf(this.lexicon.spellings[word], copular ? `${name}:cop` : name, tagSet);
  }
}
