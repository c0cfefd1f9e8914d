import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, normalize, resolve } from "node:path";
import { FramelearnError } from "../base/errors.js";
import { atPath } from "../base/files.js";
import { packagePath } from "../base/package.js";
import { listAll, listSome } from "../base/text.js";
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
    inputs: findCorpora(corpora, data, file),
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

/** Names all that are missing at once, since each may take a download. */
function findCorpora(names: readonly string[], data: string, file: string): string[] {
  const written = names.map((name) => (isAbsolute(name) ? name : join(data, name)));
  const found = written.map(findCorpus);
  const first = found.indexOf(undefined);
  if (first < 0) return [...new Set(found.filter((path) => path !== undefined))];
  const folder = existsSync(dirname(written[first])) ? dirname(written[first]) : data;
  const missing = names.filter((_, i) => found[i] === undefined).map((name) => `"${name}"`);
  const subject = missing.length > 1 ? `the corpora ${listAll(missing)} are` : `the corpus ${missing[0]} is`;
  throw new FramelearnError(
    `${file}: ${subject} not in ${resolve(folder)}, which holds ${listSome(entriesOf(folder)) || "nothing"}. Name the folder of zips or corpus folders with --data.`,
  );
}

/** The path as it is written if that exists, or else the zip, folder or file that goes by its name, in any letter case. */
function findCorpus(written: string): string | undefined {
  if (existsSync(written)) return written;
  const folder = dirname(written);
  const entries = existsSync(folder) ? entriesOf(folder) : [];
  const wanted = corpusName(written).toLowerCase();
  const found =
    entries.find((entry) => corpusName(entry).toLowerCase() === wanted) ??
    entries.find((entry) => formatOf(entry) && corpusName(basename(entry, extname(entry))).toLowerCase() === wanted);
  return found && join(folder, found);
}

function entriesOf(folder: string): string[] {
  return atPath(folder, () => readdirSync(folder)).filter((entry) => !entry.startsWith("."));
}
