import type { Puzzle } from '../../src/games/two-room/puzzles/puzzle'
import type { Translated } from '../../src/model/text/message'
import { englishSettings } from './english-puzzles'
import { readHard, type HardReading } from './hard-puzzle-reader'

/** Everything wrong with a hard puzzle, judged only by the text that players see. */
export function hardFaultsOf(puzzle: Translated<Puzzle>): string[] {
  const { question, candidates, packets, answer, reasoning } = puzzle
  const setting = englishSettings.find((each) => each.question === question)
  if (!setting) return ['unknown question']

  const faults: string[] = []
  if (reasoning.length > 200) faults.push('reasoning too long')
  if (new Set(candidates).size !== 5) faults.push('wrong number of candidates')

  const alone = packets.map((packet) => readHard(packet, setting))
  const together = readHard(packets.join(' '), setting)
  const ledTo = alone.map((reading) => suspects(reading, candidates))
  for (const [corner, reading] of alone.entries()) {
    const led = ledTo[corner] ?? []
    faults.push(...reading.unread.map((sentence) => `unreadable: ${sentence}`))
    if (!introduces(reading, candidates)) faults.push('suspects not introduced')
    if (led.length !== 1) faults.push('a packet leads to no one suspect')
    else if (led[0] === answer) faults.push('a packet leads to the answer')

    const corrected = suspects({ ...together, clues: reading.clues }, candidates)
    if (corrected.length < 2) faults.push('one clue settles it')
    const told = `Corner ${'AB'[corner]} was led to ${led}, but [^:]+: it was ${corrected.join(' or ')}\\.`
    if (!new RegExp(told).test(reasoning)) faults.push('reasoning tells another story')
  }
  if (String(ledTo[0]) === String(ledTo[1])) faults.push('the corners agree')

  const left = suspects(together, candidates)
  if (left.length === 0) faults.push('the packets contradict each other')
  else if (left.length > 1) faults.push('more than one answer')
  else if (left[0] !== answer) faults.push('wrong answer')
  if (!reasoning.endsWith(`Only ${answer} fits both.`)) faults.push('reasoning omits the answer')
  return faults
}

/** The candidates who fit every clue. A clue is believed unless something corrects it. */
export function suspects(reading: HardReading, cast: readonly string[]): string[] {
  return cast.filter((name) =>
    [...reading.clues].every(([kind, seen]) => {
      const real = reading.facts.get(kind)?.get(name)
      if (real === undefined) return true
      return reading.corrections.get(kind)?.(seen, real) ?? seen === real
    }),
  )
}

function introduces({ facts }: HardReading, cast: readonly string[]): boolean {
  return [...facts.values()].some((values) => String([...values.keys()].sort()) === String(cast))
}
