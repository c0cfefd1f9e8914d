export const FRAME_SHAPES = ["around", "before", "after", "two-before", "two-after"] as const;
export type FrameShape = (typeof FRAME_SHAPES)[number];

interface Layout {
  /** Where the frame's two words stand, from the filler. A one-word frame has the same place twice. */
  readonly offsets: readonly [number, number];
  name(first: string, second: string): string;
}

/** `around` is Mintz's (2003) frame. The others are controls. */
export const LAYOUTS: Record<FrameShape, Layout> = {
  around: { offsets: [-1, 1], name: (first, second) => `${first} _ ${second}` },
  before: { offsets: [-1, -1], name: (word) => `${word} _` },
  after: { offsets: [1, 1], name: (word) => `_ ${word}` },
  "two-before": { offsets: [-2, -1], name: (first, second) => `${first} ${second} _` },
  "two-after": { offsets: [1, 2], name: (first, second) => `_ ${first} ${second}` },
};
