/** Keeps a function's answers: every view of the step asks about the same few words. */
export function remembered<T>(workOut: (word: string) => T): (word: string) => T {
  const answers = new Map<string, T>()
  return (word) => {
    const answer = answers.get(word) ?? workOut(word)
    answers.set(word, answer)
    return answer
  }
}
