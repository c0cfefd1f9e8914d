import { sum } from "../base/arrays.js";
import { GAP } from "../base/lexicon.js";
import { type Batch, NO_CLASS } from "../base/speech.js";
import { roleKey, whyUnheard } from "../chat/roles.js";
import { ALIGNED, MISALIGNED, NO_TAG, type Speaker, type TargetChild } from "../chat/transcript.js";
import type { Encoding } from "./encoding.js";
import { countWordsBySpeaker, Extract } from "./extract.js";
import { type TagSet, tagSetOf } from "./label-map.js";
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
  /** What the target child said, in the same form as `words`. */
  readonly said: Int32Array;
  readonly audit: SessionAudit;
}

export interface SpeakerAudit extends Speaker {
  /** Null for a speaker who is heard. */
  readonly whyUnheard: string | null;
  readonly words: number;
}

/** Apart from `speakers`, these count only what is heard. */
export interface SessionAudit {
  readonly speakers: readonly SpeakerAudit[];
  readonly alignedUtterances: number;
  readonly misalignedUtterances: number;
  readonly firstMisalignedLine: number | null;
  readonly taggedWords: number;
  readonly labelledWords: number;
  /** Tokens of each tag that the label map lacks. */
  readonly unmappedTags: Map<string, number>;
  /** Null if no tag tells. */
  readonly tagSet: TagSet | null;
}

/** Picks out what the learner hears: the chosen roles or codes, or by default every person but the children. */
export function toSession(
  recording: Recording,
  orderAge: number | null,
  encoding: Encoding,
  roles?: readonly string[],
): Session {
  const { transcript, name, path, sha256, fingerprint = sha256 } = recording;
  const { speakers, target, ageMonths, firstMisalignedLine } = transcript;
  const reasons = speakers.map((speaker) => whyNotChosen(speaker, roles));
  const heard = new Extract(
    transcript,
    reasons.map((reason) => reason === null),
  );
  const said = new Extract(
    transcript,
    speakers.map(({ code }) => code.split("-")[0].toUpperCase() === target?.code),
  );
  const votes = encoding.voteOnTagSet(transcript.tags);
  const classes = encoding.classesOf(heard.words, heard.tags, tagSetOf(votes));
  const wordsOfSpeaker = countWordsBySpeaker(transcript);
  const wordCount = sum(reasons.map((reason, speaker) => (reason === null ? wordsOfSpeaker[speaker] : 0)));
  const { untagged, unmappedTags } = findUnlabelled(heard, classes, encoding);
  return {
    words: heard.words,
    classes,
    wordCount,
    utteranceCount: sum(heard.utterances),
    spellings: encoding.lexicon.spellings,
    labelSet: encoding.labelMap.labelSet,
    session: name,
    ageMonths,
    orderAge,
    path,
    sha256,
    fingerprint,
    target,
    said: said.words,
    audit: {
      speakers: speakers.map(({ code, role }, i) => ({ code, role, whyUnheard: reasons[i], words: wordsOfSpeaker[i] })),
      alignedUtterances: heard.utterances[ALIGNED],
      misalignedUtterances: heard.utterances[MISALIGNED],
      firstMisalignedLine,
      taggedWords: wordCount - untagged,
      labelledWords: wordCount - untagged - sum(unmappedTags.values()),
      unmappedTags,
      tagSet: votes === 0 ? null : tagSetOf(votes),
    },
  };
}

export function isSpeaker(roleOrCode: string, { role, code }: Speaker): boolean {
  return [role, code, code.split("-")[0]].some((name) => roleKey(name) === roleKey(roleOrCode));
}

export function whyNotChosen(speaker: Speaker, roles?: readonly string[]): string | null {
  if (!roles) return whyUnheard(speaker.role);
  return roles.some((role) => isSpeaker(role, speaker)) ? null : "not among the chosen roles";
}

function findUnlabelled(
  { words, tags }: Extract,
  classes: Uint8Array,
  encoding: Encoding,
): { untagged: number; unmappedTags: Map<string, number> } {
  const found = { untagged: 0, unmappedTags: new Map<string, number>() };
  const count = (tag: number): void => {
    const { name } = encoding.tags.tags[tag];
    if (tag === NO_TAG) found.untagged++;
    else found.unmappedTags.set(name, (found.unmappedTags.get(name) ?? 0) + 1);
  };
  for (let at = 0; at < words.length; at++) if (classes[at] === NO_CLASS && words[at] > GAP) count(tags[at]);
  return found;
}
