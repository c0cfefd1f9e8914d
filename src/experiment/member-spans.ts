import type { FrameSnapshot, Snapshot } from "../operators/snapshot.js";
import type { Cell } from "../store/rows.js";

type Span = [word: string, label: string | null, tokens: number, firstStep: number, lastStep: number];

/** Turns each step's full list of members into spans of steps over which a count stayed the same. */
export class MemberSpans {
  private readonly byFrame = new Map<string, Span[]>();
  /** By member id: its latest span, and the list that holds that. A word can move from one adaptive unit to another. */
  private readonly latest: (Span | undefined)[] = [];
  private readonly homes: (Span[] | undefined)[] = [];

  add({ step, categories }: Snapshot): void {
    for (const { frames } of categories) for (const frame of frames) this.addFrame(frame, step);
  }

  private addFrame({ name, members }: FrameSnapshot, step: number): void {
    const { latest, homes } = this;
    const spans = this.byFrame.get(name) ?? [];
    this.byFrame.set(name, spans);
    for (const { id, word, label, tokens } of members) {
      while (latest.length <= id) latest.push(undefined);
      while (homes.length <= id) homes.push(undefined);
      const open = latest[id];
      if (open && homes[id] === spans && open[2] === tokens && open[4] === step - 1) {
        open[4] = step;
      } else {
        const span: Span = [word, label, tokens, step, step];
        latest[id] = span;
        homes[id] = spans;
        spans.push(span);
      }
    }
  }

  rows(): Cell[][] {
    return Array.from(this.byFrame, ([frame, spans]) => [frame, JSON.stringify(spans)]);
  }
}
