import { msg } from '@lingui/core/macro'
import { shuffle, type Random } from '../../../../engine/random'
import { at, unique } from '../../../../model/util/lists'
import {
  capitalised,
  listOf,
  sentences,
  type Message,
  type Text,
} from '../../../../model/text/message'
import type { Setting } from '../vocabulary'
import type { Draft, Mystery, Shape } from './shape'

interface Suspect {
  name: string
  place: Message
  wears: boolean
}

/** Each corner holds the evidence that fits the other corner's list. */
export const crossedClues: Shape = { id: 'cross', fewestCandidates: 3, build }

function build({ setting, cast, answer }: Mystery, secret: Random): Draft {
  // Two people at most share a place, and just one of those two wears the garment.
  const slots = shuffle(setting.places, secret).flatMap((place) =>
    shuffle([true, false], secret).map((wears) => ({ place, wears })),
  )
  const dealt = shuffle(slots.slice(0, cast.length), secret)
  const suspects = cast.map((name, index) => ({ name, ...at(dealt, index) }))
  const culprit = at(suspects, cast.indexOf(answer))
  const [first, second] = setting.sources

  return {
    packets: [
      [...whereabouts(suspects), first(outfit(setting, setting.culprit, culprit))],
      [wearers(setting, suspects), second(wasAt(setting.culprit, culprit))],
    ],
    reasoning: explain(setting, suspects, culprit),
    people: cast,
    things: suspects.map(({ place, wears }) => setting.places.indexOf(place) * 2 + Number(wears)),
  }
}

function namesAt(place: Message, suspects: readonly Suspect[]): string[] {
  return suspects.filter((suspect) => suspect.place === place).map(({ name }) => name)
}

function whereabouts(suspects: readonly Suspect[]): Message[] {
  return unique(suspects.map(({ place }) => place)).map((place) => {
    const [name = '', other] = namesAt(place, suspects)
    return other ? msg`${name} and ${other} were ${place}.` : msg`${name} was ${place}.`
  })
}

function wearers({ garment }: Setting, suspects: readonly Suspect[]): Message {
  const wearing = suspects.filter(({ wears }) => wears).map(({ name }) => name)
  return wearing.length === 1
    ? msg`Only ${{ name: at(wearing, 0) }} wore ${{ garment: garment.one }}.`
    : msg`Only ${{ names: listOf(wearing) }} wore ${{ garments: garment.many }}.`
}

function wasAt(who: Text, { place }: Suspect): Message {
  return msg`${who} was ${place}`
}

function outfit(setting: Setting, who: Text, { wears }: Suspect): Message {
  const garment = setting.garment.one
  return wears ? msg`${who} wore ${garment}` : msg`${who} did not wear ${garment}`
}

function explain(setting: Setting, suspects: readonly Suspect[], culprit: Suspect): Text {
  const { name, place, wears } = culprit
  const {
    culprit: who,
    garment: { one: garment },
  } = setting
  const present = namesAt(place, suspects)
  if (present.length === 1) {
    return sentences(
      capitalised(msg`${who} was ${place}, and only ${name} was there.`),
      msg`Sure enough, ${{ fact: outfit(setting, name, culprit) }}.`,
    )
  }
  const names = listOf(present)
  return capitalised(
    wears
      ? msg`${who} was ${place} and wore ${garment}. ${names} were both there, but only ${name} wore ${garment}.`
      : msg`${who} was ${place} and did not wear ${garment}. ${names} were both there, but only ${name} did not wear ${garment}.`,
  )
}
