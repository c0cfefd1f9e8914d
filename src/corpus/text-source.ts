import { sha256 } from "../base/digest.js";
import { GAP } from "../base/lexicon.js";
import { compareNaturally, listSome } from "../base/text.js";
import { ALIGNED, NO_TAG, type Transcript, UNTAGGED } from "../chat/transcript.js";
import { TranscriptBuilder } from "../chat/transcript-builder.js";
import type { Encoding } from "./encoding.js";
import type { ChildSource, InputFile, ReadingOptions } from "./source.js";
import { TextLines } from "./text-lines.js";

/** Text is decoded this much at a time, so that a large file is never held as strings. */
const PIECE_BYTES = 1 << 16;

/** The child who hears these texts, each as one session. */
export function textSource(
  files: readonly InputFile[],
  folders: readonly string[],
  corpora: readonly string[],
): ChildSource {
  return {
    format: "text",
    folders,
    corpora,
    synthetic: false,
    async *recordings(encoding, options) {
      for (const file of files.toSorted((a, b) => compareNaturally(a.name, b.name))) {
        const { path, name } = file;
        const content = await file.read();
        yield { path, name, sha256: sha256(content), transcript: readText(content, path, encoding, options) };
      }
    },
  };
}

function readText(content: Uint8Array, path: string, encoding: Encoding, options?: ReadingOptions): Transcript {
  const out = new TranscriptBuilder();
  const shortenedWords: string[] = [];
  let firstTagged: string | undefined;
  let taggedWords = 0;
  const lines = new TextLines(
    path,
    ({ words, tag, shortened }, text) => {
      if (shortened) shortenedWords.push(`"${text}" as ${words.length > 0 ? `"${words.join(" ")}"` : "no word"}`);
      if (tag !== null) firstTagged ??= text;
      return { ids: words.map((word) => encoding.lexicon.idOf(word)), tag: tag ? encoding.tags.idOf(tag) : NO_TAG };
    },
    (tokens) => {
      const before = taggedWords;
      for (const { ids, tag } of tokens) {
        for (const id of ids) {
          out.addWord(id, id === GAP ? NO_TAG : tag);
          if (id !== GAP && tag !== NO_TAG) taggedWords++;
        }
      }
      out.endUtterance(0, taggedWords > before ? ALIGNED : UNTAGGED);
    },
  );
  for (let at = 0; at < content.length; at += PIECE_BYTES) lines.add(content.subarray(at, at + PIECE_BYTES));
  lines.end();
  if (shortenedWords.length > 0) options?.note(`${path}: words are read as in CHAT: ${listSome(shortenedWords, 3)}.`);
  if (taggedWords > 0 && 10 * taggedWords < out.wordCount)
    options?.note(`${path}: few words have a tag, but what follows a slash is read as one, as in "${firstTagged}".`);
  const speakers = [{ code: "TXT", role: "Speaker" }];
  return { ageMonths: null, target: null, speakers, ...out.columns(), firstMisalignedLine: null };
}
