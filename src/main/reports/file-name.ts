/** A typed name with only its letters and digits, and dashes between its words. */
export function forFileName(name: string): string {
  return name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '')
}
