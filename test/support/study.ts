/** Every learner, and every kind of row, on three small synthetic children. */
export const STUDY = `
corpora = ["Village"]
steps = 4

[[variant]]
name = "order"
orderings = ["age", "reversed", "sessions", "utterances"]
shuffles = 7
commit = [false, true]

[[variant]]
name = "one shuffle in full"
orderings = "sessions"
replicate = 3

[[variant]]
name = "grid"
overlap = ["10%", "20%", "40%"]
max-age = [false, "1;09"]
members = false

[[variant]]
name = "learners"
learner = ["frames", "adaptive", "contexts"]
holdout = 0.2
pool = [false, true]
`;

/** Writes the study as study.toml, and its corpus under `data`. */
export function writeStudy(space, data = ".") {
  for (const [i, name] of ["Ada", "Ben", "Cy"].entries())
    space.child(`${data}/Village/${name}`, { seed: i + 1, utterances: 60 });
  return space.write("study.toml", STUDY);
}

/** A folder's name with everything that a shell or Slurm could misread. */
export const AWKWARD = `Zoë's "data" $HOME $(touch oops) \`id\` 100% #1 *;&`;
