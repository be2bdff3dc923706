import { at, count, range } from '../util/lists'

/** Fluent Emoji's names for them, in the order in which they are handed out. They are stored. */
export const FACES = [
  'fox',
  'owl',
  'frog',
  'octopus',
  'lion',
  'penguin',
  'panda',
  'unicorn',
  'monkey-face',
  'koala',
  'tiger-face',
  'rabbit-face',
  'pig-face',
  'cat-face',
  'dog-face',
  'bear',
  'spouting-whale',
  'honeybee',
  'turtle',
  'hedgehog',
  'flamingo',
  'raccoon',
  'cow-face',
  'hamster',
  'crab',
  'dragon-face',
  'chicken',
  'mouse-face',
  'polar-bear',
  'wolf',
  'parrot',
  'tropical-fish',
  'butterfly',
  'lady-beetle',
  'sloth',
  'otter',
  'elephant',
  'giraffe',
  'zebra',
  'horse-face',
  'llama',
  'kangaroo',
  'dolphin',
  'shark',
  'seal',
  'blowfish',
  'jellyfish',
  'snail',
  'duck',
  'swan',
  'peacock',
  'eagle',
  't-rex',
  'sauropod',
  'crocodile',
  'chipmunk',
  'beaver',
  'badger',
  'moose',
  'robot',
] as const

export const COLOURS = range(24)

/** How a person is pictured. */
export interface Avatar {
  face: (typeof FACES)[number]
  colour: number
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
