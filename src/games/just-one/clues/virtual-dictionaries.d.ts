/** Supplied by scripts/dictionaries-plugin.mjs. */
declare module 'virtual:dictionaries' {
  export function openDictionary(
    name: import('../../../model/text/dictionary').DictionaryName,
  ): import('../../../model/text/dictionary').Dictionary
}
