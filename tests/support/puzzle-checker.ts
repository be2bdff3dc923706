import type { Puzzle } from '../../src/games/two-room/puzzles/puzzle'
import type { Translated } from '../../src/model/text/message'
import { englishSettings, type Setting } from './english-puzzles'
import { read, type Claim, type Reading, type World } from './puzzle-reader'

type Part = keyof World
type Choices = { [Key in Part]: World[Key][] }

const INTRODUCTIONS = /^The suspects are [^.]+\. (They had one thing each\. )?/

/** Everything wrong with a puzzle, judged only by the text that players see. */
export function faultsOf(puzzle: Translated<Puzzle>): string[] {
  const { question, candidates, packets, answer, reasoning } = puzzle
  const setting = englishSettings.find((each) => each.question === question)
  if (!setting) return ['unknown question']

  const faults: string[] = []
  if (question.length > 90) faults.push('question too long')
  if (reasoning.length > 200) faults.push('reasoning too long')
  if (!reasoning.includes(answer)) faults.push('reasoning omits the answer')
  if (candidates.length < 3 || candidates.length > 5) faults.push('wrong number of candidates')
  if (new Set(candidates).size < candidates.length) faults.push('repeated candidate')

  for (const packet of packets) {
    const clues = packet.replace(INTRODUCTIONS, '')
    if (clues.split(' ').length > 35 || clues.length > 210) faults.push('packet too long')
    const reading = read(packet, setting, candidates)
    if (reading.introduced.length < candidates.length) faults.push('suspects not introduced')
    faults.push(...notIntroduced(packet, setting).map((topic) => `${topic} not introduced`))
    faults.push(...reading.unread.map((sentence) => `unreadable: ${sentence}`))
    if (suspects(reading, setting, candidates).length < 2) faults.push('one packet settles it')
  }

  const left = suspects(read(packets.join(' '), setting, candidates), setting, candidates)
  if (left.length === 0) faults.push('the packets contradict each other')
  else if (left.length > 1) faults.push('more than one answer')
  else if (left[0] !== answer) faults.push('wrong answer')
  return faults
}

/** What a packet speaks of without first saying what it is. */
function notIntroduced(packet: string, { turn }: Setting): string[] {
  const topics = [
    { topic: 'things', mention: / had the | swapped /, introduction: /one thing each|At first/ },
    { topic: 'order', mention: new RegExp(turn.past), introduction: /They [^.]+ one at a time/ },
    { topic: 'guesses', mention: / said it | guess/, introduction: /\w+ \w+ each made a guess/ },
  ]
  return topics
    .filter(({ mention, introduction }) => {
      const [mentioned, introduced] = [packet.search(mention), packet.search(introduction)]
      return mentioned >= 0 && (introduced < 0 || introduced > mentioned)
    })
    .map(({ topic }) => topic)
}

/** The candidates who did it in at least one world where every sentence is true. */
function suspects(reading: Reading, setting: Setting, cast: readonly string[]): string[] {
  const claims = [...reading.claims, tallyClaim(reading)]
  const choices = choicesFor(setting, cast.length)
  const parts = [...new Set(claims.flatMap(({ about }) => about))].filter(
    (part) => part !== 'culprit',
  )
  return cast.filter((_, culprit) =>
    canBeTrue({ culprit } as World, ['culprit', ...parts], claims, {
      ...choices,
      culprit: [culprit],
    }),
  )
}

/** Tries every value of each part in turn, testing a claim once all its parts are filled in. */
function canBeTrue(world: World, parts: Part[], claims: Claim[], choices: Choices): boolean {
  const [part, ...later] = parts
  if (part === undefined) return true
  const waiting = claims.filter(({ about }) => about.some((each) => later.includes(each)))
  const due = claims.filter((claim) => !waiting.includes(claim))
  const slots: Record<Part, unknown> = world
  return choices[part].some((value) => {
    slots[part] = value
    return due.every(({ holds }) => holds(world)) && canBeTrue(world, later, waiting, choices)
  })
}

/** A guess that the reader has not heard may be right or wrong. */
function tallyClaim({ guesses, tally }: Reading): Claim {
  return {
    about: ['culprit'],
    holds: ({ culprit }) => {
      if (!tally) return true
      const right = [...guesses.values()].filter((isRight) => isRight(culprit)).length
      const unheard = tally.total - guesses.size
      return right <= tally.right && tally.right <= right + unheard
    },
  }
}

const knownChoices = new Map<string, Choices>()

function choicesFor(setting: Setting, size: number): Choices {
  const id = `${setting.id} ${size}`
  const known = knownChoices.get(id)
  if (known) return known

  const people = Array.from({ length: size }, (_, person) => person)
  const holdings = rows(setting.props, size).filter(allDifferent)
  const choices = {
    culprit: people,
    places: rows(setting.places, size),
    wearing: rows([true, false], size),
    ranks: rows(people, size).filter(allDifferent),
    propsAtFirst: holdings,
    propsAtEnd: holdings,
  }
  knownChoices.set(id, choices)
  return choices
}

/** Every way to give each of `size` people one of the values. */
function rows<Value>(values: readonly Value[], size: number): Value[][] {
  if (size === 0) return [[]]
  return rows(values, size - 1).flatMap((row) => values.map((value) => [...row, value]))
}

function allDifferent(row: unknown[]): boolean {
  return new Set(row).size === row.length
}
