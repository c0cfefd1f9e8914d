/** Orders by code point. JavaScript's `<` compares UTF-16 units, which differs beyond U+FFFF. */
export function compareCodePoints(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  for (let i = 0; i < shorter; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
  }
  return a.length - b.length;
}

/** As `compareCodePoints`, but "block2" comes before "block10". */
export function compareNaturally(a: string, b: string): number {
  const padded = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return compareCodePoints(padded(a), padded(b)) || compareCodePoints(a, b);
}

/** 12345 as "12,345". Intl would do the same, but takes 20 ms to load. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 child", "12 children". */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** A score as the journals print it: ".957", and a dash where there is none. */
export function formatScore(score: number | null, digits: number = 3): string {
  return score === null ? "–" : score.toFixed(digits).replace(/^(-?)0\./, "$1.");
}

export function formatPercent(share: number | null, digits: number = 0): string {
  return share === null ? "–" : `${(share * 100).toFixed(digits)}%`;
}

/** "a", "a and b", "a, b and c". */
export function listAll(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

/** The first few items of a list, saying how many more there are. */
export function listSome(items: readonly string[], most: number = 12): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${formatCount(items.length - most)} more` : shown;
}

/** Fills lines of at most `width` with items, which are never broken. */
export function fillLines(items: readonly string[], width: number, separator: string = " "): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + separator.length + item.length <= width) {
      lines[last] += separator + item;
    } else {
      if (last >= 0) lines[last] += separator.trimEnd();
      lines.push(item);
    }
  }
  return lines;
}
