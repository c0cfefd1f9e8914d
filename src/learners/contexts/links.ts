/** The ways of linking two words that Freudenthal et al. compare. */
export const LINK_MEASURES = ["cosine", "sqrt-cosine", "spearman", "frames"] as const;
export type LinkMeasure = (typeof LINK_MEASURES)[number];

/** A set of targets, 32 to a number, so that 300,000 links are made and counted without listing them. */
export type TargetSet = Int32Array;

export function setWidth(targets: number): number {
  return (targets + 31) >> 5;
}

export function emptySet(targets: number): TargetSet {
  return new Int32Array(setWidth(targets));
}

/** `offset` is where the set starts, in an array that holds several. */
export function addTarget(sets: Int32Array, target: number, offset: number = 0): void {
  sets[offset + (target >> 5)] |= 1 << target;
}

function hasTarget(sets: Int32Array, target: number, offset: number = 0): boolean {
  return (sets[offset + (target >> 5)] & (1 << target)) !== 0;
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** One set for each target in turn: the earlier targets that it is linked with. So each pair is there once. */
export type Links = Int32Array;

export function noLinks(targets: number): Links {
  return new Int32Array(targets * setWidth(targets));
}

/** Every link, as the places of its two targets. */
export function listLinks(links: Links, targets: number): [earlier: number, later: number][] {
  const pairs: [number, number][] = [];
  const width = setWidth(targets);
  for (let later = 0; later < targets; later++) {
    for (let earlier = 0; earlier < later; earlier++)
      if (hasTarget(links, earlier, later * width)) pairs.push([earlier, later]);
  }
  return pairs;
}

/** Links every two of a frame's targets, which are in ascending order. */
export function linkAll(links: Links, members: readonly number[], targets: number): void {
  const earlier = emptySet(targets);
  for (const target of members) {
    for (let part = 0, at = target * earlier.length; part <= target >> 5; part++) links[at + part] |= earlier[part];
    addTarget(earlier, target);
  }
}

/** The targets that have any link, in ascending order. */
export function linkedTargets(links: Links, targets: number): number[] {
  const linked = emptySet(targets);
  for (let target = 0; target < targets; target++) {
    for (let part = 0, at = target * linked.length; part <= target >> 5; part++) {
      if (links[at + part] === 0) continue;
      linked[part] |= links[at + part];
      addTarget(linked, target);
    }
  }
  const found: number[] = [];
  for (let target = 0; target < targets; target++) if (hasTarget(linked, target)) found.push(target);
  return found;
}
