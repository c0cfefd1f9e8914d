import { CARRIAGE_RETURN, LINE_FEED, SPACE, TAB } from "./bytes.js";

/** The text without a byte-order mark, and with a line feed at the end of every line. */
export function withLineFeeds(file: Uint8Array): Buffer {
  const start = file[0] === 0xef && file[1] === 0xbb && file[2] === 0xbf ? 3 : 0;
  const bytes = Buffer.from(file.buffer, file.byteOffset + start, file.length - start);
  if (!bytes.includes(CARRIAGE_RETURN)) return bytes;
  return Buffer.from(bytes.toString("latin1").replace(/\r\n?/g, "\n"), "latin1");
}

/** A header, utterance or tier that was indented by mistake, with the tab after its colon if it has one. */
const INDENTED_LINE = /[ \t]+(?:[*%][\w-]{1,15}|@[\w ]{1,20}):(\t?)/y;
/** Lines of prose, whose continuations may well quote a speaker. */
const REMARK = /%(?!mor:|gra:)|@(?:comment|situation|activities|warning)/iy;

/** Finds where CHAT's lines end: at a line feed that no blank line or continuation follows. */
export class Lines {
  /** One character for each byte. A string's `indexOf` is a bare `memchr`; a Buffer's costs a call into C++. */
  private readonly characters: string;

  constructor(private readonly bytes: Buffer) {
    this.characters = bytes.toString("latin1");
  }

  /** Where the line that begins at `start` ends, with its continuations. */
  endOf(start: number): number {
    const { bytes } = this;
    let end = this.characters.indexOf("\n", start);
    while (end >= 0 && end + 1 < bytes.length) {
      const next = bytes[end + 1];
      if (next !== TAB && next !== SPACE && next !== LINE_FEED) return end;
      const indented = this.matchAt(INDENTED_LINE, end + 1);
      if (indented && (indented[1] || !this.matchAt(REMARK, start))) return end;
      end = this.characters.indexOf("\n", end + 1);
    }
    return bytes.length;
  }

  /** The number, from 1, that an editor shows for the line holding this position. */
  numberAt(position: number): number {
    let line = 1;
    for (let at = 0; at < position; at++) if (this.bytes[at] === LINE_FEED) line++;
    return line;
  }

  private matchAt(pattern: RegExp, position: number): RegExpExecArray | null {
    pattern.lastIndex = position;
    return pattern.exec(this.characters);
  }
}
