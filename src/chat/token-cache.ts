import { withRoom } from "../base/arrays.js";
import { LineProblem } from "./bytes.js";
import { whyTokenRefused } from "./limits.js";

/**
 * Scans tokens straight from a file's bytes, and remembers what each distinct one means. A corpus
 * has millions of tokens but only thousands of distinct ones, so the rules of CHAT are written
 * plainly on strings and run once for each, and no string is made for the rest.
 */
export class TokenCache<Meaning> {
  /** Where the token last scanned ends. */
  end = 0;
  private readonly meanings: Meaning[] = [];
  /** Open-addressed; each slot holds a token's number plus one, or 0. */
  private slots = new Int32Array(1 << 12);
  private hashes = new Int32Array(1 << 10);
  /** Token n's bytes are `pool[starts[n]]` up to `pool[starts[n + 1]]`. */
  private starts = new Int32Array(1 << 10);
  private pool = new Uint8Array(1 << 14);

  constructor(
    private readonly delimiters: Uint8Array,
    private readonly interpret: (token: string) => Meaning,
  ) {}

  /** The meaning of the token that begins at `start` and runs to a delimiter or to `limit`. */
  scan(bytes: Buffer, start: number, limit: number): Meaning {
    const { delimiters, slots, starts, pool } = this;
    let hash = 0;
    let end = start;
    for (; end < limit; end++) {
      const byte = bytes[end];
      if (delimiters[byte] !== 0) break;
      hash = Math.imul(hash ^ byte, 0x01000193);
    }
    this.end = end;
    hash ^= hash >>> 15;

    const mask = slots.length - 1;
    for (let slot = hash & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const token = slots[slot] - 1;
      let known = starts[token];
      if (starts[token + 1] - known !== end - start) continue;
      let at = start;
      while (at < end && bytes[at] === pool[known++]) at++;
      if (at === end) return this.meanings[token];
    }
    return this.add(bytes.subarray(start, end), hash);
  }

  private add(text: Buffer, hash: number): Meaning {
    const problem = whyTokenRefused(text.length, this.meanings.length);
    if (problem) throw new LineProblem(problem);
    const token = this.meanings.push(this.interpret(text.toString())) - 1;
    this.hashes = withRoom(this.hashes, token + 1);
    this.hashes[token] = hash;
    this.starts = withRoom(this.starts, token + 2);
    this.starts[token + 1] = this.starts[token] + text.length;
    this.pool = withRoom(this.pool, this.starts[token + 1]);
    this.pool.set(text, this.starts[token]);
    if (4 * token > this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 4);
      for (let earlier = 0; earlier < token; earlier++) this.place(earlier);
    }
    this.place(token);
    return this.meanings[token];
  }

  private place(token: number): void {
    const mask = this.slots.length - 1;
    let slot = this.hashes[token] & mask;
    while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
    this.slots[slot] = token + 1;
  }
}
