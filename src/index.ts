export { formatAge, parseAge } from "./base/age.js";
export { FramelearnError } from "./base/errors.js";
export type { Batch } from "./base/speech.js";
export { countWords } from "./corpus/batches.js";
export type { Child } from "./corpus/child.js";
export type { Session } from "./corpus/session.js";
export type { Utterance } from "./corpus/utterance-buffer.js";
export { type DemoOptions, demoTranscripts } from "./demo/demo-transcripts.js";
export { type ExperimentFile, type ExperimentFileOptions, readExperimentFile } from "./experiment/experiment-file.js";
export { holdOut } from "./experiment/hold-out.js";
export { type LoadOptions, loadChildren, readSessions } from "./experiment/load.js";
export { type MergeOutcome, type MissingRuns, mergeResults } from "./experiment/merge-results.js";
export { reorder } from "./experiment/orderings.js";
export { type ExecutionOptions, type Experiment, type Outcome, runExperiment } from "./experiment/run-experiment.js";
export { type ExportedFile, type ExportOptions, exportViews } from "./figures/export.js";
export { type PlotOptions, type Plotted, plot } from "./figures/plot.js";
export { type Reported, type ReportOptions, report } from "./figures/report/report.js";
export type { Assignment, Category, Frame, LearningEvent, Merge } from "./learners/categories.js";
export { LINK_MEASURES, type LinkMeasure } from "./learners/contexts/links.js";
export { type BatchOptions, batchUtterances } from "./operators/batch-utterances.js";
export { type ContextStep, countContexts } from "./operators/count-contexts.js";
export { countFrames } from "./operators/count-frames.js";
export { equalSteps } from "./operators/equal-steps.js";
export { learnAdaptively } from "./operators/learn-adaptively.js";
export { learningEvents } from "./operators/learning-events.js";
export { type LinkedStep, linkWords } from "./operators/link-words.js";
export { mergeCategories } from "./operators/merge-categories.js";
export { type NameOptions, nameCategories } from "./operators/name-categories.js";
export { promoteFrames } from "./operators/promote-frames.js";
export { type RestrictOptions, restrictFrames } from "./operators/restrict-frames.js";
export { type HeldOutScores, scoreBeforeLearning, scoreHeldOut } from "./operators/score-held-out.js";
export { type LinkSnapshot, linkedPairs, type MeasureSnapshot, scoreLinks } from "./operators/score-links.js";
export {
  type CategorySnapshot,
  type FrameSnapshot,
  type Snapshot,
  type SnapshotOptions,
  snapshot,
} from "./operators/snapshot.js";
export { stepEvery } from "./operators/step-every.js";
export type { CountedStep, MergedStep, PromotedStep, Step } from "./operators/steps.js";
export type { HeldOutScore } from "./scoring/held-out.js";
export type { Score } from "./scoring/labelling-scorer.js";
export type { Member } from "./scoring/members.js";
export type { StageScores } from "./scoring/scorer.js";
export type { ContextCountOptions, LinkOptions } from "./settings/context-settings.js";
export type { Ordering } from "./settings/design-settings.js";
export type { CountOptions, MergeOptions, PromoteOptions } from "./settings/learner-settings.js";
export { expandGrids, type Grid, type Options, type Variant } from "./settings/variants.js";
export { type PairedTest, pairedTTest } from "./statistics/paired-t.js";
export { holm, permutationTest } from "./statistics/permutation-test.js";
export { RandomStreams } from "./statistics/random.js";
export { rankEnvelope } from "./statistics/rank-envelope.js";
export { signFlipTest } from "./statistics/sign-flip.js";
