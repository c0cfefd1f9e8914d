import type { Snapshot } from "../operators/snapshot.js";
import type { Cell } from "../store/rows.js";

type Span = [word: string, label: string | null, tokens: number, firstStep: number, lastStep: number];

/** Turns each step's full list of members into spans of steps over which a count stayed the same. */
export class MemberSpans {
  /** Each frame's spans, and the latest of them by member id. A word can move from one adaptive unit to another. */
  private readonly byFrame = new Map<string, { spans: Span[]; latest: Map<number, Span> }>();

  add({ step, categories }: Snapshot): void {
    for (const { frames } of categories) {
      for (const { name, members } of frames) {
        const { spans, latest } = this.byFrame.get(name) ?? { spans: [] as Span[], latest: new Map<number, Span>() };
        this.byFrame.set(name, { spans, latest });
        for (const { id, word, label, tokens } of members) {
          const open = latest.get(id);
          if (open && open[2] === tokens && open[4] === step - 1) {
            open[4] = step;
          } else {
            const span: Span = [word, label, tokens, step, step];
            latest.set(id, span);
            spans.push(span);
          }
        }
      }
    }
  }

  rows(): Cell[][] {
    return Array.from(this.byFrame, ([frame, { spans }]) => [frame, JSON.stringify(spans)]);
  }
}
