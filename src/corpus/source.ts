import type { NeedsTags } from "../chat/chat-reader.js";
import type { Transcript } from "../chat/transcript.js";
import type { Encoding } from "./encoding.js";
import type { Format } from "./formats.js";
import type { AgeUnit } from "./table-ages.js";

/** Something in the input that is not learned from. */
export interface LeftOut {
  readonly what: string;
  readonly why: string;
  /** Whether it was named as an input, and could have been read alone. */
  readonly mayBeMeant?: boolean;
}

/** A file on disk or inside a zip. */
export interface InputFile {
  /** The path to show in messages. */
  readonly path: string;
  /** The folders that hold it, outermost first. A zip counts as a folder. */
  readonly folders: readonly string[];
  readonly name: string;
  read(): Promise<Uint8Array>;
}

/** One transcript and where it came from. */
export interface Recording {
  readonly path: string;
  readonly name: string;
  readonly sha256: string;
  /** For CHAT, a hash that a copy shares however an editor saved it. */
  readonly fingerprint?: string;
  readonly transcript: Transcript;
}

export interface ReadingOptions {
  readonly ageUnit?: AgeUnit;
  readonly needsTags?: NeedsTags;
  /** Told of a choice that was made in reading, which the user should be able to check. */
  note(message: string): void;
}

/** One child's transcripts, not yet read. */
export interface ChildSource {
  readonly format: Format;
  /** The child's folder, after those that hold it. */
  readonly folders: readonly string[];
  /** The names of the inputs that it was found in, as an experiment file would list them. */
  readonly corpora: readonly string[];
  readonly synthetic: boolean;
  /** In order of name. */
  recordings(encoding: Encoding, options?: ReadingOptions): AsyncIterable<Recording>;
}
