import { parseAge, toMonths } from "../base/age.js";
import { roleKey } from "./roles.js";
import type { Speaker, TargetChild } from "./transcript.js";

interface Participant {
  role?: string;
  name?: string;
  sex?: string;
  birth?: string;
  age?: number | null;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** What the codes that everyone uses mean in a file that does not declare them. */
const USUAL_ROLES = new Map([
  ["CHI", "Target_Child"],
  ["MOT", "Mother"],
  ["FAT", "Father"],
  ["INV", "Investigator"],
]);

export function usualRole(code: string): string {
  return USUAL_ROLES.get(code.toUpperCase()) ?? "Unidentified";
}

/** Gathers a transcript's `@` lines, and says who is who and how old the target child is. */
export class Headers {
  /** Under `@Options: CA`, a word in parentheses was not said. */
  conversationAnalysis = false;
  private readonly participants = new Map<string, Participant>();
  private readonly statedAges = new Map<string, number | null>();
  private date: string | undefined;

  /** Takes one header, without its `@`. */
  add(line: string): void {
    const colon = line.indexOf(":");
    if (colon < 0) return;
    const [name, of, code = ""] = line.slice(0, colon).trim().toUpperCase().split(/\s+/);
    const value = line
      .slice(colon + 1)
      .replace(/\s+/g, " ")
      .trim()
      .normalize("NFC");
    if (name === "PARTICIPANTS") this.addParticipants(value);
    else if (name === "ID") this.addId(value);
    else if (name === "OPTIONS") this.conversationAnalysis ||= value.toUpperCase().split(/[ ,]/).includes("CA");
    else if (name === "DATE") this.date ??= value;
    else if (name === "AGE" && of === "OF") this.statedAges.set(code, parseAge(value));
    else if (name === "BIRTH" && of === "OF") this.participant(code).birth = value.toUpperCase();
  }

  speaker(code: string): Speaker {
    // Lab files write speaker and addressee together, as in MOT-CHI.
    const key = code.toUpperCase();
    const [firstHalf] = key.split("-");
    const declared = this.participants.get(key)?.role ?? this.participants.get(firstHalf)?.role;
    return { code, role: declared ?? usualRole(firstHalf) };
  }

  isDeclared(code: string): boolean {
    return this.participants.get(code.toUpperCase())?.role !== undefined;
  }

  target(): TargetChild | null {
    const code = this.targetCode();
    if (code === null) return null;
    const { name, sex, birth } = this.participant(code);
    return { code, name, sex, birth };
  }

  ageMonths(): number | null {
    const code = this.targetCode();
    if (code === null) return null;
    const { age, birth } = this.participant(code);
    return age ?? this.statedAges.get(code) ?? this.statedAges.get("CHILD") ?? monthsBetween(birth, this.date);
  }

  private targetCode(): string | null {
    const targets = [...this.participants].filter(([, { role = "" }]) => roleKey(role) === "target_child");
    if (targets.length === 1) return targets[0][0];
    const chi = roleKey(this.speaker("CHI").role);
    if (targets.length > 1) return targets.some(([code]) => code === "CHI") ? "CHI" : null;
    return chi === "child" || chi === "target_child" ? "CHI" : null;
  }

  private addParticipants(list: string): void {
    for (const entry of list.split(",")) {
      const [code, ...rest] = entry.trim().split(" ");
      if (rest.length === 0) continue;
      Object.assign(this.participant(code), { role: rest.pop(), name: rest.join(" ") || undefined });
    }
  }

  private addId(id: string): void {
    const [, , code, age = "", sex, , , role] = id.split("|").map((field) => field.trim());
    if (!code) return;
    const participant = this.participant(code);
    participant.age ??= parseAge(age);
    participant.sex ??= sex?.toLowerCase() || undefined;
    participant.role ??= role || undefined;
  }

  private participant(code: string): Participant {
    const key = code.toUpperCase();
    const participant = this.participants.get(key) ?? {};
    this.participants.set(key, participant);
    return participant;
  }
}

function parseDate(text: string = ""): { year: number; month: number; day: number } | null {
  const parts = /^(\d{1,2})-([a-z]{3})-(\d{4})/.exec(text.toLowerCase());
  if (!parts || !MONTHS.includes(parts[2])) return null;
  return { year: Number(parts[3]), month: MONTHS.indexOf(parts[2]), day: Number(parts[1]) };
}

/** Whole calendar months from birth, and then the days since the last of them ended. */
function monthsBetween(birthText?: string, dateText?: string): number | null {
  const birth = parseDate(birthText);
  const date = parseDate(dateText);
  if (!birth || !date) return null;
  let months = (date.year - birth.year) * 12 + date.month - birth.month;
  let days = date.day - birth.day;
  if (days < 0) {
    const daysInMonthBefore = new Date(Date.UTC(date.year, date.month, 0)).getUTCDate();
    months--;
    days = date.day + Math.max(0, daysInMonthBefore - birth.day);
  }
  return months < 0 ? null : toMonths(0, months, days);
}
