/**
 * The model as docs/model.md states it, with strings, lists and every pair written out. It is slow on
 * purpose and shares no code with the product, so that the two can check each other.
 */

const EXPANDED = { n: "noun", v: "verb", pro: "pronoun", aux: "auxiliary", adj: "adjective" };
const STANDARD = { n: "noun", v: "verb", pro: "noun", aux: "verb", adj: "adjective" };
const OFFSETS = { around: [-1, 1], before: [-1], after: [1], "two-before": [-2, -1], "two-after": [1, 2] };

const total = (values) => values.reduce((a, b) => a + b, 0);
const rounded = (value) => Math.round(value * 1e9);
const pairsOf = (items) => items.flatMap((item, i) => items.slice(i + 1).map((other) => [item, other]));
// UTF-8 bytes sort as code points do.
const byRank = (a, b) => Buffer.compare(Buffer.from(a.context.join("\0")), Buffer.from(b.context.join("\0")));

/** Every frame token, with the number of words heard by then. */
function frameTokens(utterances, { shape = "around", boundaries = false }) {
  const tokens = [];
  let time = 0;
  for (const { words, tags } of utterances) {
    for (const [at, word] of words.entries()) {
      if (word === "xxx") continue;
      time++;
      const context = OFFSETS[shape].map((offset) => words[at + offset] ?? "#");
      if (context.includes("xxx") || (context.includes("#") && !boundaries)) continue;
      const name = context.toSpliced(OFFSETS[shape].filter((offset) => offset < 0).length, 0, "_").join(" ");
      tokens.push({ name, context, word, tag: tags[at], time });
    }
  }
  return { tokens, words: time };
}

class Memory {
  frames = [];
  total = 0;
  time = 0;

  constructor({ halfLife = Infinity, capacity = Infinity }) {
    Object.assign(this, { halfLife, capacity });
  }

  waitUntil(time) {
    const fading = 0.5 ** ((time - this.time) / this.halfLife);
    const isKept = (count) => rounded(count) >= rounded(0.5);
    this.time = time;
    this.total *= fading;
    for (const frame of this.frames) {
      frame.count *= fading;
      frame.fillers = new Map(
        [...frame.fillers].map(([word, count]) => [word, count * fading]).filter(([, count]) => isKept(count)),
      );
    }
    this.frames = this.frames.filter(({ count }) => isKept(count));
  }

  hear({ name, context, word, time }) {
    this.waitUntil(time);
    this.total++;
    let frame = this.frames.find((held) => held.name === name);
    if (!frame) {
      if (this.frames.length === this.capacity)
        this.frames.sort((a, b) => a.count - b.count || a.heard - b.heard).shift();
      frame = { name, context, count: 0, fillers: new Map() };
      this.frames.push(frame);
    }
    frame.count++;
    frame.heard = time;
    frame.fillers.set(word, (frame.fillers.get(word) ?? 0) + 1);
  }

  /** A frame that was dropped is still a frame, with no fillers. */
  current({ name, context }) {
    return this.frames.find((held) => held.name === name) ?? { name, context, fillers: new Map() };
  }
}

function qualifying(memory, { share = 0, count = 0, top, minTypes, minCount = 0 }) {
  const needed = Math.max(share * memory.total, count, minCount);
  const frames = memory.frames.filter(
    (frame) => rounded(frame.count) >= rounded(needed) && frame.fillers.size >= minTypes,
  );
  return frames.sort((a, b) => rounded(b.count) - rounded(a.count) || byRank(a, b)).slice(0, top);
}

function overlapOfFillers(a, b, overlapOf) {
  const shared = [...a.keys()].filter((word) => b.has(word));
  if (shared.length === 0) return 0;
  const shareIn = (fillers, word) => fillers.get(word) / total([...fillers.values()]);
  if (overlapOf === "weighted") return total(shared.map((word) => Math.sqrt(shareIn(a, word) * shareIn(b, word))));
  const sizes = {
    smaller: Math.min(a.size, b.size),
    larger: Math.max(a.size, b.size),
    union: a.size + b.size - shared.length,
  };
  return shared.length / sizes[overlapOf];
}

function pooled(frames) {
  const fillers = new Map();
  for (const [word, count] of frames.flatMap((frame) => [...frame.fillers]))
    fillers.set(word, (fillers.get(word) ?? 0) + count);
  return fillers;
}

function overlapOfCategories(a, b, { overlapOf, linkage }) {
  if (linkage === "pooled") return overlapOfFillers(pooled(a), pooled(b), overlapOf);
  const overlaps = a.flatMap((frame) => b.map((other) => overlapOfFillers(frame.fillers, other.fillers, overlapOf)));
  return linkage === "any" ? Math.max(...overlaps) : total(overlaps) / overlaps.length;
}

function merged(start, rule) {
  const categories = start.map((frames) => frames.toSorted(byRank)).sort((a, b) => byRank(a[0], b[0]));
  const candidates = pairsOf(categories).map(([a, b]) => ({ a, b, overlap: rounded(overlapOfCategories(a, b, rule)) }));
  // The sort is stable, so of equal overlaps the pair with the lowest ranks stays first.
  const [best] = candidates.sort((x, y) => y.overlap - x.overlap);
  if (!best || best.overlap < rounded(rule.overlap)) return categories;
  return merged(
    [...categories.filter((frames) => frames !== best.a && frames !== best.b), [...best.a, ...best.b]],
    rule,
  );
}

function scoreItems(categories) {
  const items = categories.flatMap((labels, category) => labels.map((label) => ({ label, category })));
  const counts = { hits: 0, inside: 0, sameLabel: 0 };
  for (const [a, b] of pairsOf(items)) {
    if (a.category === b.category) counts.inside++;
    if (a.label === b.label) counts.sameLabel++;
    if (a.category === b.category && a.label === b.label) counts.hits++;
  }
  return {
    accuracy: counts.inside ? counts.hits / counts.inside : null,
    completeness: counts.sameLabel ? counts.hits / counts.sameLabel : null,
  };
}

/** `groups` holds each category's tokens, as `{ word, tag }`. */
export function scoreGroups(groups, labels = STANDARD) {
  const labelled = groups.map((group) =>
    group.filter(({ tag }) => labels[tag]).map(({ word, tag }) => `${word} ${labels[tag]}`),
  );
  const labelsOf = (items) => [...items].map((item) => item.split(" ")[1]);
  return {
    token: scoreItems(labelled.map(labelsOf)),
    type: scoreItems(labelled.map((items) => labelsOf(new Set(items)))),
  };
}

function scoreStage(categories, tokens, utterances, words) {
  const groups = categories.map((frames) =>
    tokens.filter(({ name, word }) => frames.some((frame) => frame.name === name && frame.fillers.has(word))),
  );
  const types = new Set(groups.flat().map(({ word }) => word));
  const typesTagged = (wanted) =>
    new Set(
      groups
        .flat()
        .filter(({ tag }) => tag === wanted)
        .map(({ word }) => word),
    ).size;
  return {
    standard: scoreGroups(groups, STANDARD),
    expanded: scoreGroups(groups, EXPANDED),
    types: types.size,
    nounTypes: typesTagged("n"),
    verbTypes: typesTagged("v"),
    tokenCoverage: groups.flat().length / words,
    typeCoverage: utterances.flatMap((utterance) => utterance.words).filter((word) => types.has(word)).length / words,
  };
}

/** The state after hearing all these utterances. */
export function learnPlainly(utterances, { count, promote, merge }) {
  const { tokens, words } = frameTokens(utterances, count);
  const memory = new Memory(count);
  let categories = [];
  const refreshed = () => categories.map((frames) => frames.map((frame) => memory.current(frame)));
  for (const token of tokens) {
    memory.hear(token);
    if (!promote.commit) continue;
    const fresh = qualifying(memory, promote).filter(
      ({ name }) => !categories.flat().some((frame) => frame.name === name),
    );
    for (const frame of fresh) categories = merged([...refreshed(), [frame]], merge);
  }
  memory.waitUntil(words);
  categories = promote.commit
    ? refreshed()
    : merged(
        qualifying(memory, promote).map((frame) => [frame]),
        merge,
      );
  return {
    words,
    frameTokens: tokens.length,
    categories: categories.map((frames) => frames.map(({ name }) => name)),
    scores: {
      frames: scoreStage(
        categories.flat().map((frame) => [frame]),
        tokens,
        utterances,
        words,
      ),
      merged: scoreStage(categories, tokens, utterances, words),
    },
  };
}
