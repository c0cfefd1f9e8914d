import { withRoom } from "../base/arrays.js";
import { type Alignment, NO_TAG, type Transcript, UNTAGGED } from "./transcript.js";

type Columns = Pick<Transcript, "words" | "tags" | "ends" | "speakerOf" | "alignments">;

/** Collects a transcript's columns in buffers that are reused from one file to the next. */
export class TranscriptBuilder {
  words = new Int32Array(0);
  tags = new Int32Array(0);
  /** Lower it to take back the latest words. */
  wordCount = 0;
  utteranceCount = 0;
  private ends = new Int32Array(0);
  private speakerOf = new Int32Array(0);
  private alignments = new Uint8Array(0);

  clear(): void {
    this.wordCount = 0;
    this.utteranceCount = 0;
  }

  addWord(word: number, tag: number = NO_TAG): void {
    if (this.wordCount === this.words.length) {
      this.words = withRoom(this.words, this.wordCount + 1);
      this.tags = withRoom(this.tags, this.wordCount + 1);
    }
    this.words[this.wordCount] = word;
    this.tags[this.wordCount++] = tag;
  }

  endUtterance(speaker: number, alignment: Alignment = UNTAGGED): void {
    const utterance = this.utteranceCount++;
    if (utterance === this.ends.length) {
      this.ends = withRoom(this.ends, utterance + 1);
      this.speakerOf = withRoom(this.speakerOf, utterance + 1);
      this.alignments = withRoom(this.alignments, utterance + 1);
    }
    this.ends[utterance] = this.wordCount;
    this.speakerOf[utterance] = speaker;
    this.alignments[utterance] = alignment;
  }

  columns(): Columns {
    return {
      words: this.words.slice(0, this.wordCount),
      tags: this.tags.slice(0, this.wordCount),
      ends: this.ends.slice(0, this.utteranceCount),
      speakerOf: this.speakerOf.slice(0, this.utteranceCount),
      alignments: this.alignments.slice(0, this.utteranceCount),
    };
  }
}
