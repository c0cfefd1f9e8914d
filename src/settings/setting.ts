import * as v from "valibot";
import { parseAge } from "../base/age.js";
import { FramelearnError } from "../base/errors.js";

/** The values that a setting takes. */
export interface Kind<Input, Value> {
  readonly schema: v.GenericSchema<Input, Value>;
  /** Completes "must be ...". */
  readonly allowed: string;
  /** Stands for the value in `--help`; null for a switch. */
  readonly placeholder: string | null;
}

/** One entry of the schema that flags, experiment files, the library and stored provenance share. */
export interface Setting<Input = unknown, Value = unknown> extends Kind<Input, Value> {
  readonly help: string;
}

export type SettingTable = Record<string, Setting>;
/** Settings as people write them. */
export type Written<Table extends SettingTable> = { [Key in keyof Table]?: v.InferInput<Table[Key]["schema"]> };
/** Settings once checked. */
export type Checked<Table extends SettingTable> = { [Key in keyof Table]?: v.InferOutput<Table[Key]["schema"]> };

/** How a source of settings spells a key in its messages. */
export type KeyStyle = (key: string) => string;
export const asOption: KeyStyle = (key) => key;
export const asFileKey: KeyStyle = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
export const asFlag: KeyStyle = (key) => `--${asFileKey(key)}`;

export function checkSettings<Table extends SettingTable>(
  table: Table,
  written: object,
  style: KeyStyle = asOption,
): Checked<Table> {
  const entries = Object.entries(table).map(([key, { schema }]) => [key, v.optional(schema)]);
  const result = v.safeParse(v.strictObject(Object.fromEntries(entries)), written);
  if (result.success)
    return Object.fromEntries(
      Object.entries(result.output).filter(([, value]) => value !== undefined),
    ) as Checked<Table>;
  const key = String(result.issues[0].path?.[0].key);
  if (!Object.hasOwn(table, key)) {
    throw new FramelearnError(
      `"${style(key)}" is not a setting here. The settings are ${Object.keys(table).map(style).join(", ")}.`,
    );
  }
  const given = (written as Record<string, unknown>)[key];
  const items = isList(table[key]) && Array.isArray(given) ? given : [];
  const value = items.find((item) => !v.is(table[key].schema, item)) ?? given;
  throw new FramelearnError(
    `${style(key)} must be ${table[key].allowed}, not ${typeof value === "number" ? value : JSON.stringify(value)}.`,
  );
}

/** A number, or its digits as a flag gives them. */
const numeric = v.union([
  v.number(),
  v.pipe(v.string(), v.regex(/^\s*-?(\d+\.?\d*|\.\d+)(e-?\d+)?\s*$/i), v.transform(Number)),
]);

export function whole(least: number, most: number = Number.MAX_SAFE_INTEGER): Kind<number | string, number> {
  return {
    schema: v.pipe(numeric, v.integer(), v.minValue(least), v.maxValue(most)),
    allowed:
      most === Number.MAX_SAFE_INTEGER ? `a whole number, ${least} or more` : `a whole number from ${least} to ${most}`,
    placeholder: "N",
  };
}

// Shifting the exponent gives exactly the number that the decimal would; dividing by 100 does not.
const percentage = v.pipe(
  v.string(),
  v.regex(/^(\d+\.?\d*|\.\d+)\s*%$/),
  v.transform((text) => Number(`${text.replace(/\s*%/, "")}e-2`)),
);

export function share(example: string): Kind<number | string, number> {
  return {
    schema: v.pipe(v.union([numeric, percentage]), v.minValue(0), v.maxValue(1)),
    allowed: `a share from 0 to 1 or a percentage, such as ${example}`,
    placeholder: "SHARE",
  };
}

const chatAge = v.pipe(
  v.string(),
  v.regex(/^\s*\d+;\s*((0?\d|1[01])(\.([0-2]?\d|3[01])?)?)?\s*$/),
  v.transform((text) => parseAge(text) ?? 0),
);

export const age: Kind<number | string, number> = {
  schema: v.union([chatAge, v.pipe(numeric, v.finite(), v.minValue(0))]),
  allowed: 'an age such as "2;06" or "2;04.15" (in quotes), or a number of months',
  placeholder: "AGE",
};

export const toggle: Kind<boolean, boolean> = { schema: v.boolean(), allowed: "true or false", placeholder: null };

export function text(placeholder: string, allowed: string): Kind<string, string> {
  return { schema: v.pipe(v.string(), v.nonEmpty()), allowed, placeholder };
}

export function choice<const Name extends string>(names: readonly Name[]): Kind<Name, Name> {
  const schema = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(names));
  return {
    schema: schema as unknown as v.GenericSchema<Name, Name>,
    allowed: `one of ${names.join(", ")}`,
    placeholder: "NAME",
  };
}

/** The items of "Anne, Aran". A list that a script has put together often ends with a comma. */
export function itemsOf(list: string): string[] {
  return list
    .replace(/,\s*$/, "")
    .split(",")
    .map((item) => item.trim());
}

export function isList({ placeholder }: Kind<unknown, unknown>): boolean {
  return placeholder?.endsWith(",...") ?? false;
}

/** One value or a list of them. `split` reads a list out of one text, for values that cannot hold a comma. */
export function several<Input, Value>(
  kind: Kind<Input, Value>,
  split: (text: string) => string[] = (text) => [text],
): Kind<Input | Input[], Value[]> {
  const list = v.pipe(v.array(kind.schema), v.nonEmpty());
  const asList = v.transform((value: unknown) => (typeof value === "string" ? split(value) : [value].flat()));
  return {
    schema: v.pipe(v.unknown(), asList, list as v.GenericSchema<unknown[], Value[]>) as v.GenericSchema<
      Input | Input[],
      Value[]
    >,
    allowed: `${kind.allowed}, or a list of those`,
    placeholder: `${kind.placeholder},...`,
  };
}

/** Also takes `false` for "not set", so that a list can have the setting both off and on. */
export function orOff<Input, Value>(kind: Kind<Input, Value>): Kind<Input | false, Value | undefined> {
  return {
    ...kind,
    schema: v.union([
      v.pipe(
        v.literal(false),
        v.transform(() => undefined),
      ),
      kind.schema,
    ]),
  };
}
