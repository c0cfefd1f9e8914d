import { withRoom } from "../base/arrays.js";
import { LineProblem } from "./bytes.js";
import { whyTokenRefused } from "./limits.js";
import { lowestBit, type Text } from "./text.js";

/** A token's record is its meaning, its hash, and then its bytes in fours. The last four end in zeros. */
const HASH = 1;
const SPELLING = 2;

/**
 * Scans tokens straight from a file's bytes, and remembers what each distinct one means. A corpus
 * has millions of tokens but only thousands of distinct ones, so the rules of CHAT are written
 * plainly on strings and run once for each, and no string is made for the rest.
 */
export class TokenCache {
  /** Where the token last scanned ends. */
  end = 0;
  private size = 0;
  /** Open-addressed; each slot holds where a record starts, or 0. */
  private slots = new Int32Array(16);
  /** End to end, so that finding a token and its meaning reads one cache line. */
  private records = new Int32Array(16);
  private recordsEnd = 1;
  /** For any two bytes, a bit for each that is a delimiter. */
  private readonly delimiterBits = new Uint8Array(1 << 16);

  /** `interpret` gives a token's meaning as a 32-bit integer. */
  constructor(
    private readonly text: Text,
    delimiters: Uint8Array,
    private readonly interpret: (token: string) => number,
  ) {
    const beforeDelimiter = delimiters.map((bit) => bit | 2);
    for (let second = 0; second < 256; second++)
      this.delimiterBits.set(delimiters[second] ? beforeDelimiter : delimiters, second << 8);
  }

  /** The meaning of the token that begins at `start` and runs to a delimiter. */
  scan(start: number): number {
    const { delimiterBits, slots, records } = this;
    const { quads } = this.text;
    let hash = 0;
    let last = start - 4;
    let quad = 0;
    let delimited = 0;
    do {
      hash = mix(hash, quad);
      last += 4;
      quad = quads.getInt32(last, true);
      delimited = delimiterBits[quad & 0xffff] | (delimiterBits[quad >>> 16] << 2);
    } while (delimited === 0);
    const bytesInLast = lowestBit(delimited);
    const tail = quad & ((1 << (8 * bytesInLast)) - 1);
    this.end = last + bytesInLast;
    hash = mix(hash, tail);

    const mask = slots.length - 1;
    for (let slot = hash & mask, record = slots[slot]; record !== 0; record = slots[slot]) {
      let known = record + SPELLING;
      let at = start;
      for (; at < last && quads.getInt32(at, true) === records[known]; at += 4) known++;
      if (at === last && records[known] === tail) return records[record];
      slot = (slot + 1) & mask;
    }
    return this.add(start, last, tail, hash);
  }

  private add(start: number, last: number, tail: number, hash: number): number {
    const { bytes, quads } = this.text;
    const problem = whyTokenRefused(this.end - start, this.size++);
    if (problem) throw new LineProblem(problem);
    const meaning = this.interpret(bytes.toString("utf8", start, this.end));
    const record = this.recordsEnd;
    this.records = withRoom(this.records, record + SPELLING + (last - start) / 4 + 1);
    this.records[this.recordsEnd++] = meaning;
    this.records[this.recordsEnd++] = hash;
    for (let at = start; at < last; at += 4) this.records[this.recordsEnd++] = quads.getInt32(at, true);
    this.records[this.recordsEnd++] = tail;
    if (4 * this.size > this.slots.length) this.grow();
    this.place(record);
    return meaning;
  }

  private grow(): void {
    const earlier = this.slots;
    this.slots = new Int32Array(earlier.length * 4);
    for (let slot = 0; slot < earlier.length; slot++) if (earlier[slot] !== 0) this.place(earlier[slot]);
  }

  private place(record: number): void {
    const mask = this.slots.length - 1;
    let slot = this.records[record + HASH] & mask;
    while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
    this.slots[slot] = record;
  }
}

function mix(hash: number, quad: number): number {
  const product = Math.imul(hash ^ quad, 0x9e3779b1);
  return product ^ (product >>> 15);
}
