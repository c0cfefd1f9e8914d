import { errorAt } from "../base/errors.js";
import { GAP, Lexicon } from "../base/lexicon.js";
import { formatCount } from "../base/text.js";
import { usualRole } from "../chat/headers.js";
import { whySpeakerRefused, whyTokenRefused } from "../chat/limits.js";
import { readMainToken } from "../chat/main-token.js";
import { readMorItem } from "../chat/mor-item.js";
import { roleKey } from "../chat/roles.js";
import { ALIGNED, type Alignment, MISALIGNED, NO_TAG, type Speaker, TagTable, UNTAGGED } from "../chat/transcript.js";
import { TranscriptBuilder } from "../chat/transcript-builder.js";
import { readAge, readNumber, type WrittenAge } from "./table-ages.js";
import { type Column, type Row, readRows } from "./table-rows.js";

const MAX_TRANSCRIPTS = 100_000;

/** The rows of one transcript. */
export interface TableSession {
  readonly first: Row;
  readonly line: number;
  readonly age: WrittenAge | null;
  /** Indexes into the table's utterances. */
  readonly utterances: number[];
  childSpeaks: boolean;
}

/** A table of utterances as integers, in a numbering of its own: it is read once, before any child is chosen. */
export class Table {
  readonly lexicon = new Lexicon();
  readonly tags = new TagTable();
  readonly speakers: Speaker[] = [];
  readonly sessions = new Map<string, TableSession>();
  readonly utterances: ReturnType<TranscriptBuilder["columns"]>;
  /** Per utterance: its line in the file, and its place in its transcript. */
  readonly lines: number[] = [];
  readonly orders: number[] = [];
  readonly columns: Set<Column>;
  private readonly out = new TranscriptBuilder();
  private readonly wordIds = new Map<string, number[]>();
  private readonly tagIds = new Map<string, number>();
  private readonly speakerIds = new Map<string, number>();
  private latest: TableSession | undefined;
  private line = 0;

  constructor(
    content: Uint8Array,
    readonly path: string,
  ) {
    this.columns = readRows(content, path, (row, line) => this.add(row, line));
    this.utterances = this.out.columns();
  }

  private add(row: Row, line: number): void {
    // Nobody says anything in a spreadsheet's row of totals.
    if (row.gloss === "" && row.speaker_code === "" && row.speaker_role === "") return;
    const { out } = this;
    this.line = line;
    const session = this.sessionOf(row);
    const speaker = this.speakerOf(row);
    const firstWord = out.wordCount;
    for (const token of row.gloss.split(/\s+/)) for (const id of this.wordsOf(token)) out.addWord(id);
    if (!session.childSpeaks && roleKey(this.speakers[speaker].role) === "target_child")
      session.childSpeaks = out.words.subarray(firstWord, out.wordCount).some((word) => word !== GAP);
    const order = row.utterance_order === "" ? Number.NaN : readNumber(row.utterance_order);
    if (order === null) throw errorAt(this.path, line, `utterance_order is "${row.utterance_order}", not a number`);
    session.utterances.push(out.utteranceCount);
    this.lines.push(line);
    this.orders.push(order);
    out.endUtterance(speaker, this.align(firstWord, row.part_of_speech));
  }

  /** As in CHAT: gaps have no tag, and if the counts differ no word has one. */
  private align(firstWord: number, partsOfSpeech: string): Alignment {
    if (partsOfSpeech === "") return UNTAGGED;
    const { words, tags, wordCount } = this.out;
    const given = partsOfSpeech
      .split(/\s+/)
      .map((tag) => this.tagOf(tag))
      .filter((tag) => tag !== NO_TAG);
    let taken = 0;
    for (let i = firstWord; i < wordCount; i++) if (words[i] !== GAP) tags[i] = given[taken++];
    if (taken === given.length) return ALIGNED;
    tags.fill(NO_TAG, firstWord, wordCount);
    return MISALIGNED;
  }

  private sessionOf(row: Row): TableSession {
    if (this.latest && SESSION_COLUMNS.every((column) => row[column] === this.latest?.first[column]))
      return this.latest;
    const age = readAge(row.target_child_age, this.path, this.line);
    const key = [childKey(row), row.transcript_id || `${age?.value}`].join("\0");
    const session = this.sessions.get(key) ?? { first: row, line: this.line, age, utterances: [], childSpeaks: false };
    if (session.age?.value !== age?.value) {
      throw errorAt(
        this.path,
        this.line,
        `transcript ${row.transcript_id} has the age "${row.target_child_age}" here, and "${session.first.target_child_age}" on line ${session.line}. Give all its rows the same`,
      );
    }
    this.sessions.set(key, session);
    if (this.sessions.size > MAX_TRANSCRIPTS)
      this.check(`there are more than ${formatCount(MAX_TRANSCRIPTS)} transcripts. Is transcript_id the right column?`);
    this.latest = session;
    return session;
  }

  private speakerOf({ speaker_code: code, speaker_role: role }: Row): number {
    const key = `${code}\0${role}`;
    let id = this.speakerIds.get(key);
    if (id === undefined) {
      this.check(whySpeakerRefused(this.speakers.length));
      id =
        this.speakers.push({
          code: code || role,
          role: role.normalize("NFC").replace(/\s+/g, "_") || usualRole(code),
        }) - 1;
      this.speakerIds.set(key, id);
    }
    return id;
  }

  private wordsOf(token: string): number[] {
    let ids = this.wordIds.get(token);
    if (ids === undefined) {
      this.check(whyTokenRefused(token.length, this.wordIds.size));
      ids = readMainToken(token).words.map((word) => this.lexicon.idOf(word));
      this.wordIds.set(token, ids);
    }
    return ids;
  }

  private check(problem: string | null): void {
    if (problem) throw errorAt(this.path, this.line, problem);
  }

  private tagOf(text: string): number {
    let id = this.tagIds.get(text);
    if (id === undefined) {
      this.check(whyTokenRefused(text.length, this.tagIds.size));
      const { tag } = readMorItem(`${text}|`);
      id = tag ? this.tags.idOf(tag) : NO_TAG;
      this.tagIds.set(text, id);
    }
    return id;
  }
}

const SESSION_COLUMNS = [
  "transcript_id",
  "target_child_age",
  "target_child_id",
  "target_child_name",
  "corpus_name",
] as const;

/** Equal for the rows of one child. Names recur from corpus to corpus, and ids do not. */
export function childKey(row: Row): string {
  return row.target_child_id || `${row.corpus_name}\0${row.target_child_name.normalize("NFC").toLowerCase()}`;
}
