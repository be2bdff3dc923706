import { at, count, range } from '../util/lists'

/* eslint-disable lingui/no-unlocalized-strings -- The build reads this file without macros, so comments mark the messages. */
/** By Fluent Emoji's names for them, which are stored, and in the order in which they are handed out. */
export const FACE_NAMES = {
  fox: /* i18n */ 'Fox',
  owl: /* i18n */ 'Owl',
  frog: /* i18n */ 'Frog',
  octopus: /* i18n */ 'Octopus',
  lion: /* i18n */ 'Lion',
  penguin: /* i18n */ 'Penguin',
  panda: /* i18n */ 'Panda',
  unicorn: /* i18n */ 'Unicorn',
  'monkey-face': /* i18n */ 'Monkey',
  koala: /* i18n */ 'Koala',
  'tiger-face': /* i18n */ 'Tiger',
  'rabbit-face': /* i18n */ 'Rabbit',
  'pig-face': /* i18n */ 'Pig',
  'cat-face': /* i18n */ 'Cat',
  'dog-face': /* i18n */ 'Dog',
  bear: /* i18n */ 'Bear',
  'spouting-whale': /* i18n */ 'Whale',
  honeybee: /* i18n */ 'Bee',
  turtle: /* i18n */ 'Turtle',
  hedgehog: /* i18n */ 'Hedgehog',
  flamingo: /* i18n */ 'Flamingo',
  raccoon: /* i18n */ 'Raccoon',
  'cow-face': /* i18n */ 'Cow',
  hamster: /* i18n */ 'Hamster',
  crab: /* i18n */ 'Crab',
  'dragon-face': /* i18n */ 'Dragon',
  chicken: /* i18n */ 'Chicken',
  'mouse-face': /* i18n */ 'Mouse',
  'polar-bear': /* i18n */ 'Polar bear',
  wolf: /* i18n */ 'Wolf',
  parrot: /* i18n */ 'Parrot',
  'tropical-fish': /* i18n */ 'Fish',
  butterfly: /* i18n */ 'Butterfly',
  'lady-beetle': /* i18n */ 'Ladybird',
  sloth: /* i18n */ 'Sloth',
  otter: /* i18n */ 'Otter',
  elephant: /* i18n */ 'Elephant',
  giraffe: /* i18n */ 'Giraffe',
  zebra: /* i18n */ 'Zebra',
  'horse-face': /* i18n */ 'Horse',
  llama: /* i18n */ 'Llama',
  kangaroo: /* i18n */ 'Kangaroo',
  dolphin: /* i18n */ 'Dolphin',
  shark: /* i18n */ 'Shark',
  seal: /* i18n */ 'Seal',
  blowfish: /* i18n */ 'Pufferfish',
  jellyfish: /* i18n */ 'Jellyfish',
  snail: /* i18n */ 'Snail',
  duck: /* i18n */ 'Duck',
  swan: /* i18n */ 'Swan',
  peacock: /* i18n */ 'Peacock',
  eagle: /* i18n */ 'Eagle',
  't-rex': /* i18n */ 'T. rex',
  sauropod: /* i18n */ 'Dinosaur',
  crocodile: /* i18n */ 'Crocodile',
  chipmunk: /* i18n */ 'Chipmunk',
  beaver: /* i18n */ 'Beaver',
  badger: /* i18n */ 'Badger',
  moose: /* i18n */ 'Moose',
  robot: /* i18n */ 'Robot',
}
/* eslint-enable lingui/no-unlocalized-strings */

export const FACES = Object.keys(FACE_NAMES) as Avatar['face'][]
export const COLOURS = range(24)

/** How a person is pictured. */
export interface Avatar {
  face: keyof typeof FACE_NAMES
  colour: number
}

export interface NamedAvatar {
  name: string
  avatar: Avatar
}

/** Neighbouring numbers lie far apart on the colour wheel. All are pale enough for dark text. */
export function cssColour(colour: number): string {
  // eslint-disable-next-line lingui/no-unlocalized-strings -- It is CSS.
  return `hsl(${(colour * 105 + 30) % 360}, 90%, ${colour < 12 ? 82 : 70}%)`
}

/** The first of the options that the fewest have, so that a free one is preferred. */
function leastUsed<Value>(options: readonly Value[], used: readonly Value[]): Value {
  const uses = options.map((option) => count(used, (each) => each === option))
  return at(options, uses.indexOf(Math.min(...uses)))
}

/**
 * What a newcomer looks like: as they wish, except where someone here looks like that already.
 * A new face or colour is also not that of an absent friend, while there are enough.
 */
export function freeAvatar(here: Avatar[], wish?: Avatar, absent: Avatar[] = []): Avatar {
  function choose<Part extends keyof Avatar>(
    part: Part,
    all: readonly Avatar[Part][],
  ): Avatar[Part] {
    const free = all.filter((value) => here.every((other) => other[part] !== value))
    if (wish && free.includes(wish[part])) return wish[part]
    const used = [...here, ...absent].map((other) => other[part])
    return leastUsed(free.length > 0 ? free : all, used)
  }
  return { face: choose('face', FACES), colour: choose('colour', COLOURS) }
}

/** One's own colour and the free ones. In a crowd none is free, so then any can be shared. */
export function coloursOnOffer(others: Avatar[], own: Avatar): number[] {
  const free = COLOURS.filter((colour) => others.every((other) => other.colour !== colour))
  return COLOURS.filter(
    (colour) => free.length === 0 || free.includes(colour) || colour === own.colour,
  )
}

export function avatarsOf(people: { avatar?: Avatar }[]): Avatar[] {
  return people.flatMap(({ avatar }) => avatar ?? [])
}

/** Gives everyone an avatar of their own.  */
export function withAvatars<Person extends object>(
  people: (Person & { avatar?: Avatar })[],
): (Person & { avatar: Avatar })[] {
  const wishes = avatarsOf(people)
  const given: Avatar[] = []
  return people.map((person) => {
    const avatar = freeAvatar(given, person.avatar, wishes)
    given.push(avatar)
    return { ...person, avatar }
  })
}
