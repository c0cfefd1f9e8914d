import { affinities } from "./affinity.js";
import { type Groups, groupWords } from "./grouping.js";
import { Hosts } from "./hosts.js";
import { type JoinedClass, joinUnits } from "./joining.js";
import type { Recipe } from "./recipe.js";
import { type Neighbours, neighboursOf, type Survey } from "./survey.js";
import { formUnits, type Units } from "./units.js";

/** The word classes that the counts supported at one moment. It never changes. */
export interface Review {
  readonly recipe: Recipe;
  readonly survey: Survey;
  readonly neighbours: Neighbours;
  readonly groups: Groups;
  readonly hosts: Hosts | null;
  /** By rank: the word whose class it takes, which is itself unless it is a contraction. */
  readonly hostOf: readonly number[];
  readonly units: Units;
  readonly classes: readonly JoinedClass[];
}

/** Works out classes from the counts alone, so an early mistake is never inherited. */
export function review(survey: Survey, recipe: Recipe): Review {
  const neighbours = neighboursOf(survey, recipe.damping);
  const groups = groupWords(survey, neighbours, recipe);
  const hosts = recipe.hosts ? new Hosts(survey) : null;
  const hostOf = survey.spellings.map((spelling, word) => hosts?.of(spelling, word) ?? word);
  const units = formUnits(survey, groups, hostOf, recipe);
  const classes = joinUnits(
    affinities(survey, neighbours, groups.ofWord, units, recipe),
    units.tokens,
    recipe.joinAbove,
  );
  return { recipe, survey, neighbours, groups, hosts, hostOf, units, classes };
}
