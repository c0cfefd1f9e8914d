/** Markup that is safe to put in the page. */
export class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | false | null | undefined | readonly Content[];

/** A template whose values stay text, unless they are markup made in the same way. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(String.raw({ raw: parts }, ...values.map(markupOf)));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Data for the page's script, to four decimals. With every < escaped, no word can end the element. */
export function dataScript(data: unknown): Html {
  const json = JSON.stringify(data, (_, value) => (typeof value === "number" ? Math.round(value * 1e4) / 1e4 : value));
  return html`<script type="application/json">${new Html(json.replaceAll("<", "\\u003c"))}</script>`;
}

/** The first column names each row. A table wider than the screen scrolls, by keyboard too. */
export function table(caption: string, headings: readonly string[], rows: readonly (readonly string[])[]): Html {
  return html`<div class="scrolls" role="region" aria-label="${caption}" tabindex="0"><table>
<caption>${caption}</caption>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
</table></div>`;
}

export function disclosure(summary: string, content: Content): Html {
  return html`<details><summary>${summary}</summary>${content}</details>`;
}
