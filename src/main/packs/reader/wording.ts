const MAX_LISTED = 5

/** Shortens text from the file so that it is safe to put in a message or print in a terminal. */
export function excerpt(text: string, length: number): string {
  const characters = [...text.slice(0, 2 * length + 1)]
  const start = characters.slice(0, length).join('')
  const printable = start.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd')
  return characters.length > length ? `${printable}…` : printable
}

export function quote(text: string): string {
  return `“${excerpt(text, 40)}”`
}

export function listOf(items: string[]): string {
  const shown = items.slice(0, MAX_LISTED)
  if (items.length > MAX_LISTED) shown.push(`${items.length - MAX_LISTED} more`)
  return new Intl.ListFormat('en-GB').format(shown)
}

/** A spreadsheet's name for a column: A for 0, AA for 26. */
export function columnLetter(column: number): string {
  const last = String.fromCharCode(65 + (column % 26))
  return column < 26 ? last : columnLetter(Math.floor(column / 26) - 1) + last
}
