import Database from "better-sqlite3";
import { chat } from "./chat.js";

/** Text that a page, an SVG, a Vega expression or a spreadsheet could take for code. */
export const AWKWARD_CHILDREN = ["<script>", "=1+1", `"';a&b`, "constructor"];
export const AWKWARD_WORDS = ["</script>", "=1+1", "<img src=x onerror=alert(1)>", "<!--<script>", "a,b", "écrase"];

/**
 * Runs untagged synthetic children with awkward names, who hear the awkward words as fillers and inside a frame.
 * The readers drop most punctuation, so plain words are heard and then respelled in the database.
 */
export function runAwkwardCorpus(space) {
  const plain = AWKWARD_WORDS.map((_, i) => `zz${"abcdef"[i]}`);
  const lines = plain.flatMap((word) => [`you ${word} it`, `we ${word} them`, `${plain[0]} ${word} ${plain[1]}`]);
  for (const child of AWKWARD_CHILDREN)
    for (const session of [1, 2]) space.write(`odd/${child}/${session}.cha`, chat("", lines.slice(session - 1)));
  space.run("run", "odd");
  const database = new Database(space.path("results.db"));
  const columns = {
    _inputs: ["vocabulary"],
    _categories: ["categories"],
    _frames: ["frame", "spans"],
    _events: ["frame", "other"],
  };
  for (const [table, names] of Object.entries(columns)) {
    const respell = database.prepare(
      `UPDATE ${table} SET ${names.map((name) => `${name} = replace(${name}, @plain, @word)`)}`,
    );
    for (const [i, word] of AWKWARD_WORDS.entries()) respell.run({ plain: plain[i], word });
  }
  database.close();
}
