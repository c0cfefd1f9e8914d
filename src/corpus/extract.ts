import { EDGE, GAP } from "../base/lexicon.js";
import { NO_TAG, type Transcript } from "../chat/transcript.js";

/** Some speakers' utterances as one stream, with `EDGE` after each. Utterances with no word are left out. */
export class Extract {
  readonly words: Int32Array;
  readonly tags: Int32Array;
  /** How many there are of each `Alignment`. */
  readonly utterances = [0, 0, 0];

  constructor(transcript: Transcript, isChosen: readonly boolean[]) {
    const words = new Int32Array(transcript.words.length + transcript.ends.length);
    const tags = new Int32Array(words.length);
    const length = copyUtterances(transcript, isChosen, words, tags, this.utterances);
    this.words = words.slice(0, length);
    this.tags = tags.subarray(0, length);
  }
}

function copyUtterances(
  from: Transcript,
  isChosen: readonly boolean[],
  words: Int32Array,
  tags: Int32Array,
  utterances: number[],
): number {
  const { ends, speakerOf, alignments } = from;
  let length = 0;
  for (let utterance = 0, start = 0; utterance < ends.length; start = ends[utterance++]) {
    if (!isChosen[speakerOf[utterance]]) continue;
    let to = length;
    let highest = GAP;
    for (let at = start; at < ends[utterance]; at++, to++) {
      words[to] = from.words[at];
      tags[to] = from.tags[at];
      highest = Math.max(highest, words[to]);
    }
    if (highest === GAP) continue;
    words[to] = EDGE;
    tags[to] = NO_TAG;
    length = to + 1;
    utterances[alignments[utterance]]++;
  }
  return length;
}

export function countWordsBySpeaker({ words, ends, speakerOf, speakers }: Transcript): number[] {
  const counts = speakers.map(() => 0);
  for (let utterance = 0, start = 0; utterance < ends.length; start = ends[utterance++]) {
    counts[speakerOf[utterance]] += ends[utterance] - start;
  }
  // Gaps are rare, so they are found and taken off rather than every word being looked at.
  for (let gap = words.indexOf(GAP), utterance = 0; gap >= 0; gap = words.indexOf(GAP, gap + 1)) {
    while (ends[utterance] <= gap) utterance++;
    counts[speakerOf[utterance]]--;
  }
  return counts;
}
