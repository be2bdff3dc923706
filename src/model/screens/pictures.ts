/** The pictures that the shared screens use, by Fluent Emoji's names. The packs' are in their glossary. */
export const PICTURES = [
  'ballot-box-with-ballot',
  'bullseye',
  'busts-in-silhouette',
  'castle',
  'counterclockwise-arrows-button',
  'cross-mark',
  'crown',
  'crystal-ball',
  'detective',
  'disguised-face',
  'envelope',
  'eyes',
  'graduation-cap',
  'handshake',
  'hourglass-not-done',
  'light-bulb',
  'magnifying-glass-tilted-left',
  'megaphone',
  'open-book',
  'party-popper',
  'performing-arts',
  'puzzle-piece',
  'raised-hand',
  'raising-hands',
  'red-question-mark',
  'revolving-hearts',
  'round-pushpin',
  'see-no-evil-monkey',
  'shushing-face',
  'slightly-smiling-face',
  'smiling-face-with-sunglasses',
  'speech-balloon',
  'stopwatch',
  'sunflower',
  'thumbs-down',
  'thumbs-up',
  'triangular-flag',
  'trophy',
  'waving-hand',
  'world-map',
  'writing-hand',
] as const

export type PictureName = (typeof PICTURES)[number]

/** Where the build puts a picture, from the pages' folder. */
export function pictureFile(name: string): string {
  return `assets/picture-${name}.svg`
}
