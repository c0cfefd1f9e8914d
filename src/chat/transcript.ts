export interface Speaker {
  readonly code: string;
  readonly role: string;
}

/** What the headers say about the child whose development is recorded. */
export interface TargetChild {
  readonly code: string;
  readonly name?: string;
  readonly sex?: string;
  readonly birth?: string;
}

export const UNTAGGED = 0;
export const ALIGNED = 1;
export const MISALIGNED = 2;
export type Alignment = typeof UNTAGGED | typeof ALIGNED | typeof MISALIGNED;

/** The tag id of a word that has no tag. */
export const NO_TAG = 0;

/** One recording, with all its speakers, as columns of integers: a corpus has millions of words. */
export interface Transcript {
  readonly ageMonths: number | null;
  readonly target: TargetChild | null;
  readonly speakers: readonly Speaker[];
  /** Per word: its id in the lexicon, or `GAP`. */
  readonly words: Int32Array;
  /** Per word: its id in the tag table, or `NO_TAG`. */
  readonly tags: Int32Array;
  /** Per utterance: where its words end. */
  readonly ends: Int32Array;
  /** Per utterance: an index into `speakers`. */
  readonly speakerOf: Int32Array;
  /** Per utterance: an `Alignment`. */
  readonly alignments: Uint8Array;
  /** The line of the first utterance whose tags do not match its words. */
  readonly firstMisalignedLine: number | null;
}

export interface Tag {
  /** As written in the transcript. */
  readonly name: string;
  /** Universal Dependencies tags a copula `aux`, and only `%gra` tells the two apart. */
  readonly copular: boolean;
}

/** Numbers the distinct tags. */
export class TagTable {
  readonly tags: Tag[] = [{ name: "", copular: false }];
  private readonly ids = new Map<string, number>();

  /** The tag's id. Its copular twin always has the next one. */
  idOf(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) {
      id = this.tags.length;
      this.tags.push({ name, copular: false }, { name, copular: true });
      this.ids.set(name, id);
    }
    return id;
  }
}

export interface SpelledUtterance {
  readonly speaker: string;
  readonly words: string[];
  readonly tags: (string | null)[];
}

/** A transcript's utterances as plain text. */
export function spellOut(transcript: Transcript, spellings: readonly string[], { tags }: TagTable): SpelledUtterance[] {
  return Array.from(transcript.ends, (end, utterance) => {
    const start = utterance === 0 ? 0 : transcript.ends[utterance - 1];
    return {
      speaker: transcript.speakers[transcript.speakerOf[utterance]].code,
      words: Array.from(transcript.words.subarray(start, end), (word) => spellings[word]),
      tags: Array.from(transcript.tags.subarray(start, end), (tag) => (tag === NO_TAG ? null : tags[tag].name)),
    };
  });
}
