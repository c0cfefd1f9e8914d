import { uniformInt } from "pure-rand/distribution/uniformInt";
import { sum, toNineDecimals } from "../base/arrays.js";
import type { Random } from "./random.js";

const MOST_ENUMERATED = 20;
const SAMPLES = 99_999;

/**
 * The two-sided p that effects, one for each child, are centred on zero. It is exact for up to 20
 * children, and beyond that comes from random signs.
 */
export function signFlipTest(effects: readonly number[], random: Random): number {
  const observed = toNineDecimals(Math.abs(sum(effects)));
  const isAsExtreme = (total: number): number => Number(toNineDecimals(Math.abs(total)) >= observed);
  if (effects.length <= MOST_ENUMERATED) {
    const countFrom = (child: number, total: number): number =>
      child === effects.length
        ? isAsExtreme(total)
        : countFrom(child + 1, total + effects[child]) + countFrom(child + 1, total - effects[child]);
    return countFrom(0, 0) / 2 ** effects.length;
  }
  let extreme = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    extreme += isAsExtreme(effects.reduce((total, effect) => total + (uniformInt(random, 0, 1) ? effect : -effect), 0));
  }
  return (extreme + 1) / (SAMPLES + 1);
}
