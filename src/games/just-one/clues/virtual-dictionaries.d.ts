/** Supplied by scripts/dictionaries-plugin.mjs. */
declare module 'virtual:dictionaries' {
  export function openDictionary(
    name: import('../../../model/dictionary').DictionaryName,
  ): import('../../../model/dictionary').Dictionary
}
