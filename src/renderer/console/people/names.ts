/** A line, or a spreadsheet cell, is a name. One line with two commas or more is a list. */
export function namesIn(text: string): string[] {
  const filled = (parts: string[]): string[] => parts.map((part) => part.trim()).filter(Boolean)
  const lines = filled(text.split(/[\r\n\t]+/))
  if (lines.length > 1) return lines.map((line) => line.replace(/^(?:[-*•]|\d+[.)])\s+/, ''))
  const listed = filled(text.split(','))
  return listed.length > 2 ? listed : [text]
}
