import { mean } from "../base/arrays.js";
import { whyNotDistinct } from "../corpus/child-names.js";
import { isShuffled, type Ordering } from "../settings/design-settings.js";
import type { Variant } from "../settings/variants.js";
import { holm, permutationTest } from "../statistics/permutation-test.js";
import { RandomStreams } from "../statistics/random.js";
import { rankEnvelope } from "../statistics/rank-envelope.js";
import { signFlipTest } from "../statistics/sign-flip.js";
import * as stored from "../store/comparisons.js";
import type { Database } from "../store/database.js";
import type { Condition, StoredExperiment, StoredVariant } from "../store/experiments.js";
import { CURVES, MEASURES, type Measure, type Measures } from "../store/rows.js";

/** The kinds of shuffle that a variant tests age order against. */
export function testedOrderings({ orderings, replicate }: Variant): Ordering[] {
  return replicate === undefined ? orderings.filter(isShuffled) : [];
}

export function comparisonKey(
  { seed, shuffles }: Variant,
  condition: Condition,
  ordering: Ordering,
): stored.ComparisonKey {
  return { condition: condition.id, ordering, seed, shuffles };
}

/** Works out and stores the statistics of every comparison whose runs are all stored. The rest get no p. */
export function concludeComparisons(database: Database, experiment: StoredExperiment): void {
  const groupTests: stored.GroupTestRow[] = [];
  for (const variant of experiment.variants) {
    for (const ordering of testedOrderings(variant)) {
      const tests = variant.conditions.map((condition) =>
        concludeComparison(database, condition, comparisonKey(variant, condition, ordering)),
      );
      const primaries = tests
        .map((rows) => rows.find(({ measure }) => measure === "accuracy"))
        .filter((test) => test !== undefined);
      const finished = variant.unread.length === 0 && primaries.length === tests.length;
      if (finished && tests.length > 1) groupTests.push(testAcrossChildren(variant, ordering, primaries));
    }
  }
  if (groupTests.length > 0) stored.writeGroupTests(database, experiment.id, groupTests);
}

function concludeComparison(database: Database, condition: Condition, key: stored.ComparisonKey): stored.TestRow[] {
  const earlier = stored.readTests(database, key);
  if (earlier.length > 0) return earlier;
  const observed = stored.readMeasures(database, condition.name);
  const curves = stored.readCurves(database, condition.name);
  if (!observed || !curves || stored.countShuffles(database, key) < key.shuffles) return [];
  const tests = testMeasures(observed, stored.readShuffledMeasures(database, key));
  stored.writeComparison(database, key, tests, bandsAround(curves, stored.readShuffledCurves(database, key)));
  return tests;
}

/** Tests each measure, and corrects the secondary ones as a family. */
function testMeasures(observed: Measures, shuffled: readonly Measures[]): stored.TestRow[] {
  const hasNames = [observed, ...shuffled].some(({ naming }) => naming !== null);
  const tests = MEASURES.filter((measure) => hasNames || measure !== "naming").map((measure) =>
    testMeasure(
      measure,
      observed[measure],
      shuffled.map((measures) => measures[measure]),
    ),
  );
  const corrected = holm(tests.map(({ p }, i) => (i === 0 ? null : p)));
  return tests.map((test, i) => ({ ...test, p_holm: corrected[i] }));
}

function testMeasure(
  measure: Measure,
  observed: number | null,
  shuffled: readonly (number | null)[],
): Omit<stored.TestRow, "p_holm"> {
  const values = [observed, ...shuffled];
  const missing = values.filter((value) => value === null).length;
  const isTime = measure.startsWith("words_to_");
  if (missing === 0 || (isTime && missing < values.length)) {
    const [value, ...others] = values.map((time) => time ?? Infinity);
    return { measure, observed, ...permutationTest(value, others), note: null };
  }
  const where = missing === values.length ? "any run" : observed === null ? "age order" : `${missing} of the shuffles`;
  const note = isTime ? "it never appeared in any run" : `no step has a value in ${where}`;
  return { measure, observed, mean: null, sd: null, effect: null, z: null, p: null, note };
}

function bandsAround(observed: stored.Curves, shuffled: readonly stored.Curves[]): stored.BandRow[] {
  return CURVES.flatMap((measure) => {
    const curve = observed[measure];
    const band = rankEnvelope(
      curve,
      shuffled.map((curves) => curve.map((_, step) => curves[measure][step] ?? null)),
    );
    return band.map((limits, i) => ({
      measure,
      step: i + 1,
      words: observed.words[i] ?? 0,
      observed: curve[i],
      ...limits,
    }));
  });
}

/** Shuffles are not subjects, so here each child counts once. */
function testAcrossChildren(
  variant: StoredVariant,
  ordering: Ordering,
  primaries: readonly stored.TestRow[],
): stored.GroupTestRow {
  const effects = primaries.map(({ effect }) => effect).filter((effect) => effect !== null);
  const note =
    whyNotDistinct(variant.conditions.map(({ child }) => child)) ??
    (effects.length < 2 ? "Fewer than two children have an effect." : null);
  return {
    variant: variant.index,
    ordering,
    label: variant.label,
    children: effects.length,
    positive: effects.filter((effect) => effect > 0).length,
    mean_effect: note === null ? mean(effects) : null,
    p: note === null ? signFlipTest(effects, new RandomStreams(variant.seed).stream(1)) : null,
    note,
  };
}
