import { errorAt, FramelearnError } from "../base/errors.js";
import { requireUtf8 } from "../base/files.js";
import type { Lexicon } from "../base/lexicon.js";
import { ASTERISK, AT, COLON, delimiters, hasTextAt, LineProblem, PERCENT, SPACE, TAB } from "./bytes.js";
import { Headers } from "./headers.js";
import { LINE_TOO_LONG, MAX_LINE_LENGTH, whySpeakerRefused } from "./limits.js";
import { endOfLine, lineNumberAt } from "./lines.js";
import { MainLineReader } from "./main-line.js";
import { TagAligner, type Tier } from "./tag-tiers.js";
import { Text } from "./text.js";
import { TokenCache } from "./token-cache.js";
import { MISALIGNED, type Speaker, type TagTable, type Transcript } from "./transcript.js";
import { TranscriptBuilder } from "./transcript-builder.js";

/** Whether a speaker's tags will be used. A third of a corpus's tags are the child's own, and reading them is wasted. */
export type NeedsTags = (speaker: Speaker) => boolean;

/** What is known so far of the file being read. */
class Reading {
  readonly headers = new Headers();
  /** By the number that the reader gave the speaker's code. */
  readonly speakerIndexes: (number | undefined)[] = [];
  /** By speaker index. */
  readonly codes: string[] = [];
  readonly tagsNeeded: boolean[] = [];
  readonly mor: Tier = { start: -1, end: -1 };
  readonly gra: Tier = { start: -1, end: -1 };
  /** The utterance whose tiers may still follow; its speaker is -1 before the first. */
  speaker = -1;
  firstWord = 0;
  utteranceStart = 0;
  lineStart = 0;
  firstMisalignedAt = -1;
  /** Between the first header or utterance and `@End`. Stray text elsewhere is a title or a footer. */
  insideTranscript = false;
  sawChat = false;

  constructor(
    readonly bytes: Buffer,
    private readonly needsTags: NeedsTags,
  ) {}

  addSpeaker(code: string, codeNumber: number): number {
    const { headers, codes, tagsNeeded } = this;
    const problem = whySpeakerRefused(codes.length);
    if (problem) throw new LineProblem(problem);
    this.speakerIndexes[codeNumber] = codes.push(code) - 1;
    // A later header may yet give an undeclared speaker a role.
    return tagsNeeded.push(!headers.isDeclared(code) || this.needsTags(headers.speaker(code))) - 1;
  }
}

/** Reads CHAT of any era. Reuse one reader for a corpus: it remembers the tokens that it has met. */
export class ChatReader {
  private readonly out = new TranscriptBuilder();
  private readonly text = new Text();
  private readonly codesMet: string[] = [];
  private readonly codes = new TokenCache(this.text, delimiters(":"), (code) => this.codesMet.push(code) - 1);
  private readonly mainLines: MainLineReader;
  private readonly aligner: TagAligner;

  constructor(lexicon: Lexicon, tags: TagTable) {
    this.mainLines = new MainLineReader(this.text, lexicon, this.out);
    this.aligner = new TagAligner(this.text, tags, this.out);
  }

  read(content: Uint8Array, file: string, needsTags: NeedsTags = () => true): Transcript {
    requireUtf8(content, file);
    const { text } = this;
    text.load(content);
    const reading = new Reading(text.bytes, needsTags);
    this.out.clear();
    try {
      this.readLines(reading);
      this.endUtterance(reading);
    } catch (error) {
      if (error instanceof LineProblem) throw errorAt(file, lineNumberAt(text, reading.lineStart), error.message);
      throw error;
    }
    if (!reading.sawChat) throw new FramelearnError(`${file}: this is not CHAT; no line starts with @ or *.`);
    const { headers, codes, firstMisalignedAt } = reading;
    return {
      ageMonths: headers.ageMonths(),
      target: headers.target(),
      speakers: codes.map((code) => headers.speaker(code)),
      ...this.out.columns(),
      firstMisalignedLine: firstMisalignedAt < 0 ? null : lineNumberAt(text, firstMisalignedAt),
    };
  }

  private readLines(reading: Reading): void {
    const { text } = this;
    const { bytes } = text;
    for (let start = 0, end = 0; start < text.length; start = end + 1) {
      end = endOfLine(text, start);
      reading.lineStart = start;
      if (end - start > MAX_LINE_LENGTH) throw new LineProblem(LINE_TOO_LONG);
      while (bytes[start] === SPACE || bytes[start] === TAB) start++;
      const marker = bytes[start];
      if (marker === PERCENT) noteTier(reading, start, end);
      else if (marker === ASTERISK) this.beginUtterance(reading, start, end);
      else if (marker === AT) readHeader(reading, start, end);
      else if (reading.insideTranscript && marker > SPACE) {
        throw new LineProblem("a line must start with @, * or %, or with a tab if it continues the line above");
      }
    }
  }

  private beginUtterance(reading: Reading, start: number, end: number): void {
    this.endUtterance(reading);
    const { bytes, speakerIndexes } = reading;
    const code = this.codes.scan(start + 1);
    let colon = this.codes.end;
    while (colon < end && bytes[colon] <= SPACE) colon++;
    if (this.codes.end === start + 1 || bytes[colon] !== COLON)
      throw new LineProblem("an utterance must start like *MOT:");
    reading.speaker = speakerIndexes[code] ?? reading.addSpeaker(this.codesMet[code], code);
    reading.firstWord = this.out.wordCount;
    reading.utteranceStart = start;
    reading.mor.start = reading.gra.start = -1;
    reading.insideTranscript = reading.sawChat = true;
    this.mainLines.read(colon + 1, end, reading.headers.conversationAnalysis);
  }

  private endUtterance(reading: Reading): void {
    if (reading.speaker < 0) return;
    const alignment = this.aligner.align(reading.firstWord, reading.mor, reading.gra);
    if (alignment === MISALIGNED && reading.firstMisalignedAt < 0) reading.firstMisalignedAt = reading.utteranceStart;
    this.out.endUtterance(reading.speaker, alignment);
  }
}

function noteTier({ bytes, mor, gra, speaker, tagsNeeded }: Reading, start: number, end: number): void {
  if (speaker < 0 || !tagsNeeded[speaker]) return;
  const tier = hasTextAt(bytes, start, "%mor:") ? mor : hasTextAt(bytes, start, "%gra:") ? gra : null;
  if (tier === null) return;
  tier.start = start + "%mor:".length;
  tier.end = end;
}

function readHeader(reading: Reading, start: number, end: number): void {
  const header = reading.bytes.toString("utf8", start + 1, end);
  reading.headers.add(header);
  reading.sawChat = true;
  reading.insideTranscript = header.trim().toLowerCase() !== "end";
}
