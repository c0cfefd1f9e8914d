import {
  countWords,
  equalSteps,
  loadChildren,
  permutationTest,
  RandomStreams,
  rankEnvelope,
  reorder,
  snapshot,
} from "framelearn";
import { from, map } from "rxjs";
import { expect, test } from "vitest";
import { collect, frameLearner } from "../support/pipes.js";
import { workspace } from "../support/workspace.js";

const TRIALS = 200;
const SHUFFLES = 99;
const STEPS = 5;

// Each trial has its own seed and its own shuffles, and its "ordered" input is one more shuffle of the same kind.
test.each(["sessions", "utterances"])(
  "when the order of the %s does not matter, the test and the band err about once in 20",
  async (ordering) => {
    let sessions = [];
    for await (const child of loadChildren(workspace().child("synthetic", { sessions: 12, utterances: 25 })))
      sessions = child.sessions;
    const learner = frameLearner({ promote: { count: 2, minTypes: 2 } });
    const curveOf = (random) =>
      collect(
        from(reorder(sessions, ordering, random)).pipe(
          equalSteps(STEPS, countWords(sessions)),
          learner,
          snapshot({ chance: false, members: false }),
          map(({ scores }) => scores.merged.standard.token.accuracy),
        ),
      );
    const statistic = (curve) => curve.reduce((sum, value) => sum + value, 0) / curve.length;

    let rejected = 0;
    let covered = 0;
    for (let seed = 1; seed <= TRIALS; seed++) {
      const streams = new RandomStreams(seed);
      const [ordered, ...shuffled] = await Promise.all(
        Array.from({ length: SHUFFLES + 1 }, (_, i) => curveOf(streams.stream(i + 1))),
      );
      if (permutationTest(statistic(ordered), shuffled.map(statistic)).p <= 0.05) rejected++;
      if (rankEnvelope(ordered, shuffled).every(({ low, high }, step) => low <= ordered[step] && ordered[step] <= high))
        covered++;
    }
    console.info(`${ordering}: rejected ${rejected} and covered ${covered} of ${TRIALS}`);
    // 200 trials at 5% give from 3 to 19 errors 99% of the time.
    for (const errors of [rejected, TRIALS - covered]) {
      expect(errors).toBeGreaterThanOrEqual(3);
      expect(errors).toBeLessThanOrEqual(19);
    }
  },
);
