/** Supplied by scripts/dictionaries-plugin.mjs. */
declare module 'virtual:dictionaries' {
  export const dictionaries: import('../../../model/text/dictionary').Dictionaries
}
