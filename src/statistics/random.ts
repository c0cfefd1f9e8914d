import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { JumpableRandomGenerator } from "pure-rand/types/JumpableRandomGenerator";

export type Random = JumpableRandomGenerator;

/**
 * Independent random streams from one seed. Stream i is one generator jumped i times, because
 * generators seeded 1, 2, 3... are correlated.
 */
export class RandomStreams {
  private generator: Random;
  private jumps = 0;

  constructor(private readonly seed: number) {
    this.generator = xoroshiro128plus(seed);
  }

  /** Counts from 1. Asking in rising order costs one jump each. */
  stream(index: number): Random {
    if (index < this.jumps) [this.generator, this.jumps] = [xoroshiro128plus(this.seed), 0];
    for (; this.jumps < index; this.jumps++) this.generator.jump();
    return this.generator.clone();
  }
}

/** 0 to `length - 1` in random order (Fisher-Yates). */
export function permutation(length: number, random: Random): Int32Array {
  const order = new Int32Array(length);
  for (let i = 1; i < length; i++) {
    const j = uniformInt(random, 0, i);
    order[i] = order[j];
    order[j] = i;
  }
  return order;
}
