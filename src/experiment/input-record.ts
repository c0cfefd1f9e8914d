import { basename } from "node:path";
import { sum } from "../base/arrays.js";
import { digestOf } from "../base/digest.js";
import { GAP } from "../base/lexicon.js";
import { MODEL_VERSION } from "../base/package.js";
import { roleKey } from "../chat/roles.js";
import { countWords } from "../corpus/batches.js";
import type { Child } from "../corpus/child.js";
import type { LabelMap } from "../corpus/label-map.js";
import type { Session } from "../corpus/session.js";
import type { LearnerSettings } from "../settings/learner-settings.js";
import type { Extent, InputRecord } from "../store/rows.js";
import { blocksOfEqualAge } from "./orderings.js";

export function describeInput(child: Child, labelMap: LabelMap, labelsFile: string | undefined): InputRecord {
  const { name, corpora, members, synthetic, sessions } = child;
  const total = (countOf: (session: Session) => number): number => sum(sessions.map(countOf));
  const files = sessions.map(
    ({ session, sha256, ageMonths, wordCount }) => [session, sha256, ageMonths, wordCount] as const,
  );
  const heard = sessions.flatMap(({ audit }) =>
    audit.speakers.filter(({ whyUnheard, words }) => whyUnheard === null && words > 0),
  );
  const roles = members[0].roles?.map(roleKey).sort();
  return {
    digest: digestOf({ name, files, order: sessions.map(({ orderAge }) => orderAge), roles, labels: labelMap.digest }),
    child: name,
    synthetic,
    summary: {
      corpora,
      members,
      whyGroup: child.whyGroup ?? undefined,
      labels: labelsFile === undefined ? null : basename(labelsFile),
      labelsDigest: labelMap.digest,
      tagSets: [...new Set(sessions.flatMap(({ audit }) => audit.tagSet ?? []))].sort(),
      ...extentOf(sessions),
      utterances: total(({ utteranceCount }) => utteranceCount),
      taggedWords: total(({ audit }) => audit.taggedWords),
      labelledWords: total(({ audit }) => audit.labelledWords),
      misalignedUtterances: total(({ audit }) => audit.misalignedUtterances),
      rolesHeard: [...new Set(heard.map(({ role }) => role))].sort(),
    },
    files,
    vocabulary: vocabularyOf(sessions),
  };
}

export function extentOf(sessions: readonly Session[]): Extent {
  const ages = sessions.map(({ ageMonths }) => ageMonths).filter((age) => age !== null);
  return {
    sessions: sessions.length,
    blocks: blocksOfEqualAge(sessions).filter((block) => countWords(block) > 0).length,
    words: countWords(sessions),
    firstAge: ages[0] ?? null,
    lastAge: ages.at(-1) ?? null,
  };
}

/** The words heard, in order of first hearing. */
function vocabularyOf(sessions: readonly Session[]): InputRecord["vocabulary"] {
  const { spellings } = sessions[0];
  const heard = new FirstMentions(spellings.length);
  const said = new FirstMentions(spellings.length);
  for (const session of sessions) {
    heard.add(session.words, session.orderAge);
    said.add(session.said, session.orderAge);
  }
  return Array.from(heard.ages, ([word, age]) => [
    spellings[word],
    heard.counts[word],
    age,
    said.ages.get(word) ?? null,
  ]);
}

class FirstMentions {
  readonly counts: Int32Array;
  readonly ages = new Map<number, number | null>();

  constructor(words: number) {
    this.counts = new Int32Array(words);
  }

  add(words: Int32Array, age: number | null): void {
    const { counts } = this;
    for (let i = 0; i < words.length; i++) if (counts[words[i]]++ === 0 && words[i] > GAP) this.ages.set(words[i], age);
  }
}

const LETTERS = "bcdfghjklmnpqrstvwxz";
const NAME_LENGTH = 12;

/** The same for the same input, settings and model. All consonants, so that it is never a word or a spreadsheet's number. */
export function conditionName(inputDigest: string, settings: LearnerSettings): string {
  const digest = digestOf([inputDigest, settings, MODEL_VERSION]);
  return Array.from(
    { length: NAME_LENGTH },
    (_, i) => LETTERS[Number.parseInt(digest.slice(4 * i, 4 * i + 4), 16) % LETTERS.length],
  ).join("");
}
