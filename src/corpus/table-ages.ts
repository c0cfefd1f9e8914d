import { DAYS_PER_MONTH, formatAge, parseAge } from "../base/age.js";
import { errorAt, FramelearnError } from "../base/errors.js";

/** childes-db stores days, and childesr turns them into months. A table does not say which it has. */
export const AGE_UNITS = ["days", "months"] as const;
export type AgeUnit = (typeof AGE_UNITS)[number];

/** An age written like 2;03.15 is known to be in months. */
export interface WrittenAge {
  readonly value: number;
  readonly unit?: AgeUnit;
}

interface AgeEvidence {
  readonly age: WrittenAge | null;
  readonly childSpeaks: boolean;
}

const OLDEST_CHILD_MONTHS = 30 * 12;
const YOUNGEST_SPEAKER_MONTHS = 6;

/** Null if it is not a number. A comma is the decimal mark, unless it could as well mark thousands. */
export function readNumber(text: string): number | null {
  if (/^\d+$/.test(text)) return Number(text);
  const plain = /^\d,\d{3}\.\d+$/.test(text) ? text.replace(",", "") : text.replace(/(?<!^\d(?=,\d{3}$)),/, ".");
  return /^\d{0,20}\.?\d{1,20}(e[+-]?\d{1,2})?$/i.test(plain) ? Number(plain) : null;
}

export function readAge(text: string, path: string, line: number): WrittenAge | null {
  if (text === "") return null;
  const months = parseAge(text);
  const value = months ?? readNumber(text);
  if (value === null)
    throw errorAt(
      path,
      line,
      `target_child_age is "${text}". Write it like 821.25 or 2;03.15, with no mark for thousands`,
    );
  return { value, unit: months === null ? undefined : "months" };
}

export function toAgeMonths(age: WrittenAge | null, unit: AgeUnit | undefined): number | null {
  return age && ((age.unit ?? unit) === "days" ? age.value / DAYS_PER_MONTH : age.value);
}

/** The unit that was set, or else the only one that the table allows, with what the user should be told. */
export function settleAgeUnit(
  sessions: readonly AgeEvidence[],
  path: string,
  set: AgeUnit | undefined,
): { unit?: AgeUnit; note?: string } {
  // Medians, because real corpora have mistyped ages.
  const typical = medianAge(sessions);
  if (typical === null) return {};
  const speaking = medianAge(sessions.filter(({ childSpeaks }) => childSpeaks));
  const objections = AGE_UNITS.map((unit) => {
    const old = toAgeMonths(typical, unit) ?? 0;
    const young = toAgeMonths(speaking, unit) ?? Infinity;
    if (old > OLDEST_CHILD_MONTHS) return `in ${unit} the child would be ${Math.floor(old / 12)} years old`;
    return young < YOUNGEST_SPEAKER_MONTHS
      ? `in ${unit} the child would talk at ${formatAge(young, { days: true })}`
      : null;
  });
  if (set) {
    const objection = objections[AGE_UNITS.indexOf(set)];
    return { unit: set, note: objection ? `${path}: check --age-unit; ${objection}.` : undefined };
  }
  const possible = AGE_UNITS.filter((_, i) => objections[i] === null);
  if (possible.length === 1) {
    const [unit] = possible;
    return { unit, note: `${path}: ages are read as ${unit}, since ${objections.find(Boolean)} (--age-unit ${unit}).` };
  }
  throw new FramelearnError(
    `${path}: cannot tell whether ages such as ${Number(typical.value.toFixed(2))} are in days or months. Give --age-unit months (as childesr exports them) or --age-unit days (as childes-db stores them).`,
  );
}

function medianAge(sessions: readonly AgeEvidence[]): WrittenAge | null {
  const ages = sessions.flatMap(({ age }) => (age && !age.unit ? [age] : [])).sort((a, b) => a.value - b.value);
  return ages[ages.length >> 1] ?? null;
}
