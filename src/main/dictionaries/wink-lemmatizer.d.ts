declare module 'wink-lemmatizer' {
  /** Each gives the dictionary form of a lower-case word, or the word itself if it finds none. */
  const lemmatizer: {
    noun(word: string): string
    verb(word: string): string
    adjective(word: string): string
  }
  export default lemmatizer
}
