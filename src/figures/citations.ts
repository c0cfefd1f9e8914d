import { listAll, listSome } from "../base/text.js";

/** Each work under the pattern that finds its mention in a text. The details are as Mintz (2003) lists them. */
const REFERENCES: [mention: RegExp, reference: string][] = [
  [
    /Bloom, Hood & Lightbown, 1974/,
    "Bloom, L., Hood, L., & Lightbown, P. (1974). Imitation in language development: If, when and why. Cognitive Psychology, 6, 380–420.",
  ],
  [/Brown, 1973/, "Brown, R. (1973). A first language: The early stages. Cambridge, MA: Harvard University Press."],
  [
    /Freudenthal et al/,
    "Freudenthal, Pine, Jones & Gobet (2013), on frequent frames and independent contexts. Confirm its authors, year and title before citing it.",
  ],
  [
    /MacWhinney, 2000/,
    "MacWhinney, B. (2000). The CHILDES Project: Tools for analyzing talk (3rd ed.). Mahwah, NJ: Lawrence Erlbaum Associates.",
  ],
  [
    /Mintz(, | \()2003/,
    "Mintz, T. H. (2003). Frequent frames as a cue for grammatical categories in child directed speech. Cognition, 90, 91–117.",
  ],
  [
    /Redington, Chater & Finch, 1998/,
    "Redington, M., Chater, N., & Finch, S. (1998). Distributional information: A powerful cue for acquiring syntactic categories. Cognitive Science, 22, 435–469.",
  ],
  [
    /Sachs, 1983/,
    "Sachs, J. (1983). Talking about the there and then: The emergence of displaced reference in parent-child discourse. In K. E. Nelson (Ed.), Children's language (Vol. 4). Hillsdale, NJ: Lawrence Erlbaum Associates.",
  ],
  [/Suppes, 1974/, "Suppes, P. (1974). The semantics of children's language. American Psychologist, 29, 103–114."],
  [
    /Theakston, Lieven, Pine & Rowland, 2001/,
    "Theakston, A. L., Lieven, E. V. M., Pine, J. M., & Rowland, C. F. (2001). The role of performance limitations in the acquisition of verb-argument structure: An alternative account. Journal of Child Language, 28, 127–152.",
  ],
];

/** CHILDES corpora, by the names that they are downloaded under. */
const CORPORA = new Map([
  ["bloom", "Bloom, Hood & Lightbown, 1974"],
  ["brown", "Brown, 1973"],
  ["manchester", "Theakston, Lieven, Pine & Rowland, 2001"],
  ["sachs", "Sachs, 1983"],
  ["suppes", "Suppes, 1974"],
]);

function citationOf(corpus: string): string | undefined {
  return CORPORA.get(corpus.toLowerCase().replace(/\.[ct]sv$/, ""));
}

/** As in "the CHILDES (MacWhinney, 2000) corpus Brown (Brown, 1973)". A name that is not known is only named. */
export function citeCorpora(corpora: readonly string[]): string {
  const known = corpora.filter(citationOf).map((name) => `${name} (${citationOf(name)})`);
  const others = corpora.filter((name) => !citationOf(name));
  return listAll([
    ...(known.length > 0
      ? [`the CHILDES (MacWhinney, 2000) ${known.length > 1 ? "corpora" : "corpus"} ${listAll(known)}`]
      : []),
    ...(others.length > 0 ? [listSome(others)] : []),
  ]);
}

/** The works that a text mentions, and reminders of what only the user knows. */
export function referencesIn(text: string, corpora: readonly string[]): string[] {
  const others = corpora.filter((name) => !citationOf(name));
  return [
    ...REFERENCES.filter(([mention]) => mention.test(text)).map(([, reference]) => reference),
    ...(others.length < corpora.length
      ? [
          "Say when you downloaded each corpus: CHILDES is tagged anew from time to time, and its files name no release.",
        ]
      : []),
    ...(others.length > 0
      ? [
          `Also cite the source of ${listSome(others)}. For a CHILDES corpus, that is the work named on its TalkBank page, and MacWhinney (2000).`,
        ]
      : []),
  ];
}
