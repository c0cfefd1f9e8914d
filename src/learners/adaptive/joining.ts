/** The joining of two classes, each known by its first unit. */
export interface Join {
  readonly kept: number;
  readonly joined: number;
  readonly affinity: number;
}

export interface JoinedClass {
  /** The first is the one with the most tokens. */
  readonly units: readonly number[];
  /** In the order that they happened. */
  readonly joins: readonly Join[];
}

/**
 * Joins the two classes of highest affinity while that is above `times` the average between units. The affinity
 * of two classes is the mean over their units. Both are weighted by tokens. Returns the classes, largest first.
 * It overwrites `affinities`.
 */
export function joinUnits(affinities: Float64Array, tokensOfUnit: Float64Array, times: number): JoinedClass[] {
  const size = tokensOfUnit.length;
  const tokens = tokensOfUnit.slice();
  const byTokens = (a: number, b: number): number => tokens[b] - tokens[a];
  const live = [...tokens.keys()].filter((unit) => tokens[unit] > 0).sort(byTokens);
  const least = times * averageAffinity(affinities, tokens);
  const units = [...live];
  const leaders = Int32Array.from(tokens.keys());
  const joins: Join[] = [];
  for (
    let join = closest(affinities, size, live);
    join && join.affinity > least;
    join = closest(affinities, size, live)
  ) {
    const { kept, joined } = join;
    const share = tokens[joined] / (tokens[kept] + tokens[joined]);
    for (const other of live) {
      const mean = (1 - share) * affinities[kept * size + other] + share * affinities[joined * size + other];
      affinities[kept * size + other] = mean;
      affinities[other * size + kept] = mean;
    }
    tokens[kept] += tokens[joined];
    for (const unit of units) if (leaders[unit] === joined) leaders[unit] = kept;
    live.splice(live.indexOf(joined), 1);
    joins.push(join);
  }
  return live.sort(byTokens).map((leader) => ({
    units: units.filter((unit) => leaders[unit] === leader),
    joins: joins.filter(({ kept }) => leaders[kept] === leader),
  }));
}

function averageAffinity(affinities: Float64Array, tokens: Float64Array): number {
  let total = 0;
  let pairs = 0;
  for (let a = 1; a < tokens.length; a++) {
    for (let b = 0; b < a; b++) {
      total += tokens[a] * tokens[b] * affinities[a * tokens.length + b];
      pairs += tokens[a] * tokens[b];
    }
  }
  return total / (pairs || 1);
}

function closest(affinities: Float64Array, size: number, live: readonly number[]): Join | null {
  let affinity = -1;
  let kept = -1;
  let joined = -1;
  for (let i = 1; i < live.length; i++) {
    const row = live[i] * size;
    for (let j = 0; j < i; j++) {
      if (affinities[row + live[j]] <= affinity) continue;
      affinity = affinities[row + live[j]];
      kept = live[j];
      joined = live[i];
    }
  }
  return kept < 0 ? null : { kept, joined, affinity };
}
