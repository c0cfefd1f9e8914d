// What each part of the adaptive learner contributes: held-out means over Mintz's six children with that part taken out.
//   npm run build && node test/bench/adaptive.mjs FOLDER_OF_ZIPS
import { holdOut, loadChildren, readExperimentFile, scoreHeldOut } from "framelearn";
import { lastValueFrom, of } from "rxjs";
import { mean } from "../../dist/base/arrays.js";
import { formatScore } from "../../dist/base/text.js";
import { joinBatches } from "../../dist/corpus/batches.js";
import { RECIPE } from "../../dist/learners/adaptive/recipe.js";
import { learnByRecipe } from "../../dist/operators/learn-adaptively.js";

const without = (...measures) => ({
  weights: { ...RECIPE.weights, ...Object.fromEntries(measures.map((measure) => [measure, 0])) },
});

const CHANGES = {
  Nothing: {},
  Joining: { joinAbove: Infinity },
  "Common words as units": { commonWords: 0 },
  Damping: { damping: 1 },
  Crowding: { crowding: 0 },
  Endings: { endings: false },
  "Hosts of contractions": { hosts: false },
  "A token's own neighbours": { presentNeighbours: 0 },
  "Affinity: avoidance": without("adjacency"),
  "Affinity: position": without("position"),
  "Affinity: frames": without("frames"),
  "Affinity: neighbouring words": without("before", "closing", "after"),
  "Affinity: frames and neighbouring words": without("frames", "before", "closing", "after"),
};

const { inputs, variants } = readExperimentFile("adaptive", { data: process.argv[2] });
const children = [];
for await (const { sessions } of loadChildren(inputs, variants[0].selection)) children.push(holdOut(sessions, 0.2));

async function meansOf(change) {
  const learner = learnByRecipe({ ...RECIPE, ...change });
  const scores = [];
  for (const { learned, heldOut } of children) {
    scores.push((await lastValueFrom(of(joinBatches(learned)).pipe(learner, scoreHeldOut(heldOut)))).merged);
  }
  return ["accuracy", "completeness", "f", "vMeasure"].map((key) => mean(scores.map((score) => score[key])));
}

console.log("| Taken out | Accuracy | Completeness | F | V-measure |\n|---|---|---|---|---|");
for (const [part, change] of Object.entries(CHANGES)) {
  console.log(`| ${part} | ${(await meansOf(change)).map((score) => formatScore(score)).join(" | ")} |`);
}
