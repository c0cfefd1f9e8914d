import { chatSource } from "../corpus/chat-source.js";
import type { Corpus } from "../corpus/corpus.js";
import { demoTranscripts } from "./demo-transcripts.js";

const CHILD = "synthetic";

/** The corpus that is used when no input is given. It goes through the same reader as any other. */
export function demoCorpus(): Corpus {
  const files = demoTranscripts().map(({ name, text }) => ({
    path: `${CHILD}/${name}`,
    folders: [CHILD],
    name,
    read: async () => Buffer.from(text),
  }));
  return { sources: [chatSource(files, [], true)], leftOut: [], close: async () => {} };
}
