import { stringify } from "smol-toml";
import { formatAge, parseAge } from "../base/age.js";
import { canonicalJson } from "../base/digest.js";
import { isShuffled } from "../settings/design-settings.js";
import { asFileKey } from "../settings/setting.js";
import { optionsOf } from "../settings/variants.js";
import type { Database } from "../store/database.js";
import { latestPlanOf, type StoredVariant } from "../store/experiments.js";
import type { StoredRun } from "../store/runs.js";
import type { ExperimentDefinition } from "../store/writer.js";
import { testedOrderings } from "./conclude.js";

export interface Study extends ExperimentDefinition {
  readonly variants: readonly StoredVariant[];
}

/** The smallest experiment that makes a run again, with the shuffles that it was tested against. */
export function studyOfRun(database: Database, run: StoredRun): Study {
  const { condition, ordering, seed, replicate, detailed } = run;
  const { corpora, members, labels } = condition.input;
  const plan = latestPlanOf(database, condition);
  const isTested = plan !== undefined && ordering === "age" && testedOrderings(plan.variant).length > 0;
  const [{ name: _, ...hearing }] = members;
  const variant: StoredVariant = {
    index: 0,
    label: "",
    conditions: [condition],
    unread: [],
    selection:
      members.length === 1
        ? { ...hearing, children: [{ name: members[0].name }] }
        : {
            ...hearing,
            minAge: undefined,
            maxAge: undefined,
            children: members.map(({ name, minAge, maxAge }) => ({ name, minAge, maxAge })),
          },
    labels: labels ?? undefined,
    pool: condition.child !== members[0].name,
    learner: condition.settings,
    orderings: isTested ? plan.variant.orderings : [ordering],
    shuffles: plan?.variant.shuffles ?? 1,
    seed: seed ?? plan?.variant.seed ?? 1,
    replicate: isShuffled(ordering) ? replicate : undefined,
    members: detailed || isShuffled(ordering),
  };
  // A child who is named after part of a path has that name only beside a namesake, who may be in another corpus.
  const needsNamesake = members.some(({ name }) => name.includes("/"));
  return { name: `run ${run.name}`, corpora: needsNamesake && plan ? plan.corpora : corpora, variants: [variant] };
}

/** An experiment file with every setting written out, so that no later change of a default can alter it. */
export function toExperimentToml({ name, corpora, variants }: ExperimentDefinition): string {
  const options = variants.map(optionsOf);
  const isShared = ([key, value]: [string, unknown]): boolean =>
    options.every((other) => key in other && canonicalJson(other[key]) === canonicalJson(value));
  const shared = Object.fromEntries(Object.entries(options[0]).filter(isShared));
  const tables = options.map((own, i) => ({
    name: variants[i].label,
    ...Object.fromEntries(Object.entries(own).filter(([key]) => !(key in shared))),
  }));
  return stringify(
    asWritten({
      name,
      corpora: corpora.length > 0 ? corpora : undefined,
      ...shared,
      variant: tables.length > 1 ? tables : undefined,
    }),
  ).trimEnd();
}

function asWritten(value: unknown, key: string = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => asWritten(item, key));
  if (typeof value === "number" && key.endsWith("Age")) return writtenAge(value);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).filter(([, part]) => part !== undefined);
  if (key === "children" && entries.length === 1) return entries[0][1];
  return Object.fromEntries(entries.map(([name, part]) => [asFileKey(name), asWritten(part, name)]));
}

function writtenAge(months: number): string | number {
  const text = formatAge(months, { days: true });
  return parseAge(text) === months ? text : months;
}
