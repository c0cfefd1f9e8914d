export const TAB = 0x09;
export const LINE_FEED = 0x0a;
export const CARRIAGE_RETURN = 0x0d;
/** Stands at both ends of a media time mark. */
export const BULLET = 0x15;
export const SPACE = 0x20;
export const PERCENT = 0x25;
export const ASTERISK = 0x2a;
export const PLUS = 0x2b;
export const SLASH = 0x2f;
export const COLON = 0x3a;
export const LESS_THAN = 0x3c;
export const GREATER_THAN = 0x3e;
export const AT = 0x40;
export const OPEN_BRACKET = 0x5b;
export const CLOSE_BRACKET = 0x5d;

/** A problem in the line being read. The reader adds the file and the line number. */
export class LineProblem extends Error {}

/** A table, indexed by byte, of the characters that end a token: these and white space. */
export function delimiters(characters: string): Uint8Array {
  const table = new Uint8Array(256);
  for (const character of `\0\t\n\v\f\r ${characters}`) table[character.charCodeAt(0)] = 1;
  return table;
}

/** The position of `byte` from `start` on, or `end` if there is none before it. */
export function find(bytes: Buffer, byte: number, start: number, end: number): number {
  let at = start;
  while (at < end && bytes[at] !== byte) at++;
  return at;
}

/** Whether the ASCII `text`, given in lower case, stands at `start` in either case. */
export function hasTextAt(bytes: Buffer, start: number, text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    const byte = bytes[start + i];
    if ((byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte) !== text.charCodeAt(i)) return false;
  }
  return true;
}
