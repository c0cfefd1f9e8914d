/** What one space-separated item of a `%mor` line amounts to. */
export interface MorItem {
  /** The host's tag; null for an item that stands for no spoken word. */
  readonly tag: string | null;
  /** How many `%gra` items it has: one, and one more for each clitic. */
  readonly relations: number;
  /** Which of those is the host's. */
  readonly hostRelation: number;
}

const PUNCTUATION_TAGS = new Set(["cm", "end", "beg", "bq", "eq", "bq2", "eq2", "punct", "lp"]);
const PUNCTUATION_STEMS = new Set([",", "„", "‡"]);

export function readMorItem(text: string): MorItem {
  const [firstReading] = text.normalize("NFC").split("^");
  const [withPreclitics, ...postclitics] = firstReading.split("~");
  const parts = withPreclitics.split("$").filter((part) => part.includes("|"));
  const [prefixedTag, stem] = parts.at(-1)?.split("|") ?? [""];
  const tag = prefixedTag.slice(prefixedTag.lastIndexOf("#") + 1);
  const silent =
    parts.length === 0 ||
    text.startsWith("0") ||
    PUNCTUATION_TAGS.has(tag.toLowerCase()) ||
    PUNCTUATION_STEMS.has(stem);
  const hostRelation = Math.max(0, parts.length - 1);
  return { tag: silent ? null : tag, relations: hostRelation + 1 + postclitics.length, hostRelation };
}
