import type { Setting } from './english-puzzles'

/** One way things could have been. Lists run in candidate order, and people are indexes. */
export interface World {
  culprit: number
  places: string[]
  wearing: boolean[]
  /** Who was first is 0. */
  ranks: number[]
  propsAtFirst: string[]
  propsAtEnd: string[]
}

export interface Claim {
  /** The parts of the world that `holds` looks at. */
  about: (keyof World)[]
  holds: (world: World) => boolean
}

export interface Reading {
  claims: Claim[]
  /** What each onlooker said, by their ordinal. A guess asserts nothing by itself. */
  guesses: Map<string, (culprit: number) => boolean>
  tally?: { right: number; total: number }
  /** Whom the text names as suspects. */
  introduced: number[]
  unread: string[]
}

type Rule = [pattern: RegExp, meaning: (...groups: string[]) => void]

const ORDINALS = ['first', 'second', 'third', 'fourth']

/** Takes each sentence at its word, as a player would, knowing nothing of how it was made. */
export function read(text: string, setting: Setting, cast: readonly string[]): Reading {
  const reading: Reading = { claims: [], guesses: new Map(), introduced: [], unread: [] }
  const { garment, turn, onlookers } = setting
  const wordsIn = (phrase: string) => phrase.split(/[ ,]+/)
  const propsIn = (phrase: string) => wordsIn(phrase).filter((word) => setting.props.includes(word))
  const peopleIn = (phrase: string) =>
    wordsIn(phrase)
      .map((word) => cast.indexOf(word))
      .filter((person) => person >= 0)
  const claim = (about: Claim['about'], holds: Claim['holds']) =>
    reading.claims.push({ about, holds })
  const who = (name: string) => cast.indexOf(name)
  const rankOf = (world: World, name: string) => world.ranks[who(name)] ?? NaN
  const guess = (ordinal: string, phrase: string) => {
    const denied = /^(not|neither) /.test(phrase)
    reading.guesses.set(ordinal, (culprit) => peopleIn(phrase).includes(culprit) !== denied)
  }
  const tally = (right: string, total: string) => {
    reading.tally = { right: Number(right), total: Number(total) }
  }

  const sentences = text.split(/(?<=\.) /)
  const swapsAreComplete = sentences.includes('Nothing else changed hands.')

  const rules: Rule[] = [
    [/^The suspects are (.+)$/, (list) => void (reading.introduced = peopleIn(list))],
    [
      /^CULPRIT was ((?:in|on|by|at|near|up|under) .+)$/,
      (place) => claim(['culprit', 'places'], (world) => world.places[world.culprit] === place),
    ],
    [
      /^CULPRIT (wore|did not wear) (.+)$/,
      (verb, worn) =>
        claim(
          ['culprit', 'wearing'],
          (world) => worn === garment.one && world.wearing[world.culprit] === (verb === 'wore'),
        ),
    ],
    [
      /^CULPRIT was the (\w+) to (.+)$/,
      (ordinal, deed) => {
        const rank = ordinal === 'last' ? cast.length - 1 : ORDINALS.indexOf(ordinal)
        claim(
          ['culprit', 'ranks'],
          (world) => deed === turn.present && world.ranks[world.culprit] === rank,
        )
      },
    ],
    [
      /^CULPRIT had the (\w+)$/,
      (prop) =>
        claim(['culprit', 'propsAtFirst'], (world) => world.propsAtFirst[world.culprit] === prop),
    ],
    [
      /^CULPRIT ended up with the (\w+)$/,
      (prop) =>
        claim(['culprit', 'propsAtEnd'], (world) => world.propsAtEnd[world.culprit] === prop),
    ],
    [
      /^(\w+ was|\w+ and \w+ were) ((?:in|on|by|at|near|up|under) .+)$/,
      (subjects, place) => {
        const people = peopleIn(subjects)
        claim(['places'], (world) => people.every((person) => world.places[person] === place))
      },
    ],
    [
      /^Only (.+) wore (.+)$/,
      (subjects, worn) => {
        const people = peopleIn(subjects)
        const agrees = worn === (people.length === 1 ? garment.one : garment.many)
        claim(
          ['wearing'],
          (world) =>
            agrees && world.wearing.every((wears, person) => wears === people.includes(person)),
        )
      },
    ],
    [
      /^(\w+) TOOK_TURN before (\w+)$/,
      (one, other) => claim(['ranks'], (world) => rankOf(world, one) < rankOf(world, other)),
    ],
    [
      /^(\w+) TOOK_TURN after (\w+)$/,
      (one, other) => claim(['ranks'], (world) => rankOf(world, one) > rankOf(world, other)),
    ],
    [
      /^They had one thing each: (.+)$/,
      (list) => {
        const props = propsIn(list)
        claim(['propsAtFirst'], (world) => props.every((prop) => world.propsAtFirst.includes(prop)))
      },
    ],
    [
      /^(\w+) had the (\w+) or the (\w+)$/,
      (name, ...props) =>
        claim(['propsAtFirst'], (world) =>
          props.some((prop) => world.propsAtFirst[who(name)] === prop),
        ),
    ],
    [
      /^(\w+) did not have the (\w+)$/,
      (name, prop) => claim(['propsAtFirst'], (world) => world.propsAtFirst[who(name)] !== prop),
    ],
    [
      /^At first, (.+)$/,
      (list) => {
        for (const [, name = '', prop] of list.matchAll(/(\w+) (?:had )?the (\w+)/g)) {
          claim(['propsAtFirst'], (world) => world.propsAtFirst[who(name)] === prop)
        }
      },
    ],
    [
      /^(\w+ swapped with \w+(?:, then \w+ with \w+)*)$/,
      (list) => {
        // If there may have been other swaps, anyone could have ended up with anything.
        if (!swapsAreComplete) return
        const origins = originsAfter(list.split(', then ').map(peopleIn), cast.length)
        claim(['propsAtFirst', 'propsAtEnd'], (world) =>
          origins.every(
            (origin, person) => world.propsAtEnd[person] === world.propsAtFirst[origin],
          ),
        )
      },
    ],
    [/^The (first|second|third) said it was (.+)$/, guess],
    [/^The (last) of the ONLOOKERS guessed (.+)$/, guess],
    [/^Exactly (\w+) of the (\w+) guesses (?:was|were) right$/, tally],
    [/^None of the (\w+) guesses was right$/, (total) => tally('0', total)],
    [/^All (\w+) guesses were right$/, (total) => tally(total, total)],
    [/^(They TOOK_TURN one at a time|\w+ ONLOOKERS each made a guess)$/, () => {}],
    [/^(They had one thing each|Then the swapping began|Nothing else changed hands)$/, () => {}],
  ]

  for (const sentence of sentences) {
    const plain = setting.sources
      .reduce((rest, source) => rest.replace(`${source} ${setting.culprit}`, 'CULPRIT'), sentence)
      .replace(turn.past, 'TOOK_TURN')
      .replace(onlookers, 'ONLOOKERS')
      .replace(/\.$/, '')
    const rule = rules.find(([pattern]) => pattern.test(plain))
    if (rule) rule[1](...(rule[0].exec(plain) ?? []).slice(1))
    else reading.unread.push(sentence)
  }
  return reading
}

/** For each person, who first held the thing that they hold after these swaps. */
function originsAfter(swaps: number[][], size: number): number[] {
  const start = Array.from({ length: size }, (_, person) => person)
  return start.map((person) =>
    swaps.reduceRight(
      (holder, pair) =>
        pair.includes(holder) ? (pair.find((other) => other !== holder) ?? holder) : holder,
      person,
    ),
  )
}
