import { counted, formatCount, formatScore } from "../base/text.js";
import { similarityOf } from "../settings/context-settings.js";
import type { Ordering } from "../settings/design-settings.js";
import type { LearnerSettings } from "../settings/learner-settings.js";
import type { GroupTestRow, TestRow } from "../store/comparisons.js";
import type { Condition, StoredVariant } from "../store/experiments.js";

const ALPHA = 0.05;
/** A two-sided p is at least 2 / (n + 1), which passes under .05 at 40 shuffles. */
const FEWEST_SHUFFLES = 40;
/** Four sessions have 24 orders, so p cannot fall below 2 / 24. */
const FEWEST_SESSIONS = 5;
/** Five children have 32 patterns of signs, so p cannot fall below 2 / 32. */
const FEWEST_CHILDREN = 6;

const TOO_FEW_CHILDREN = `There are too few children for the sign-flip test to reach .05; it needs ${FEWEST_CHILDREN}.`;

export function formatP(p: number): string {
  return p < 0.001 ? "p < .001" : `p = ${formatScore(p)}`;
}

/** A difference with its sign. Effects on accuracy are small, so it has four decimals. */
export function formatEffect(effect: number | null): string {
  return effect === null ? "–" : `${effect < 0 ? "-" : "+"}${formatScore(Math.abs(effect), 4)}`;
}

/** The primary test of one child and one kind of shuffle, in plain words. `test` is absent while shuffles are missing. */
export function verdict(condition: Condition, ordering: Ordering, shuffles: number, test: TestRow | undefined): string {
  const against = `${counted(shuffles, "shuffle")} of the ${ordering}`;
  if (!test) return `The comparison with ${against} is unfinished, so it has no p.`;
  if (test.p === null) {
    const cause = condition.input.labelledWords === 0 ? " No word of the input has a label to score against." : "";
    return `There is no test against ${against}: for accuracy, ${test.note}.${cause}`;
  }
  const effect = test.effect ?? 0;
  const direction = effect === 0 ? "the same" : effect > 0 ? "higher" : "lower";
  const finding =
    test.p < ALPHA
      ? `Accuracy is reliably ${direction} in age order`
      : "Age order makes no reliable difference to accuracy";
  const size = `${formatEffect(effect)}${test.z === null ? "" : `, ${Math.abs(test.z).toFixed(1)} SD ${direction}`}`;
  const numbers = `${formatScore(test.observed, 4)} against ${formatScore(test.mean, 4)} in ${against} (${size}; ${formatP(test.p)}).`;
  return [`${finding}: ${numbers}`, ...limitsOfTest(condition, ordering, shuffles)].join(" ");
}

export function limitsOfTest({ learned }: Condition, ordering: Ordering, shuffles: number): string[] {
  const limits: string[] = [];
  if (ordering === "sessions" && learned.blocks < FEWEST_SESSIONS) {
    limits.push(
      `With ${counted(learned.blocks, "session")} of distinct age there are too few sessions for this test to reach .05; it needs ${FEWEST_SESSIONS}.`,
    );
  }
  if (shuffles < FEWEST_SHUFFLES)
    limits.push(`There are too few shuffles for p to fall below .05; it needs ${FEWEST_SHUFFLES}.`);
  return limits;
}

/** Why a variant's one p, of its only child or across its children, cannot reach .05. */
export function limitsOfVariant({ conditions, shuffles }: StoredVariant, ordering: Ordering): string[] {
  if (conditions.length === 1) return limitsOfTest(conditions[0], ordering, shuffles);
  return conditions.length > 1 && conditions.length < FEWEST_CHILDREN ? [TOO_FEW_CHILDREN] : [];
}

/** Holm's correction multiplies the smallest p by the number of measures, so they need more shuffles than accuracy does. */
export function limitOfCorrected(tests: readonly TestRow[], shuffles: number): string | null {
  const fewest = FEWEST_SHUFFLES * tests.filter(({ p_holm }) => p_holm !== null).length;
  return shuffles < fewest
    ? `There are too few shuffles for a corrected p to fall below .05; that needs ${fewest}.`
    : null;
}

export function groupVerdict({ ordering, children, positive, mean_effect: effect, p, note }: GroupTestRow): string {
  const heading = `Across children, against shuffled ${ordering}:`;
  if (p === null || effect === null) return `${heading} no test. ${note}`;
  const finding =
    p < ALPHA ? `accuracy is reliably ${effect > 0 ? "higher" : "lower"} in age order` : "no reliable difference";
  const tooFew = children < FEWEST_CHILDREN ? ` ${TOO_FEW_CHILDREN}` : "";
  return `${heading} ${finding} (mean ${formatEffect(effect)}; higher for ${formatCount(positive)} of ${formatCount(children)}; sign-flip ${formatP(p)}).${tooFew}`;
}

export function primaryStatistic(settings: LearnerSettings): string {
  return settings.learner === "contexts"
    ? `the accuracy of the context learner's links by ${similarityOf(settings)}`
    : "token accuracy after merging, under Standard labels";
}

export function whatIsCompared(learners: readonly LearnerSettings[]): string {
  const statistics = learners.map(primaryStatistic);
  return `What is compared is ${[...new Set(statistics)].join(", or ")}, averaged over steps of equal words heard. Shuffled sessions are the primary test of age order. Shuffling utterances also breaks up topics, so it can differ where age plays no part.`;
}

/** What a reader must know about a learner that forgets nothing and commits to nothing; null for any other. */
export function endStateNote({ learner, commit, halfLife, capacity }: LearnerSettings): string | null {
  const note =
    "This learner forgets nothing, so its end state is the same in every order by construction, and only its path can differ.";
  if (learner === "contexts") return note;
  if (learner !== "frames" || commit || halfLife !== undefined || capacity !== undefined) return null;
  return `${note} --commit, --half-life and --capacity change that.`;
}
