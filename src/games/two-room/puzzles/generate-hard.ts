import { msg } from '@lingui/core/macro'
import { pick, sample, shuffle, type Random } from '../../../engine/random'
import { anyOf, sentences, type Message } from '../../../model/text/message'
import { at } from '../../../model/util/lists'
import { cornerName } from '../corners'
import type { Puzzle } from './puzzle'
import { settings } from './settings'
import { bracelet } from './trails/bracelet'
import { clock } from './trails/clock'
import { echo } from './trails/echo'
import { eyewitness } from './trails/eyewitness'
import { keyTag } from './trails/key-tag'
import { lookout } from './trails/lookout'
import { spotlight } from './trails/spotlight'
import type { Evidence, Parts, Trail } from './trails/trail'
import { initials, names } from './vocabulary'

const CAST_SIZE = 5
const trails = [bracelet, clock, echo, eyewitness, keyTag, lookout, spotlight]

interface Half extends Evidence, Parts {
  trail: Trail
}

/**
 * Each corner gets one trail of evidence, and the correction of the other corner's. A corrected
 * trail leaves two suspects, and only the answer is left by both.
 *
 * The question and candidates come from `open` alone; all the rest is drawn from `secret`.
 */
export function generateHardPuzzle(open: Random, secret: Random): Puzzle {
  const setting = pick(settings, open)
  const cast = sample(names, CAST_SIZE, open).sort()

  const chosen = sample(trails, 2, secret)
  const answer = pick(cast, secret)
  const halves = castParts(chosen, cast, answer, secret).map((parts, corner): Half => {
    const trail = at(chosen, corner)
    return { trail, ...parts, ...trail.lay(setting, parts, secret) }
  })
  const [first, second] = [at(halves, 0), at(halves, 1)]

  return {
    key: [setting.id, ...halves.map(keyOf).sort()].join('-'),
    question: setting.question,
    candidates: cast,
    packets: [
      sentences(first.facts, first.clue, second.correction),
      sentences(second.facts, second.clue, first.correction),
    ],
    answer,
    reasoning: sentences(...halves.map(explain), msg`Only ${answer} fits both.`),
  }
}

/**
 * The decoys differ, and the pairs share nobody but the answer. One corner's decoy may be in the
 * other's pair, which is a trap for a table that applies only one correction.
 */
function castParts(chosen: Trail[], cast: string[], answer: string, secret: Random): Parts[] {
  const innocent = cast.filter((name) => name !== answer)
  const decoys = sample(innocent, chosen.length, secret)
  const paired = decoys.filter((_, corner) => at(chosen, corner).keepsDecoy)
  const freshPartner = (decoy: string): string => {
    const free = innocent.filter((name) => name !== decoy && !paired.includes(name))
    const partner = pick(free, secret)
    paired.push(partner)
    return partner
  }
  return decoys.map((decoy, corner) => {
    const partner = at(chosen, corner).keepsDecoy ? decoy : freshPartner(decoy)
    const rest = innocent.filter((name) => name !== decoy && name !== partner)
    return { decoy, pair: shuffle([answer, partner], secret), rest: shuffle(rest, secret) }
  })
}

function keyOf({ trail, people, things }: Half): string {
  return trail.id + initials(people) + things.join('')
}

function explain({ decoy, flaw, pair }: Half, corner: number): Message {
  return msg`${{ corner: cornerName(corner) }} was led to ${decoy}, but ${flaw}: it was ${{ pair: anyOf([...pair].sort()) }}.`
}
