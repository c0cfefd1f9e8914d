import { GAP, type Lexicon } from "../base/lexicon.js";
import {
  BULLET,
  CLOSE_BRACKET,
  COLON,
  delimiters,
  find,
  GREATER_THAN,
  hasTextAt,
  LESS_THAN,
  LineProblem,
  OPEN_BRACKET,
  PLUS,
  SLASH,
  SPACE,
} from "./bytes.js";
import { readMainToken } from "./main-token.js";
import type { Text } from "./text.js";
import { TokenCache } from "./token-cache.js";
import { NO_TAG } from "./transcript.js";
import type { TranscriptBuilder } from "./transcript-builder.js";

/** Stands in for the tag of a word that should have an item on the `%mor` line. */
export const AWAITING_TAG = -1;

export const MAX_GROUP_DEPTH = 50;

const DELIMITERS = delimiters("[]<>\u0015");

interface EncodedToken {
  readonly words: Int32Array;
  readonly takesCodes: boolean;
  readonly inParentheses: boolean;
}

/** Reads the spoken words of `*CODE:` lines into a transcript. */
export class MainLineReader {
  /** The meaning of a plain word is its id. That of any other token is `~n`, for the nth of `unusual`. */
  private readonly tokens: TokenCache;
  private readonly unusual: EncodedToken[] = [];
  /** Where each open `<group>` began. */
  private readonly groupStarts = new Int32Array(MAX_GROUP_DEPTH);

  constructor(
    private readonly text: Text,
    lexicon: Lexicon,
    private readonly out: TranscriptBuilder,
  ) {
    this.tokens = new TokenCache(text, DELIMITERS, (token) => {
      const { words: spellings, takesCodes, inParentheses } = readMainToken(token);
      const words = Int32Array.from(spellings, (word) => lexicon.idOf(word));
      if (words.length === 1 && words[0] !== GAP && !inParentheses) return words[0];
      return ~(this.unusual.push({ words, takesCodes, inParentheses }) - 1);
    });
  }

  read(start: number, end: number, omitParenthesised: boolean): void {
    const { out, groupStarts } = this;
    const { bytes } = this.text;
    // A bracket code applies to the words from `scope` on: the latest word or group.
    let scope = out.wordCount;
    let retraced = false;
    let excluded = false;
    let depth = 0;
    let at = start;
    while (at < end) {
      const byte = bytes[at];
      if (DELIMITERS[byte] === 0) {
        const meaning = this.tokens.scan(at);
        at = this.tokens.end;
        if (bytes[at] === SPACE) at++;
        if (meaning < 0 && !this.unusual[~meaning].takesCodes) continue;
        const before = out.wordCount;
        if (!(omitParenthesised && meaning < 0 && this.unusual[~meaning].inParentheses)) this.addWords(meaning);
        scope = Math.max(before, out.wordCount - 1);
        retraced = excluded = false;
        continue;
      }
      if (byte === OPEN_BRACKET) {
        const close = find(bytes, CLOSE_BRACKET, at, end);
        if (close === end) throw new LineProblem("a [ is never closed");
        if (bytes[at + 1] === SLASH) {
          out.wordCount = scope;
          retraced = true;
        } else if (bytes[at + 1] === COLON && bytes[at + 2] !== COLON && !retraced) {
          out.wordCount = scope;
          this.addReplacement(at + 2, close);
          if (excluded) out.tags.fill(NO_TAG, scope, out.wordCount);
        } else if (!excluded && hasTextAt(bytes, at, "[e]")) {
          out.tags.fill(NO_TAG, scope, out.wordCount);
          excluded = true;
        }
        at = close;
      } else if (byte === LESS_THAN && bytes[at - 1] !== PLUS) {
        if (depth === MAX_GROUP_DEPTH) throw new LineProblem(`<groups> nest more than ${MAX_GROUP_DEPTH} deep`);
        scope = groupStarts[depth++] = out.wordCount;
      } else if (byte === GREATER_THAN && depth > 0) {
        scope = groupStarts[--depth];
        retraced = excluded = false;
      } else if (byte === BULLET) {
        const close = find(bytes, BULLET, at + 1, end);
        if (close === end) throw new LineProblem("a media bullet (U+0015) is never closed");
        at = close;
      }
      at++;
    }
  }

  private addReplacement(start: number, end: number): void {
    for (let at = start; at < end; at = this.tokens.end + 1) this.addWords(this.tokens.scan(at));
  }

  private addWords(meaning: number): void {
    if (meaning >= 0) this.out.addWord(meaning, AWAITING_TAG);
    else this.addUnusual(this.unusual[~meaning]);
  }

  private addUnusual({ words }: EncodedToken): void {
    for (let i = 0; i < words.length; i++) this.out.addWord(words[i], words[i] === GAP ? NO_TAG : AWAITING_TAG);
  }
}
