import { EDGE, GAP } from "../base/lexicon.js";
import { type Batch, NO_CLASS } from "../base/speech.js";
import { roleKey, whyUnheard } from "../chat/roles.js";
import { ALIGNED, MISALIGNED, NO_TAG, type Speaker, type TargetChild, type Transcript } from "../chat/transcript.js";
import type { Encoding } from "./encoding.js";
import type { Recording } from "./source.js";

/** A batch with its place in the child's life. */
export interface OrderedBatch extends Batch {
  /** The age that it is ordered and filtered by: its own, or else that of the file named before it. */
  readonly orderAge: number | null;
}

/** What the learner hears of one transcript, and an account of how it was read. */
export interface Session extends OrderedBatch {
  readonly session: string;
  readonly path: string;
  readonly sha256: string;
  /** The same for copies of a file. */
  readonly fingerprint: string;
  readonly target: TargetChild | null;
  /** The words that the target child said. */
  readonly said: Int32Array;
  readonly audit: SessionAudit;
}

export interface SpeakerAudit extends Speaker {
  /** Null for a speaker who is heard. */
  readonly whyUnheard: string | null;
  words: number;
}

/** Apart from `speakers`, these count only what is heard. */
export interface SessionAudit {
  readonly speakers: readonly SpeakerAudit[];
  alignedUtterances: number;
  misalignedUtterances: number;
  readonly firstMisalignedLine: number | null;
  taggedWords: number;
  labelledWords: number;
  /** Tokens of each tag that the label map lacks. */
  readonly unmappedTags: Map<string, number>;
}

/** Picks out what the learner hears: the chosen roles or codes, or by default every person but the children. */
export function toSession(
  recording: Recording,
  orderAge: number | null,
  encoding: Encoding,
  roles?: readonly string[],
): Session {
  const { transcript, name, path, sha256, fingerprint = sha256 } = recording;
  const audit: SessionAudit = {
    speakers: transcript.speakers.map((speaker) => ({
      ...speaker,
      whyUnheard: whyNotChosen(speaker, roles),
      words: 0,
    })),
    alignedUtterances: 0,
    misalignedUtterances: 0,
    firstMisalignedLine: transcript.firstMisalignedLine,
    taggedWords: 0,
    labelledWords: 0,
    unmappedTags: new Map(),
  };
  return {
    ...encodeHeard(transcript, encoding, audit),
    spellings: encoding.lexicon.spellings,
    labelSet: encoding.labelMap.labelSet,
    session: name,
    ageMonths: transcript.ageMonths,
    orderAge,
    path,
    sha256,
    fingerprint,
    target: transcript.target,
    said: saidByTarget(transcript),
    audit,
  };
}

export function isSpeaker(roleOrCode: string, { role, code }: Speaker): boolean {
  return [role, code, code.split("-")[0]].some((name) => roleKey(name) === roleKey(roleOrCode));
}

export function whyNotChosen(speaker: Speaker, roles?: readonly string[]): string | null {
  if (!roles) return whyUnheard(speaker.role);
  return roles.some((role) => isSpeaker(role, speaker)) ? null : "not among the chosen roles";
}

function encodeHeard(
  transcript: Transcript,
  encoding: Encoding,
  audit: SessionAudit,
): Pick<Batch, "words" | "classes" | "wordCount" | "utteranceCount"> {
  const { words, tags, ends, speakerOf, alignments } = transcript;
  const tagSet = encoding.voteOnTagSet(tags) > 0 ? "ud" : "mor";
  const heard = new Int32Array(words.length + ends.length);
  const classes = new Uint8Array(heard.length);
  let length = 0;
  let wordCount = 0;
  let utteranceCount = 0;
  for (let utterance = 0, start = 0; utterance < ends.length; start = ends[utterance++]) {
    const end = ends[utterance];
    const speaker = audit.speakers[speakerOf[utterance]];
    let spoken = 0;
    for (let i = start; i < end; i++) if (words[i] !== GAP) spoken++;
    speaker.words += spoken;
    if (speaker.whyUnheard !== null || spoken === 0) continue;
    for (let i = start; i < end; i++) {
      const wordClass = encoding.classOf(words[i], tags[i], tagSet);
      heard[length] = words[i];
      classes[length++] = wordClass;
      if (tags[i] === NO_TAG) continue;
      audit.taggedWords++;
      if (wordClass !== NO_CLASS) audit.labelledWords++;
      else increment(audit.unmappedTags, encoding.tags.tags[tags[i]].name);
    }
    heard[length++] = EDGE;
    wordCount += spoken;
    utteranceCount++;
    if (alignments[utterance] === ALIGNED) audit.alignedUtterances++;
    else if (alignments[utterance] === MISALIGNED) audit.misalignedUtterances++;
  }
  return { words: heard.slice(0, length), classes: classes.slice(0, length), wordCount, utteranceCount };
}

function increment(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function saidByTarget({ words, ends, speakerOf, speakers, target }: Transcript): Int32Array {
  const isTarget = speakers.map(({ code }) => code.split("-")[0].toUpperCase() === target?.code);
  const said = new Int32Array(words.length);
  let length = 0;
  for (let utterance = 0, start = 0; utterance < ends.length; start = ends[utterance++]) {
    if (!isTarget[speakerOf[utterance]]) continue;
    for (let i = start; i < ends[utterance]; i++) if (words[i] !== GAP) said[length++] = words[i];
  }
  return said.slice(0, length);
}
