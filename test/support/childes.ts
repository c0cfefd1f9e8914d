import { join, resolve } from "node:path";
import { describe } from "vitest";

/** For tests on real corpora, which run only when CHILDES_DIR names a folder of them. */
export const describeWithChildes = describe.skipIf(!process.env.CHILDES_DIR);

export const childes = (...parts) => join(resolve(process.env.CHILDES_DIR ?? "."), ...parts);

/** The children of Mintz (2003), with the last age that he used. */
export const MINTZ_CHILDREN = [
  { corpus: "Bloom", name: "Peter", maxAge: "2;04.15" },
  { corpus: "Brown", name: "Eve", maxAge: "2;03.00" },
  { corpus: "Suppes", name: "Suppes", maxAge: "2;04.26" },
  { corpus: "Sachs", name: "Sachs", maxAge: "2;04.05" },
  { corpus: "Manchester", name: "Anne", maxAge: "2;05.25" },
  { corpus: "Manchester", name: "Aran", maxAge: "2;05.24" },
];
