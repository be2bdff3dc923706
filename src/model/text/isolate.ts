const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u

/**
 * Keeps a name that reads from right to left from reordering the sentence around it. The mark in front is
 * for browsers and chat apps, which take a line's direction from its first letter, even an isolated one.
 */
export function isolate(text: string): string {
  // Text that an earlier release stored may hold embeddings and overrides, which reverse what follows.
  const plain = text.replace(/[\u202a-\u202e]/g, '')
  return RIGHT_TO_LEFT.test(plain) ? `\u200e\u2068${plain}\u2069` : plain
}
