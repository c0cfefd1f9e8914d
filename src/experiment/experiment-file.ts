import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, normalize, resolve } from "node:path";
import { FramelearnError } from "../base/errors.js";
import { atPath } from "../base/files.js";
import { packagePath } from "../base/package.js";
import { listSome } from "../base/text.js";
import { corpusName } from "../corpus/corpus.js";
import { formatOf } from "../corpus/formats.js";
import { type Header, readExperimentToml } from "../settings/experiment-toml.js";
import type { Experiment } from "./run-experiment.js";

export interface ExperimentFileOptions {
  /** The folder that holds the corpora that the file names. The default is the current one. */
  readonly data?: string;
}

export interface ExperimentFile extends Experiment, Omit<Header, "name" | "corpora"> {
  /** Where the file was found. */
  readonly file: string;
}

/**
 * Reads an experiment file, or one that ships with framelearn by its name, and finds its corpora.
 *
 * @example await runExperiment(readExperimentFile("order.toml", { data: "corpora" }), { db: "results.db" })
 */
export function readExperimentFile(path: string, { data = "." }: ExperimentFileOptions = {}): ExperimentFile {
  const file = findExperimentFile(path);
  const { name = basename(file, extname(file)), corpora = [], variants, ...rest } = readExperimentToml(file);
  return {
    ...rest,
    file,
    name,
    inputs: [...new Set(corpora.map((corpus) => findCorpus(corpus, data, file)))],
    variants: variants.map((variant) => ({
      ...variant,
      labels: variant.labels && resolve(dirname(file), variant.labels),
    })),
  };
}

function shippedExperiments(): string[] {
  return readdirSync(packagePath("sims"))
    .filter((file) => file.endsWith(".toml"))
    .map((file) => basename(file, ".toml"));
}

function findExperimentFile(path: string): string {
  const local = [path, `${path}.toml`].find((file) => existsSync(file) && !statSync(file).isDirectory());
  if (local) return local;
  const name = basename(path, ".toml");
  const shipped = shippedExperiments();
  if ([".", "sims"].includes(dirname(normalize(path))) && shipped.includes(name))
    return packagePath("sims", `${name}.toml`);
  throw new FramelearnError(`${path}: there is no such experiment file. framelearn comes with ${shipped.join(", ")}.`);
}

/** The name as it is written if that exists, or else the zip, folder or file that goes by it, in any letter case. */
function findCorpus(name: string, data: string, file: string): string {
  const written = isAbsolute(name) ? name : join(data, name);
  if (existsSync(written)) return written;
  const folder = existsSync(dirname(written)) ? dirname(written) : data;
  const entries = atPath(folder, () => readdirSync(folder)).filter((entry) => !entry.startsWith("."));
  const wanted = corpusName(written).toLowerCase();
  const matchingBy = (nameOf: (entry: string) => string): string[] =>
    folder === dirname(written) ? entries.filter((entry) => nameOf(entry).toLowerCase() === wanted) : [];
  const [found] = [
    ...matchingBy(corpusName),
    ...matchingBy((entry) => (formatOf(entry) ? corpusName(basename(entry, extname(entry))) : "")),
  ];
  if (found) return join(folder, found);
  throw new FramelearnError(
    `${file}: the corpus "${name}" is not in ${resolve(folder)}, which holds ${listSome(entries) || "nothing"}. Name the folder that holds its zip or folder with --data.`,
  );
}
