/** The id that follows every utterance in a stream of word ids. */
export const EDGE = 0;
/** The id of unintelligible speech. Every greater id is a word. */
export const GAP = 1;

export const GAP_SPELLING = "xxx";

/** Numbers the distinct words, so that everything after reading works on integers. */
export class Lexicon {
  /** Indexed by id. It only ever grows, so batches can share it. */
  readonly spellings: string[] = ["#", GAP_SPELLING];
  private readonly ids = new Map<string, number>([[GAP_SPELLING, GAP]]);

  idOf(word: string): number {
    let id = this.ids.get(word);
    if (id === undefined) {
      id = this.spellings.push(word) - 1;
      this.ids.set(word, id);
    }
    return id;
  }
}

/** The one spelling that counts for a word however it was typed. */
export function normalizeWord(word: string): string {
  return word.toLowerCase().replaceAll("’", "'").normalize("NFC");
}
