import type { Snapshot } from "../operators/snapshot.js";
import type { Cell } from "../store/rows.js";

type Span = [word: string, label: string | null, tokens: number, firstStep: number, lastStep: number];

/** Turns each step's full list of members into spans of steps over which a count stayed the same. */
export class MemberSpans {
  private readonly byFrame = new Map<string, Span[]>();
  /** By member id. */
  private readonly latest = new Map<number, Span>();

  add({ step, categories }: Snapshot): void {
    for (const { frames } of categories) {
      for (const { name, members } of frames) {
        const spans = this.byFrame.get(name) ?? [];
        this.byFrame.set(name, spans);
        for (const { id, word, label, tokens } of members) {
          const open = this.latest.get(id);
          if (open && open[2] === tokens && open[4] === step - 1) {
            open[4] = step;
          } else {
            const span: Span = [word, label, tokens, step, step];
            this.latest.set(id, span);
            spans.push(span);
          }
        }
      }
    }
  }

  rows(): Cell[][] {
    return Array.from(this.byFrame, ([frame, spans]) => [frame, JSON.stringify(spans)]);
  }
}
