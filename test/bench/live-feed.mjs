// Feeds the library synthetic utterances one at a time, as a live source would.
import { batchUtterances, countFrames, demoTranscripts, mergeCategories, promoteFrames, snapshot } from "framelearn";
import { Subject } from "rxjs";

const morLines = demoTranscripts({ utterances: 1000 }).flatMap(({ text }) => text.match(/(?<=^%mor:\t).*(?= .$)/gm));
const live$ = new Subject();
live$.pipe(batchUtterances(), countFrames(), promoteFrames(), mergeCategories(), snapshot()).subscribe();
for (let i = 0; i < Number(process.argv[2]); i++) {
  const items = morLines[i % morLines.length].split(" ").map((item) => item.split("|"));
  live$.next({ words: items.map(([, word]) => word), tags: items.map(([tag]) => tag) });
}
live$.complete();
