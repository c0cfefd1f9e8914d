/** The context learner written straight from its definition, with dense vectors and listed pairs. */

const byCodePoints = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const LABELS = { n: "noun", v: "verb", pro: "pronoun", aux: "auxiliary", adj: "adjective" };

/** The distinct items, most frequent first. */
function ranked(items, compare = byCodePoints) {
  const count = (item) => items.filter((other) => other === item).length;
  return [...new Set(items)].sort((a, b) => count(b) - count(a) || compare(a, b));
}

const cosine = (a, b) => sum(a.map((x, i) => x * b[i])) / (Math.hypot(...a) * Math.hypot(...b));

function centredRanks(vector) {
  const ranks = vector.map((x) => vector.filter((y) => y < x).length + (vector.filter((y) => y === x).length + 1) / 2);
  return ranks.map((rank) => rank - sum(ranks) / ranks.length);
}

const classOf = (tokens) => ranked(tokens.map(({ label }) => label).filter(Boolean))[0];

function scoresOf(pairs) {
  const scored = pairs.filter(([a, b]) => a && b);
  const [nouns, verbs] = ["noun", "verb"].map((name) => scored.filter(([a, b]) => a === name && b === name).length);
  return {
    pairs: scored.length,
    accuracy: scored.length > 0 ? scored.filter(([a, b]) => a === b).length / scored.length : null,
    nounShare: nouns + verbs > 0 ? nouns / (nouns + verbs) : null,
  };
}

export function plainLinks(utterances, boundaries, rule) {
  const tokens = utterances
    .filter(({ words }) => words.length > 1)
    .flatMap(({ words, tags }) =>
      words.map((word, i) => ({
        word,
        label: LABELS[tags[i]],
        before: words[i - 1] ?? "#",
        after: words[i + 1] ?? "#",
      })),
    )
    .filter(({ word }) => word !== "xxx");
  const frequent = ranked(tokens.map(({ word }) => word));
  const targets = frequent.slice(0, rule.targets);
  const items = [...frequent.slice(0, rule.contextWords), ...(boundaries ? ["#"] : [])];
  const tokensOf = (word) => tokens.filter((token) => token.word === word);
  const vectorOf = (word) =>
    ["before", "after"].flatMap((side) => items.map((item) => tokensOf(word).filter((t) => t[side] === item).length));

  const canFrame = (word) => word !== "xxx" && (boundaries || word !== "#");
  const frameOf = ({ before, after }) => (canFrame(before) && canFrame(after) ? `${before} ${after}` : null);
  const frames = ranked(tokens.map(frameOf).filter(Boolean)).slice(0, rule.top);
  const inFrame = (word, frame) => tokensOf(word).filter((token) => frameOf(token) === frame);

  const similar = (transform, least) => (a, b) =>
    cosine(transform(vectorOf(a)), transform(vectorOf(b))) >= least - 5e-10;
  const tests = {
    cosine: similar((vector) => vector, rule.minCosine),
    "sqrt-cosine": similar((vector) => vector.map(Math.sqrt), rule.minSqrtCosine),
    spearman: similar(centredRanks, rule.minSpearman),
    frames: (a, b) => frames.some((frame) => inFrame(a, frame).length > 0 && inFrame(b, frame).length > 0),
  };
  const all = targets.flatMap((later, i) => targets.slice(0, i).map((earlier) => [earlier, later]));
  const measures = Object.entries(tests).map(([measure, isLinked]) => {
    const links = all.filter(([a, b]) => isLinked(a, b));
    return [measure, { links, ...scoresOf(links.map((pair) => pair.map((word) => classOf(tokensOf(word))))) }];
  });
  const withinFrames = all.map(
    (pair) =>
      frames.map((frame) => pair.map((word) => classOf(inFrame(word, frame)))).find(([a, b]) => a && b) ?? [null, null],
  );
  return { targets, measures: Object.fromEntries(measures), contextualAccuracy: scoresOf(withinFrames).accuracy };
}
