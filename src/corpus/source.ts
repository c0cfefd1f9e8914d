import type { NeedsTags } from "../chat/chat-reader.js";
import type { Transcript } from "../chat/transcript.js";
import type { Encoding } from "./encoding.js";

/** Something in the input that is not learned from. */
export interface LeftOut {
  readonly what: string;
  readonly why: string;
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

/** One thing named on the command line. */
export interface Input {
  readonly files: readonly InputFile[];
  close(): Promise<void>;
}

/** One transcript and where it came from. */
export interface Recording {
  readonly path: string;
  readonly name: string;
  readonly sha256: string;
  readonly transcript: Transcript;
}

/** One child's transcripts, not yet read. */
export interface ChildSource {
  /** The child's folder, after those that hold it. */
  readonly folders: readonly string[];
  /** The names of the inputs that it was found in, as an experiment file would list them. */
  readonly corpora: readonly string[];
  readonly synthetic: boolean;
  /** In order of name. */
  recordings(encoding: Encoding, needsTags?: NeedsTags): AsyncIterable<Recording>;
}
