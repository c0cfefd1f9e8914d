import { withRoom } from "./arrays.js";

/**
 * Numbers pairs of integers 0, 1, 2... in order of arrival. It is a flat open-addressed hash table,
 * because a `Map` would need a string or a boxed number for every token looked up.
 */
export class PairTable {
  size = 0;
  /** The two halves of pair `id` lie side by side, so that checking a match reads one cache line. */
  private pairs = new Int32Array(16);
  /** Each slot holds an id plus one, or 0. At most half are filled, which keeps probes short. */
  private slots = new Int32Array(16);

  first(id: number): number {
    return this.pairs[2 * id];
  }

  second(id: number): number {
    return this.pairs[2 * id + 1];
  }

  /** The pair's id, or -1 if it has not been added. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  /** The pair's id, adding the pair if it is new. */
  idOf(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const id = this.size++;
    this.pairs[2 * id] = first;
    this.pairs[2 * id + 1] = second;
    this.slots[slot] = id + 1;
    if (2 * this.size === this.slots.length) this.grow();
    return id;
  }

  private slotOf(first: number, second: number): number {
    const { slots, pairs } = this;
    const mask = slots.length - 1;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    let slot = (hash ^ (hash >>> 15)) & mask;
    for (let held = slots[slot]; held !== 0; held = slots[slot]) {
      if (pairs[2 * held - 2] === first && pairs[2 * held - 1] === second) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 4);
    this.pairs = withRoom(this.pairs, this.slots.length);
    for (let id = 0; id < this.size; id++) this.slots[this.slotOf(this.first(id), this.second(id))] = id + 1;
  }
}
