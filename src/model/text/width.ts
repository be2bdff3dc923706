const WIDE = /[\u2e80-\ud7af\uff01-\uff60]/g

/** About how much room a text takes, in Latin letters. A Chinese, Japanese or Korean one takes two. */
export function widthOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0)
}
