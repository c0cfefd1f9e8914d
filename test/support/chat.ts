/** A synthetic transcript. Each utterance is the mother's unless it starts with a code, and is written as word/tag. */
export function chat(age, utterances, { participants = "CHI Target_Child, MOT Mother" } = {}) {
  const lines = utterances.flatMap((utterance) => {
    const [, code = "MOT", text] = /^(?:([A-Z]+): )?(.*)$/.exec(utterance);
    const tokens = text.split(" ").map((token) => token.split("/"));
    const items = tokens.filter(([, tag]) => tag).map(([word, tag]) => `${tag}|${word}`);
    return [
      `*${code}:\t${tokens.map(([word]) => word).join(" ")} .`,
      ...(items.length > 0 ? [`%mor:\t${items.join(" ")} .`] : []),
    ];
  });
  const headers = [
    "@UTF8",
    "@Begin",
    `@Participants:\t${participants}`,
    `@ID:\teng|synthetic|CHI|${age}||||Target_Child|||`,
  ];
  return [...headers, ...lines, "@End", ""].join("\n");
}
