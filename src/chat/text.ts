import { CARRIAGE_RETURN, LINE_FEED } from "./bytes.js";

/** So that four bytes can be read at any position of the text. */
const PADDING = 4;

/**
 * The file being read, with no byte-order mark and with a line feed after every line, the last one too.
 * One buffer serves every file, since fresh memory costs more than copying into it.
 */
export class Text {
  length = 0;
  bytes: Buffer = Buffer.alloc(1 << 20);
  /** The same bytes. Reading four costs JavaScript no more than reading one. */
  quads: DataView = new DataView(this.bytes.buffer);

  load(file: Uint8Array): void {
    const start = file[0] === 0xef && file[1] === 0xbb && file[2] === 0xbf ? 3 : 0;
    const content = withLineFeeds(Buffer.from(file.buffer, file.byteOffset + start, file.length - start));
    if (content.length + PADDING > this.bytes.length) {
      this.bytes = Buffer.alloc(2 * content.length);
      this.quads = new DataView(this.bytes.buffer);
    }
    this.length = content.copy(this.bytes);
    this.bytes.fill(LINE_FEED, this.length, this.length + PADDING);
  }

  /** The first line feed from `start` on, which is at `length` if the file has none. */
  lineFeedFrom(start: number): number {
    const { quads } = this;
    for (let at = start; ; at += 4) {
      // Line feeds become zero bytes, and subtracting one from a zero byte sets its high bit.
      const quad = quads.getInt32(at, true) ^ 0x0a0a0a0a;
      const zeros = (quad - 0x01010101) & ~quad & 0x80808080;
      if (zeros !== 0) return at + (lowestBit(zeros) >> 3);
    }
  }
}

/** The place, from 0, of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function withLineFeeds(bytes: Buffer): Buffer {
  if (!bytes.includes(CARRIAGE_RETURN)) return bytes;
  return Buffer.from(bytes.toString("latin1").replace(/\r\n?/g, "\n"), "latin1");
}
