export type Child = Node | string | false | null | undefined;

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  children: readonly Child[] = [],
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function dataIn<Data>(script: Element | null): Data {
  return JSON.parse(script?.textContent ?? "null");
}

/** Builds its content only once it is opened. `opened` remembers that by key, so it stays open as the slider moves. */
export function lazyDetails(summary: string, key: string, opened: Set<string>, content: () => Node): HTMLElement {
  const details = element("details", { open: opened.has(key) }, [element("summary", {}, [summary])]);
  const fill = (): void => {
    if (details.open && details.childElementCount === 1) details.append(content());
  };
  details.addEventListener("toggle", () => {
    opened[details.open ? "add" : "delete"](key);
    fill();
  });
  fill();
  return details;
}

export function definitions(pairs: readonly (readonly [string, string])[], className: string): HTMLElement {
  const pair = ([term, value]: readonly [string, string]): HTMLElement =>
    element("div", {}, [element("dt", {}, [term]), element("dd", {}, [value])]);
  return element("dl", { className }, pairs.map(pair));
}
