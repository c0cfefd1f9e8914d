import { ASTERISK, AT, LINE_FEED, PERCENT, SPACE, TAB } from "./bytes.js";
import type { Text } from "./text.js";

/** A header, utterance or tier that was indented by mistake, with the tab after its colon if it has one. */
const INDENTED_LINE = /^(?:[*%][\w-]{1,15}|@[\w ]{1,20}):(\t?)/;
/** Lines of prose, whose continuations may well quote a speaker. */
const REMARK = /^(?:%(?!mor:|gra:)|@(?:comment|situation|activities|warning))/i;
/** As many bytes as either pattern can need. */
const LINE_OPENING = 24;

/** Where the line that begins at `start` ends: at a line feed that no blank line or continuation follows. */
export function endOfLine(text: Text, start: number): number {
  let end = text.lineFeedFrom(start);
  while (end + 1 < text.length) {
    const next = text.bytes[end + 1];
    if (next !== TAB && next !== SPACE && next !== LINE_FEED) return end;
    if (isIndentedByMistake(text, end + 1, start)) return end;
    end = text.lineFeedFrom(end + 1);
  }
  return text.length;
}

function isIndentedByMistake(text: Text, start: number, lineAbove: number): boolean {
  const { bytes } = text;
  let at = start;
  while (bytes[at] === SPACE || bytes[at] === TAB) at++;
  if (bytes[at] !== ASTERISK && bytes[at] !== PERCENT && bytes[at] !== AT) return false;
  const indented = INDENTED_LINE.exec(bytes.toString("latin1", at, at + LINE_OPENING));
  if (!indented) return false;
  return indented[1] !== "" || !REMARK.test(bytes.toString("latin1", lineAbove, lineAbove + LINE_OPENING));
}

/** The number, from 1, that an editor shows for the line holding this position. */
export function lineNumberAt(text: Text, position: number): number {
  let line = 1;
  for (let end = text.lineFeedFrom(0); end < position; end = text.lineFeedFrom(end + 1)) line++;
  return line;
}
