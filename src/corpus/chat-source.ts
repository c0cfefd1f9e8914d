import { sha256 } from "../base/digest.js";
import { compareCodePoints } from "../base/text.js";
import type { NeedsTags } from "../chat/chat-reader.js";
import { fingerprintOf } from "./copies.js";
import type { Encoding } from "./encoding.js";
import type { ChildSource, InputFile, Recording } from "./source.js";

/** Enough to keep zlib's threads busy while a file is parsed, without holding a whole child's text. */
const FILES_READ_AHEAD = 8;

/** The child whose transcripts are these CHAT files, which share a folder. */
export function chatSource(
  files: readonly InputFile[],
  corpora: readonly string[],
  synthetic: boolean = false,
): ChildSource {
  const inOrder = files.toSorted((a, b) => compareCodePoints(a.name, b.name));
  return {
    format: "chat",
    folders: files[0].folders,
    corpora,
    synthetic,
    recordings: (encoding, options) => readRecordings(inOrder, encoding, options?.needsTags),
  };
}

async function* readRecordings(
  files: readonly InputFile[],
  encoding: Encoding,
  needsTags?: NeedsTags,
): AsyncGenerator<Recording> {
  const reads: Promise<Uint8Array>[] = [];
  let started = 0;
  for (const { path, name } of files) {
    while (reads.length < FILES_READ_AHEAD && started < files.length) {
      const read = files[started++].read();
      // A failure is raised when its file's turn comes.
      read.catch(() => {});
      reads.push(read);
    }
    const content = await reads.splice(0, 1)[0];
    const transcript = encoding.chat.read(content, path, needsTags);
    const digest = sha256(content);
    yield { path, name, sha256: digest, fingerprint: fingerprintOf(content, digest), transcript };
  }
}
