import { delimiters, hasTextAt, SPACE } from "./bytes.js";
import { AWAITING_TAG } from "./main-line.js";
import { readMorItem } from "./mor-item.js";
import type { Text } from "./text.js";
import { TokenCache } from "./token-cache.js";
import { ALIGNED, type Alignment, MISALIGNED, NO_TAG, type TagTable, UNTAGGED } from "./transcript.js";
import type { TranscriptBuilder } from "./transcript-builder.js";

const DELIMITERS = delimiters("");

interface EncodedItem {
  readonly tag: number;
  readonly auxiliary: boolean;
  readonly relations: number;
  readonly hostRelation: number;
}

/** Where a tier's text lies in the file. An absent tier starts at -1. */
export interface Tier {
  start: number;
  end: number;
}

/** Pairs an utterance's words with the items of its `%mor` line, and finds its copulas in `%gra`. */
export class TagAligner {
  /** The meaning of an item is its place in `kinds`. Stems are of no interest, so there are few of those. */
  private readonly items: TokenCache;
  private readonly kinds: EncodedItem[] = [];
  /** How far `%gra` has been read for this utterance: the position, and the items before it. */
  private graAt = 0;
  private graItemsPassed = 0;

  constructor(
    private readonly text: Text,
    tags: TagTable,
    private readonly out: TranscriptBuilder,
  ) {
    const places = new Map<string, number>();
    this.items = new TokenCache(text, DELIMITERS, (item) => {
      const { tag: name, relations, hostRelation } = readMorItem(item);
      const tag = name === null ? NO_TAG : tags.idOf(name);
      const key = `${tag} ${relations} ${hostRelation}`;
      const place =
        places.get(key) ??
        this.kinds.push({ tag, auxiliary: name?.toLowerCase() === "aux", relations, hostRelation }) - 1;
      places.set(key, place);
      return place;
    });
  }

  /** Tags the words from `firstWord` on, or leaves them all untagged if the counts differ. */
  align(firstWord: number, mor: Tier, gra: Tier): Alignment {
    if (mor.start >= 0 && this.pair(firstWord, mor, gra)) return ALIGNED;
    const { tags, wordCount } = this.out;
    for (let word = firstWord; word < wordCount; word++) tags[word] = NO_TAG;
    return mor.start < 0 ? UNTAGGED : MISALIGNED;
  }

  private pair(firstWord: number, mor: Tier, gra: Tier): boolean {
    const { bytes } = this.text;
    const { tags, wordCount } = this.out;
    this.graAt = gra.start;
    this.graItemsPassed = 0;
    let word = firstWord;
    let relation = 0;
    for (let at = mor.start; at < mor.end; at++) {
      if (DELIMITERS[bytes[at]] !== 0) continue;
      const item = this.kinds[this.items.scan(at)];
      at = this.items.end;
      if (item.tag !== NO_TAG) {
        while (word < wordCount && tags[word] !== AWAITING_TAG) word++;
        if (word === wordCount) return false;
        const copular = item.auxiliary && gra.start >= 0 && this.isCopula(bytes, gra, relation + item.hostRelation);
        tags[word++] = copular ? item.tag + 1 : item.tag;
      }
      relation += item.relations;
    }
    while (word < wordCount && tags[word] !== AWAITING_TAG) word++;
    return word === wordCount;
  }

  private isCopula(bytes: Buffer, gra: Tier, relation: number): boolean {
    let at = this.graAt;
    for (; this.graItemsPassed <= relation; this.graItemsPassed++) {
      while (at < gra.end && bytes[at] <= SPACE) at++;
      this.graAt = at;
      if (at === gra.end) return false;
      while (at < gra.end && bytes[at] > SPACE) at++;
      this.graAt = at;
    }
    return hasTextAt(bytes, at - 4, "|cop");
  }
}
