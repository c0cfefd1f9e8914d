import { demoTranscripts, readSessions, snapshot } from "framelearn";
import { expect, test } from "vitest";
import { collect, frameLearner } from "../support/pipes.js";

test("the same seed gives the same transcripts, each marked as synthetic", () => {
  expect(demoTranscripts({ seed: 4 })).toEqual(demoTranscripts({ seed: 4 }));
  expect(demoTranscripts({ seed: 4 })).not.toEqual(demoTranscripts({ seed: 5 }));
  for (const { text } of demoTranscripts()) expect(text).toMatch(/^@Comment:\tSynthetic/m);
});

test("its sentences lengthen with age, and all their tags align", async () => {
  const sessions = await collect(readSessions());
  const length = ({ wordCount, utteranceCount }) => wordCount / utteranceCount;
  expect(length(sessions.at(-1))).toBeGreaterThan(1.5 * length(sessions[0]));
  for (const { audit, wordCount } of sessions) expect(audit.labelledWords).toBe(wordCount);
});

test("its nouns are Zipfian, and some are verbs as well", () => {
  const items = demoTranscripts().flatMap(({ text }) => text.match(/\b[nv]\|\w+/g));
  const count = (item) => items.filter((other) => other === item).length;
  const counts = [...new Set(items)]
    .filter((item) => item.startsWith("n|"))
    .map(count)
    .sort((a, b) => b - a);
  expect(counts[0] / counts[9]).toBeGreaterThan(7);
  expect(counts[0] / counts[9]).toBeLessThan(14);
  expect(Math.min(count("n|paint"), count("v|paint"))).toBeGreaterThan(10);
});

test("what is learned from it is well above chance, and not perfect", async () => {
  const { accuracy, chanceAccuracy, completeness } = (
    await collect(readSessions().pipe(frameLearner(), snapshot()))
  ).at(-1).scores.merged.standard.token;
  expect(accuracy).toBeGreaterThan(2 * chanceAccuracy);
  expect(accuracy).toBeLessThan(0.98);
  expect(completeness).toBeLessThan(0.9);
});
