import { listSome } from "../base/text.js";
import { type Corpus, openCorpus } from "../corpus/corpus.js";
import type { Warn } from "../corpus/selection.js";

/** The children in these inputs, or with none, the synthetic demo corpus. */
export async function openInputs(inputs: readonly string[], warn?: Warn): Promise<Corpus> {
  if (inputs.length === 0) return (await import("../demo/demo-corpus.js")).demoCorpus();
  const corpus = await openCorpus(inputs);
  const texts = corpus.leftOut.filter(({ mayBeMeant }) => mayBeMeant).map(({ what }) => what);
  if (texts.length > 0) warn?.(`Left out ${listSome(texts, 3)}: text in a folder of CHAT is not taken for speech.`);
  return corpus;
}
