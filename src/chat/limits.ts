import { formatCount } from "../base/text.js";

/** With its continuations. */
export const MAX_LINE_LENGTH = 100_000;
const MAX_TOKEN_LENGTH = 1000;
/** Each costs a few hundred bytes to remember. */
const MAX_DISTINCT_TOKENS = 1_000_000;
const MAX_SPEAKERS = 10_000;

export const LINE_TOO_LONG = `the line is longer than ${formatCount(MAX_LINE_LENGTH)} characters`;

export function whySpeakerRefused(known: number): string | null {
  return known < MAX_SPEAKERS ? null : `there are more than ${formatCount(MAX_SPEAKERS)} different speakers`;
}

/** Why a reader that knows this many distinct tokens cannot take a new one of this length, or null if it can. */
export function whyTokenRefused(length: number, known: number): string | null {
  if (length > MAX_TOKEN_LENGTH) return `a word is longer than ${formatCount(MAX_TOKEN_LENGTH)} characters`;
  if (known < MAX_DISTINCT_TOKENS) return null;
  return `there are more than ${formatCount(MAX_DISTINCT_TOKENS)} different words. Give less input at a time`;
}
