import { errorAt, FramelearnError } from "../base/errors.js";
import { requireUtf8 } from "../base/files.js";
import type { Lexicon } from "../base/lexicon.js";
import { ASTERISK, AT, COLON, delimiters, hasTextAt, LineProblem, PERCENT, SPACE, TAB } from "./bytes.js";
import { Headers } from "./headers.js";
import { LINE_TOO_LONG, MAX_LINE_LENGTH, whySpeakerRefused } from "./limits.js";
import { Lines, withLineFeeds } from "./lines.js";
import { MainLineReader } from "./main-line.js";
import { TagAligner, type Tier } from "./tag-tiers.js";
import { TokenCache } from "./token-cache.js";
import { MISALIGNED, type Speaker, type TagTable, type Transcript } from "./transcript.js";
import { TranscriptBuilder } from "./transcript-builder.js";

/** Whether a speaker's tags will be used. A third of a corpus's tags are the child's own, and reading them is wasted. */
export type NeedsTags = (speaker: Speaker) => boolean;

/** What is known so far of the file being read. */
class Reading {
  readonly headers = new Headers();
  readonly speakerIndexes = new Map<string, number>();
  /** By speaker index. */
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

  addSpeaker(code: string): number {
    const { headers, speakerIndexes, tagsNeeded } = this;
    const problem = whySpeakerRefused(speakerIndexes.size);
    if (problem) throw new LineProblem(problem);
    speakerIndexes.set(code, tagsNeeded.length);
    // A later header may yet give an undeclared speaker a role.
    return tagsNeeded.push(!headers.isDeclared(code) || this.needsTags(headers.speaker(code))) - 1;
  }
}

/** Reads CHAT of any era. Reuse one reader for a corpus: it remembers the tokens that it has met. */
export class ChatReader {
  private readonly out = new TranscriptBuilder();
  private readonly codes = new TokenCache(delimiters(":"), (code) => code);
  private readonly mainLines: MainLineReader;
  private readonly aligner: TagAligner;

  constructor(lexicon: Lexicon, tags: TagTable) {
    this.mainLines = new MainLineReader(lexicon, this.out);
    this.aligner = new TagAligner(tags, this.out);
  }

  read(content: Uint8Array, file: string, needsTags: NeedsTags = () => true): Transcript {
    requireUtf8(content, file);
    const reading = new Reading(withLineFeeds(content), needsTags);
    const lines = new Lines(reading.bytes);
    this.out.clear();
    try {
      this.readLines(reading, lines);
    } catch (error) {
      if (error instanceof LineProblem) throw errorAt(file, lines.numberAt(reading.lineStart), error.message);
      throw error;
    }
    if (!reading.sawChat) throw new FramelearnError(`${file}: this is not CHAT; no line starts with @ or *.`);
    const { headers, speakerIndexes, firstMisalignedAt } = reading;
    return {
      ageMonths: headers.ageMonths(),
      target: headers.target(),
      speakers: Array.from(speakerIndexes.keys(), (code) => headers.speaker(code)),
      ...this.out.columns(),
      firstMisalignedLine: firstMisalignedAt < 0 ? null : lines.numberAt(firstMisalignedAt),
    };
  }

  private readLines(reading: Reading, lines: Lines): void {
    const { bytes } = reading;
    for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
      end = lines.endOf(start);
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
    this.endUtterance(reading);
  }

  private beginUtterance(reading: Reading, start: number, end: number): void {
    this.endUtterance(reading);
    const { bytes, speakerIndexes } = reading;
    const code = this.codes.scan(bytes, start + 1, end);
    let colon = this.codes.end;
    while (colon < end && bytes[colon] <= SPACE) colon++;
    if (code === "" || bytes[colon] !== COLON) throw new LineProblem("an utterance must start like *MOT:");
    reading.speaker = speakerIndexes.get(code) ?? reading.addSpeaker(code);
    reading.firstWord = this.out.wordCount;
    reading.utteranceStart = start;
    reading.mor.start = reading.gra.start = -1;
    reading.insideTranscript = reading.sawChat = true;
    this.mainLines.read(bytes, colon + 1, end, reading.headers.conversationAnalysis);
  }

  private endUtterance(reading: Reading): void {
    if (reading.speaker < 0) return;
    const alignment = this.aligner.align(reading.bytes, reading.firstWord, reading.mor, reading.gra);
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
