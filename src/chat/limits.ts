/** With its continuations. The longest in a real transcript has a few thousand characters. */
export const MAX_LINE_LENGTH = 100_000;
export const MAX_WORD_LENGTH = 1000;
