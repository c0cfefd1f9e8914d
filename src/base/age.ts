export const DAYS_PER_MONTH = 30.4375;

/** Under a day, so that an age typed to two decimals still includes the session it was copied from. */
export const AGE_TOLERANCE = 0.005;

export function toMonths(years: number, months: number, days: number): number {
  return years * 12 + months + days / DAYS_PER_MONTH;
}

/** Months from the `years;months.days` that starts the text, so a range gives its lower bound. */
export function parseAge(text: string): number | null {
  const parts = /^(\d{1,3});\s*(\d{0,2})(?:[.,](\d{0,2}))?(?!\d)/.exec(text.trim());
  return parts && toMonths(Number(parts[1]), Number(parts[2]), Number(parts[3] ?? 0));
}

/** Months as `2;03`, or as `2;03.15` with days. */
export function formatAge(months: number | null, { days = false }: { days?: boolean } = {}): string {
  if (months === null) return "–";
  const whole = Math.floor(months + 1e-9);
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  const age = `${Math.floor(whole / 12)};${twoDigits(whole % 12)}`;
  return days ? `${age}.${twoDigits(Math.round((months - whole) * DAYS_PER_MONTH))}` : age;
}
