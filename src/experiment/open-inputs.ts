import { type Corpus, openCorpus } from "../corpus/corpus.js";

/** The children in these inputs, or with none, the synthetic demo corpus. */
export async function openInputs(inputs: readonly string[]): Promise<Corpus> {
  return inputs.length > 0 ? openCorpus(inputs) : (await import("../demo/demo-corpus.js")).demoCorpus();
}
