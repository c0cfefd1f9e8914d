import { EDGE, GAP } from "../../base/lexicon.js";
import type { Speech } from "../../base/speech.js";
import { NO_CATEGORY } from "../categories.js";
import { Guesser } from "./guesser.js";
import type { Review } from "./review.js";

/** Puts each token in one of a review's classes, learning nothing. A common word keeps its class; any other is guessed in its context. */
export function classifierOf(review: Review): (speech: Speech) => Int32Array {
  const { survey, hosts, hostOf, units, classes } = review;
  const classOfUnit = new Int32Array(units.size);
  for (const [k, joined] of classes.entries()) for (const unit of joined.units) classOfUnit[unit] = k;
  const classOf = units.ofWord.map((unit, word) => (hostOf[word] === word ? classOfUnit[unit] : NO_CATEGORY));
  const guesser = new Guesser(review, classOf);
  const expectations = new Map<string, Float64Array>();

  const classify = (spelling: string, before: number, word: number, after: number): number => {
    if (units.ofWord[word] >= units.firstCommon) return classOf[word];
    const host = hosts?.of(spelling, word) ?? word;
    // A contraction's neighbours are not those that its host would have.
    if (host !== word) return classify(survey.spellings[host], GAP, host, GAP);
    const expected = expectations.get(spelling) ?? guesser.expect(spelling, word);
    expectations.set(spelling, expected);
    return guesser.choose(expected, before, after);
  };

  return ({ words, spellings }) => {
    const ranks = words.map((id) => survey.rankOf(id));
    return words.map((id, at) =>
      id > GAP ? classify(spellings[id], at === 0 ? EDGE : ranks[at - 1], ranks[at], ranks[at + 1]) : NO_CATEGORY,
    );
  };
}
