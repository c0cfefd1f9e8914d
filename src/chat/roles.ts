const CHILDREN = ["target_child", "child", "boy", "girl", "brother", "sister", "sibling", "playmate", "teenager"];
const NOT_PERSONS = ["environment", "media", "text", "lena", "toy", "non_human"];

/** The one spelling that counts for a role or a speaker's code however it was typed. */
export function roleKey(role: string): string {
  return role.normalize("NFKC").trim().toLowerCase().replace(/[ -]/g, "_").replace(/\.$/, "");
}

/** Why the learner does not hear this role by default, or null if it does. */
export function whyUnheard(role: string): string | null {
  const key = roleKey(role);
  if (CHILDREN.includes(key)) return "a child";
  return NOT_PERSONS.includes(key) ? "not a person" : null;
}
