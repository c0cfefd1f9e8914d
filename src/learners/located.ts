import { withRoom } from "../base/arrays.js";

/** Reused, since a new array for every batch would cost more than filling it. */
let positions = new Int32Array(1 << 14);

/**
 * The positions that hold a cell, valid until the next call. Whether a position does is as good as
 * random, and a processor pays for each branch that it guesses wrong, so this loop has none.
 */
export function locatedPositions(cells: Int32Array): Int32Array {
  positions = withRoom(positions, cells.length + 1);
  const found = positions;
  let count = 0;
  for (let at = 0; at < cells.length; at++) {
    found[count] = at;
    count += 1 + (cells[at] >> 31);
  }
  return found.subarray(0, count);
}
