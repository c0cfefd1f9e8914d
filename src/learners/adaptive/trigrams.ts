import { withRoom } from "../../base/arrays.js";
import { PairTable } from "../../base/pair-table.js";

/** All that the learner remembers of speech: how often each word has stood between each two others. */
export class Trigrams {
  private readonly frames = new PairTable();
  /** (frame, word) for each cell. */
  private readonly cells = new PairTable();
  private counts = new Int32Array(1 << 10);

  get size(): number {
    return this.cells.size;
  }

  add(before: number, word: number, after: number): void {
    const cell = this.cells.idOf(this.frames.idOf(before, after), word);
    this.counts = withRoom(this.counts, cell + 1);
    this.counts[cell]++;
  }

  before(cell: number): number {
    return this.frames.first(this.cells.first(cell));
  }

  word(cell: number): number {
    return this.cells.second(cell);
  }

  after(cell: number): number {
    return this.frames.second(this.cells.first(cell));
  }

  count(cell: number): number {
    return this.counts[cell];
  }
}
