/**
 * The adaptive learner's choices, tuned on the ten Manchester children outside Mintz's six. They are not
 * settings: only `test/bench/adaptive.mjs` varies them, to show what each part contributes.
 */
export const RECIPE = {
  /** The first review comes after this many words, and each later one at `growth` times the last. */
  firstReview: 20,
  growth: 1.2,
  /** A count n weighs n to this power, so that a few stock phrases do not decide a word's class. */
  damping: 0.5,
  /** Whether a word's last letter is evidence of its class. */
  endings: true,
  /** Whether "it's" takes the class of "it". */
  hosts: true,

  /** The number of groups is this times the square root of the vocabulary, up to `mostGroups`. */
  groupsPerRoot: 1.15,
  mostGroups: 64,
  /** Passes over the vocabulary at each review. */
  passes: 3,
  /** How strongly a word is drawn to the groups that hold many words. */
  crowding: 1.5,

  /** The most frequent words, each of which is a unit by itself. */
  commonWords: 120,
  /** The log odds that two units are of one class: `base`, plus each other weight times its measure. */
  weights: { base: -2.3, frames: 0.85, before: 0.75, closing: 1.45, after: 1.35, position: 1.6, adjacency: 0.75 },
  /** Classes join while their affinity is above this many times the average. All affinities rise with more input. */
  joinAbove: 2.4,

  /** How much a rarer word's past neighbours count in classing a token of it, and its present ones. */
  pastNeighbours: 0.5,
  presentNeighbours: 0.6,
};

export type Recipe = Readonly<typeof RECIPE>;
