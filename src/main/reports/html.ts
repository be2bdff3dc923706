const escapes: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

/** Markup that is safe to insert as it is. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Fragment = Html | string | number | null | false | Fragment[]

function render(fragment: Fragment): string {
  if (fragment instanceof Html) return fragment.markup
  if (Array.isArray(fragment)) return fragment.map(render).join('')
  if (fragment === null || fragment === false) return ''
  return String(fragment).replace(/[&<>"']/g, (character) => escapes[character] ?? character)
}

/** A template in which every inserted value is text, unless it came from `html` itself. */
export function html(strings: TemplateStringsArray, ...values: Fragment[]): Html {
  return new Html(strings.map((text, index) => text + render(values[index] ?? null)).join(''))
}
