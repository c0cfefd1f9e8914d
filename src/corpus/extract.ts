import { withRoom } from "../base/arrays.js";
import { EDGE, GAP } from "../base/lexicon.js";
import { NO_TAG, type Transcript } from "../chat/transcript.js";

/** Room for an extract until its length is known. */
let spareWords = new Int32Array(0);
let spareTags = new Int32Array(0);

/** Some speakers' utterances as one stream, with `EDGE` after each. Utterances with no word are left out. */
export class Extract {
  readonly words: Int32Array;
  readonly tags: Int32Array;
  /** How many there are of each `Alignment`. */
  readonly utterances = [0, 0, 0];

  constructor(transcript: Transcript, isChosen: readonly boolean[]) {
    spareWords = withRoom(spareWords, transcript.words.length + transcript.ends.length);
    spareTags = withRoom(spareTags, spareWords.length);
    const length = copyUtterances(transcript, isChosen, spareWords, spareTags, this.utterances);
    this.words = spareWords.slice(0, length);
    this.tags = spareTags.slice(0, length);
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
    let spoken = 0;
    for (let at = start, end = ends[utterance]; at < end; at++, to++) {
      const word = from.words[at];
      words[to] = word;
      tags[to] = from.tags[at];
      if (word > GAP) spoken++;
    }
    if (spoken === 0) continue;
    words[to] = EDGE;
    tags[to] = NO_TAG;
    length = to + 1;
    utterances[alignments[utterance]]++;
  }
  return length;
}

export function countWordsBySpeaker({ words, ends, speakerOf, speakers }: Transcript): Int32Array {
  const counts = new Int32Array(speakers.length);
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
