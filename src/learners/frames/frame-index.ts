import { EDGE, GAP } from "../../base/lexicon.js";
import { PairTable } from "../../base/pair-table.js";
import type { Speech } from "../../base/speech.js";
import { compareCodePoints } from "../../base/text.js";
import { NO_CELL } from "../categories.js";
import { type FrameShape, LAYOUTS } from "./frame-shape.js";

/** Finds the frames in speech and numbers them. It only ever grows; what is remembered is `FrameMemory`'s concern. */
export class FrameIndex {
  /** (first word, second word) for each frame. */
  readonly frames = new PairTable();
  /** (frame, filler) for each cell. */
  readonly cells = new PairTable();
  private readonly names = new Map<number, string>();
  private spellings: readonly string[] = [];

  constructor(
    private readonly shape: FrameShape,
    private readonly boundaries: boolean,
  ) {}

  /** The cell that each position fills, or `NO_CELL` where it stands in no frame. */
  locate({ words, spellings }: Speech): Int32Array {
    this.spellings = spellings;
    const { frames, cells, boundaries } = this;
    const [firstOffset, secondOffset] = LAYOUTS[this.shape].offsets;
    const located = new Int32Array(words.length).fill(NO_CELL);
    for (let start = 0, end = 0; start < words.length; start = ++end) {
      while (end < words.length && words[end] !== EDGE) end++;
      const from = boundaries ? start : Math.max(start, start - firstOffset);
      const to = boundaries ? end : Math.min(end, end - secondOffset);
      for (let at = from; at < to; at++) {
        const first = wordWithin(words, at + firstOffset, start, end);
        const second = wordWithin(words, at + secondOffset, start, end);
        if (first === GAP || second === GAP || words[at] === GAP) continue;
        located[at] = cells.idOf(frames.idOf(first, second), words[at]);
      }
    }
    return located;
  }

  /** The frame that each position stands in, or -1. */
  readonly framesIn = (speech: Speech): Int32Array =>
    this.locate(speech).map((cell) => (cell === NO_CELL ? -1 : this.cells.first(cell)));

  nameOf(frame: number): string {
    let name = this.names.get(frame);
    if (name === undefined) {
      name = LAYOUTS[this.shape].name(
        this.spellings[this.frames.first(frame)],
        this.spellings[this.frames.second(frame)],
      );
      this.names.set(frame, name);
    }
    return name;
  }

  /** Rank order: by first word, then second, in code points. It settles ties whatever the order of input. */
  readonly compare = (a: number, b: number): number => {
    const { frames, spellings } = this;
    return (
      compareCodePoints(spellings[frames.first(a)], spellings[frames.first(b)]) ||
      compareCodePoints(spellings[frames.second(a)], spellings[frames.second(b)])
    );
  };
}

function wordWithin(words: Int32Array, at: number, start: number, end: number): number {
  return at >= start && at < end ? words[at] : EDGE;
}
