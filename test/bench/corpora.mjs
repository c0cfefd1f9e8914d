import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import StreamZip from "node-stream-zip";
import { SCRATCH } from "./measure.mjs";

export async function unpack(zipPath, name) {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  const zip = new StreamZip.async({ file: zipPath });
  await zip.extract(null, folder);
  await zip.close();
  return join(folder, basename(zipPath, ".zip"));
}

/** Copies of a corpus's transcripts, as more children or as one child. Each gains a comment, so that none is a duplicate. */
export function multiply(corpus, copies, { oneChild }) {
  const target = join(SCRATCH, `${copies}-${oneChild ? "long" : "wide"}`);
  for (const file of readdirSync(corpus, { recursive: true }).filter((name) => name.endsWith(".cha"))) {
    const text = readFileSync(join(corpus, file), "utf8");
    for (let copy = 1; copy <= copies; copy++) {
      const folder = join(target, oneChild ? "child" : `${dirname(file)}${copy}`);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${copy}-${basename(file)}`), text.replace("@End", `@Comment:\tcopy ${copy}\n@End`));
    }
  }
  return target;
}

/** A childes-db table repeated, each copy as another child with transcripts of its own. */
export function multiplyTable(path, copies) {
  const [header, ...rows] = readFileSync(path, "utf8").trimEnd().split("\n");
  const renamed = ["id", "transcript_id", "target_child_id", "target_child_name"].map((name) =>
    header.split(",").indexOf(name),
  );
  const copyOf = (row, copy) =>
    row
      .split(",")
      .map((cell, column) => (renamed.includes(column) ? `${cell}${1000 + copy}` : cell))
      .join(",");
  const plainRows = rows.filter((row) => !row.includes('"'));
  const target = join(SCRATCH, "large.csv");
  writeFileSync(
    target,
    [header, ...Array.from({ length: copies }, (_, copy) => plainRows.map((row) => copyOf(row, copy)).join("\n"))].join(
      "\n",
    ),
  );
  return target;
}
